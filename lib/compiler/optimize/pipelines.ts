import ts from "typescript";
import { countOf, countOfSource } from "../lower/array-calls";
import { objectOfValues } from "../lower/arrays";
import type { Lowering } from "../lower/context";
import { mayBeUndefined } from "../lower/keys";
import { Kind } from "../lower/types";
import { isDiscarded, unwrap } from "../syntax";
import { callbackOf, isParameterUsed, returnTypeOf, type Callback } from "./callbacks";
import { ELEMENTS, disturbs, effectsOf, mayWrite } from "./effects";
import { standardCall } from "./standard-call";

/* Which calls of `list.filter(f).map(g).reduce(h, 0)` can be one loop. pipeline-loops.ts writes it. */

export interface Stage {
  node: ts.CallExpression;
  /** The array method. `Array.from({ length: n }, f)` is a `map`. */
  method: string;
  callback: Callback;
  source: ts.Expression;
  /** The `n` of `Array.from({ length: n }, f)` and its kin, which have no array to read. */
  count?: ts.Expression;
}

const METHODS = /^(map|filter|flatMap|forEach|reduce|some|every|find|findIndex)$/;

/** Where a callback takes the element. The index and the array follow it. */
export const itemPosition = ({ method }: Stage): number => (method === "reduce" ? 1 : 0);

function fromStage(cx: Lowering, node: ts.CallExpression): Stage | undefined {
  const [source, convert] = node.arguments;
  const count = countOfSource(source);
  const callback = node.arguments.length === 2 && count ? callbackOf(cx, convert, true) : undefined;
  return callback && { node, method: "map", callback, source, count };
}

function stageOf(cx: Lowering, expression: ts.Expression): Stage | undefined {
  const call = standardCall(cx, expression);
  if (!call || call.node.arguments.some(ts.isSpreadElement)) return undefined;
  const { node, receiver: source, name } = call;
  if (call.path === "ArrayConstructor.from") return fromStage(cx, node);
  const { length } = node.arguments;
  if (call.owner !== "Array" || !METHODS.test(name) || !(length === 1 || (name === "reduce" && length === 2)))
    return undefined;
  const method = name === "map" && isDiscarded(node) ? "forEach" : name;
  const callback = callbackOf(cx, node.arguments[0], method !== "forEach");
  if (!callback || (name === "flatMap" && cx.types.kindsOf(returnTypeOf(cx, callback)) !== Kind.Array))
    return undefined;
  // Until the first element is taken, a total without a first value is nil.
  if (
    name === "reduce" &&
    length === 1 &&
    (mayBeUndefined(cx, cx.types.at(node)) || ts.isOptionalChain(node))
  )
    return undefined;
  const stage = { node, method, callback, source, count: name === "map" ? countOf(source) : undefined };
  return stage.count && isParameterUsed(cx, callback, 2) ? undefined : stage;
}

/** The code that a stage runs. */
export function codeOf(stage: Stage): ts.Node[] {
  return [stage.callback.code, ...initialOf(stage)];
}

/** The first value of a `reduce`, if it has one. */
export function initialOf({ method, node }: Stage): ts.Expression[] {
  return method === "reduce" ? node.arguments.slice(1) : [];
}

export function needsIndex(cx: Lowering, stage: Stage): boolean {
  return stage.method === "findIndex" || isParameterUsed(cx, stage.callback, itemPosition(stage) + 1);
}

/** Whether nothing can tell if each element goes through all the stages before the next one starts. */
function canPrecede(cx: Lowering, stage: Stage, later: Stage[]): boolean {
  if (stage.method !== "map" && stage.method !== "filter") return false;
  const needsArray = later.some((each) => isParameterUsed(cx, each.callback, itemPosition(each) + 2));
  if (needsArray) return false;
  const own = effectsOf(cx, codeOf(stage));
  if (own.isUnknown || own.writes.size > 0) return false;
  const others = effectsOf(cx, later.flatMap(codeOf));
  return !mayWrite(others, ELEMENTS) && !disturbs(others, own);
}

/** A list that is filtered at once may hold undefined, so it cannot be made as an array first. */
function filtersUnchecked(cx: Lowering, { source, method }: Stage): boolean {
  const node = unwrap(source);
  return (
    method === "filter" &&
    (ts.isArrayLiteralExpression(node)
      ? !node.elements.some(ts.isSpreadElement)
      : objectOfValues(cx, node) !== undefined || standardCall(cx, node)?.path === "Array.map")
  );
}

/** The stages of the one loop that gives the call's result, from the first. None if the runtime has to make the call. */
export function pipelineOf(cx: Lowering, node: ts.Expression): Stage[] {
  const last = stageOf(cx, node);
  const stages = last ? [last] : [];
  while (stages.length > 0 && !stages[0].count && !cx.evaluated.has(stages[0].source)) {
    const { source } = stages[0];
    const earlier = unwrap(source) === source ? stageOf(cx, source) : undefined;
    if (!earlier || !canPrecede(cx, earlier, stages)) break;
    stages.unshift(earlier);
  }
  const first = stages.findIndex((stage) => !filtersUnchecked(cx, stage));
  return first < 0 ? [] : stages.slice(first);
}
