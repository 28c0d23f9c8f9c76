import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { checkDense, guardDense } from "../lower/arrays";
import type { Lowering } from "../lower/context";
import { mayMiss } from "../lower/indexes";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { unwrap } from "../syntax";
import {
  conditionOf,
  emitCallback,
  isParameterUsed,
  lowerCallback,
  parameterName,
  type Result,
} from "./callbacks";
import { isInteger } from "./integers";
import { mayResize } from "./lengths";
import { codeOf, initialOf, itemPosition, needsIndex, pipelineOf, type Stage } from "./pipelines";
import { isRepeated } from "./repetition";

/** What the last stage makes of the elements that reach it. */
interface Ending {
  result: lua.Expression;
  take(args: lua.Expression[]): void;
  finish?(): void;
}

/** The counter of a loop, which runs from 1 to `last`. */
interface Round {
  position: lua.Identifier;
  last: lua.Expression;
}

/** `round` is undefined once a filter has dropped elements. */
type Begin = (cx: Lowering, stage: Stage, round: Round | undefined, initial?: lua.Expression) => Ending;

export function countUp(counter: lua.Identifier, last: lua.Expression, body: lua.Statement[]): lua.Statement {
  return tstl.createForStatement(lua.block(body), counter, lua.literal(1), last);
}

function elementOf(cx: Lowering, { node, type, lower }: Result): lua.Expression {
  const kinds = cx.types.kindsOf(type);
  return !node || mayMiss(cx, node) || kinds & Kind.Unknown ? guardDense(cx, lower(), kinds) : lower();
}

/** A new array, and how to add to its end. */
function startList(
  cx: Lowering,
  name: string,
  position?: lua.Identifier,
  empty = lua.list([]),
): [lua.Identifier, (value: lua.Expression) => void] {
  const list = cx.temporary(empty, name);
  const count = position ?? cx.temporary(lua.literal(0), "count");
  const append = (value: lua.Expression): void => {
    if (!position) cx.emit(lua.assign(count, lua.offset(count, 1)));
    cx.emit(lua.assign(lua.index(list, count), value));
  };
  return [list, append];
}

function emitIf(cx: Lowering, stage: Stage, args: lua.Expression[], action: () => void): void {
  const passes = lowerCallback(cx, stage.callback, args, conditionOf);
  cx.emit(lua.when(stage.method === "every" ? lua.not(passes) : passes, cx.block(action)));
}

/** An ending that stops at the first element that passes, or for `every` fails. */
function search(
  name: string,
  absent: () => lua.Expression,
  found: (args: lua.Expression[]) => lua.Expression,
): Begin {
  return (cx, stage) => {
    const result = cx.temporary(absent(), name);
    return {
      result,
      take: (args) => emitIf(cx, stage, args, () => cx.emit(lua.assign(result, found(args)), lua.breaks())),
    };
  };
}

const ENDINGS: Record<string, Begin> = {
  map(cx, { node, callback }, round) {
    const empty = round && isRepeated(cx, node) ? cx.helper("array.withRoom", round.last) : undefined;
    const [result, append] = startList(cx, "mapped", round?.position, empty);
    return {
      result,
      take: (args) => emitCallback(cx, callback, args, (each) => append(elementOf(cx, each))),
    };
  },
  filter(cx, stage) {
    const [result, append] = startList(cx, "kept");
    return { result, take: (args) => emitIf(cx, stage, args, () => append(args[0])) };
  },
  flatMap(cx, { callback }) {
    const [result, append] = startList(cx, "joined");
    const appendAll = ({ lower }: Result): void => {
      const [part, at] = [cx.reusable(lower()), cx.newLocal("j")];
      cx.emit(
        countUp(
          at,
          lua.lengthOf(part),
          cx.block(() => append(lua.index(part, at))),
        ),
      );
    };
    return { result, take: (args) => emitCallback(cx, callback, args, appendAll) };
  },
  /** A filter of which only the length is read. */
  count(cx, stage) {
    const result = cx.temporary(lua.literal(0), "count");
    return {
      result,
      take: (args) => emitIf(cx, stage, args, () => cx.emit(lua.assign(result, lua.offset(result, 1)))),
    };
  },
  forEach: (cx, { callback }) => ({
    result: lua.nil(),
    take: (args) => emitCallback(cx, callback, args, ({ lower }) => cx.discard(lower())),
  }),
  reduce(cx, { callback }, _, initial) {
    const result = cx.temporary(initial, parameterName(callback, 0, "total"));
    cx.changing.set(result, "here");
    const keep = ({ lower }: Result): void => {
      const value = lower();
      if (value !== result) cx.emit(lua.assign(result, value));
    };
    const combine = (args: lua.Expression[]): void => emitCallback(cx, callback, [result, ...args], keep);
    if (initial) return { result, take: combine };
    return {
      result,
      take: (args) =>
        cx.emit(
          lua.when(
            lua.isNil(result),
            [lua.assign(result, args[0])],
            cx.block(() => combine(args)),
          ),
        ),
      finish: () => cx.emit(lua.when(lua.isNil(result), cx.helperBlock("array-callbacks.refuseEmpty"))),
    };
  },
  some: search(
    "found",
    () => lua.literal(false),
    () => lua.literal(true),
  ),
  every: search(
    "all",
    () => lua.literal(true),
    () => lua.literal(false),
  ),
  find: search("found", lua.nil, ([item]) => item),
  findIndex: search(
    "found_at",
    () => lua.literal(-1),
    ([, index]) => index,
  ),
};

/** Emits the stages for one element, which is not yet in a local. */
function emitStages(
  cx: Lowering,
  stages: Stage[],
  value: lua.Expression,
  rest: lua.Expression[],
  ending: Ending,
  passed: Map<Stage, lua.Identifier>,
): void {
  const [stage, ...later] = stages;
  const isHeld = lua.isLiteral(value) || (tstl.isIdentifier(value) && !cx.changing.has(value));
  const item = isHeld
    ? value
    : cx.temporary(value, parameterName(stage.callback, itemPosition(stage), "item"));
  const args = [item, ...rest];
  if (later.length === 0) ending.take(args);
  else if (stage.method === "filter")
    emitIf(cx, stage, args, () => {
      const count = passed.get(stage);
      if (count) cx.emit(lua.assign(count, lua.offset(count, 1)));
      emitStages(cx, later, item, count ? [lua.offset(count, -1)] : rest, ending, passed);
    });
  else emitStages(cx, later, lowerCallback(cx, stage.callback, args), rest, ending, passed);
}

function lowerCount(cx: Lowering, count: ts.Expression): lua.Expression {
  const value = cx.expression(count);
  return isInteger(cx, count) ? value : cx.helper("positions.toWhole", value);
}

/** Refuses what the calls would refuse if each made its array. A filter may drop what a map left undefined. */
function checkStages(cx: Lowering, stages: Stage[]): void {
  stages.forEach(({ node, method }, at) => {
    if (method === "map" && stages[at + 1]?.method !== "filter")
      checkDense(cx, node, cx.types.elementOf(cx.types.at(node)));
  });
}

/** Counts what passes each filter after which an index is needed. */
function startCounts(cx: Lowering, stages: Stage[]): Map<Stage, lua.Identifier> {
  const filters = stages.filter(
    ({ method }, at) => method === "filter" && stages.slice(at + 1).some((later) => needsIndex(cx, later)),
  );
  const counts = new Map(filters.map((filter) => [filter, cx.temporary(lua.literal(0), "passed")]));
  for (const count of counts.values()) cx.changing.set(count, "here");
  return counts;
}

function emitLoop(cx: Lowering, stages: Stage[], begin: Begin): lua.Expression {
  const [first, last] = [stages[0], stages.at(-1)!];
  checkStages(cx, stages);
  const [source, initial] = cx.ordered([
    () => cx.pin(first.count ? lowerCount(cx, first.count) : cx.expression(first.source)),
    ...initialOf(last),
  ]);
  const limit = first.count ? source : lua.lengthOf(source);
  const position = lua.name("i");
  const isFiltered = stages.slice(0, -1).some(({ method }) => method === "filter");
  const ending = begin(cx, last, isFiltered ? undefined : { position, last: limit }, initial);
  const passed = startCounts(cx, stages);
  const body = cx.block(() => {
    position.text = cx.names.claim("i");
    const rest = [lua.offset(position, -1), source];
    const isRead = !first.count && (first.method !== "map" || isParameterUsed(cx, first.callback, 0));
    let item = isRead ? lua.index(source, position) : lua.nil();
    // As in JavaScript, elements that a callback removes are not visited, except by `find`.
    if (
      !first.count &&
      !first.method.startsWith("find") &&
      mayResize(cx, first.source, stages.flatMap(codeOf), ({ shrinks }) => shrinks)
    ) {
      item = cx.temporary(
        lua.index(source, position),
        parameterName(first.callback, itemPosition(first), "item"),
      );
      const leave = first.method === "map" ? cx.helperBlock("holes.hole") : [lua.breaks()];
      cx.emit(lua.when(lua.isNil(item), leave));
    }
    emitStages(cx, stages, item, rest, ending, passed);
  });
  cx.emit(countUp(position, limit, body));
  ending.finish?.();
  return ending.result;
}

/** Lowers a call of an array method, and those before it, to a loop. Gives undefined if the runtime has to make the call. */
export function lowerPipeline(cx: Lowering, node: ts.CallExpression): lua.Expression | undefined {
  const stages = pipelineOf(cx, node);
  return stages.length > 0 ? emitLoop(cx, stages, ENDINGS[stages.at(-1)!.method]) : undefined;
}

/** `list.filter(f).length`, without the array. */
export function lowerFilteredLength(cx: Lowering, list: ts.Expression): lua.Expression | undefined {
  const stages = ts.isOptionalChain(unwrap(list)) || cx.evaluated.has(list) ? [] : pipelineOf(cx, list);
  return stages.at(-1)?.method === "filter" ? emitLoop(cx, stages, ENDINGS.count) : undefined;
}
