import ts from "typescript";
import type { Lowering } from "../lower/context";
import { emitJumpScope } from "../lower/jumps";
import { bindItem, emitForIn, targetOfLoop } from "../lower/loops";
import { bind, bindEach } from "../lower/patterns";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { emitWalk, viewOf, type CollectionView } from "./collections";
import { mayResize } from "./lengths";
import { countUp } from "./pipeline-loops";
import { isRepeated } from "./repetition";
import { standardCall } from "./standard-call";

/* The loops that need no iterator object, nor an array for each entry. */

function patternOf(cx: Lowering, loop: ts.ForOfStatement): ts.Node {
  const target = targetOfLoop(loop, cx);
  return ts.isVariableDeclaration(target) ? target.name : target;
}

function bindPair(cx: Lowering, loop: ts.ForOfStatement, pair: lua.Expression[]): void {
  if (!bindEach(cx, patternOf(cx, loop), () => pair)) bind(cx, targetOfLoop(loop, cx), lua.list(pair));
}

function emitOverCollection(
  cx: Lowering,
  loop: ts.ForOfStatement,
  { collection, part }: CollectionView,
): void {
  const source = cx.expression(collection);
  emitJumpScope(cx, loop, () =>
    emitWalk(cx, source, [loop.statement, loop.initializer], (key, value) => {
      if (part === "entries") bindPair(cx, loop, [key, cx.reusable(value)]);
      else bind(cx, targetOfLoop(loop, cx), part === "keys" ? key : value);
      cx.statement(loop.statement);
    }),
  );
}

/** Runs the loop's body for each position from 1 to `last`, after `bindAt` has given its variable a value. */
function emitByPosition(
  cx: Lowering,
  loop: ts.ForOfStatement,
  last: lua.Expression,
  bindAt: (position: lua.Identifier) => void,
): void {
  emitJumpScope(cx, loop, () =>
    cx.names.within(() => {
      const position = cx.newLocal("i");
      const body = cx.block(() => {
        bindAt(position);
        cx.statement(loop.statement);
      });
      cx.emit(countUp(position, last, body));
    }),
  );
}

/** `ipairs` costs a call for each element. A loop that may change the length ends at the first gap, as `ipairs` does. */
function emitOverArray(
  cx: Lowering,
  loop: ts.ForOfStatement,
  source: ts.Expression,
  givesPairs: boolean,
): boolean {
  const isSteady = !mayResize(cx, source, [loop.initializer, loop.statement]);
  if (!isSteady && !givesPairs && !isRepeated(cx, loop)) return false;
  const array = cx.pin(cx.expression(source));
  emitByPosition(cx, loop, isSteady ? lua.lengthOf(array) : lua.literal(Infinity), (position) => {
    const item = isSteady ? lua.index(array, position) : cx.temporary(lua.index(array, position), "item");
    if (!isSteady) cx.emit(lua.when(lua.isNil(item), [lua.breaks()]));
    if (givesPairs) bindPair(cx, loop, [lua.offset(position, -1), cx.reusable(item)]);
    else bind(cx, targetOfLoop(loop, cx), item);
  });
  return true;
}

export function emitOverObjectValues(cx: Lowering, loop: ts.ForOfStatement, object: ts.Expression): void {
  const listing = cx.helper("object.listedValues", cx.expression(object));
  const [values, count] = ["values", "count"].map((name) => cx.newLocal(name));
  cx.emit(lua.local([values, count], listing));
  emitByPosition(cx, loop, count, (position) =>
    bind(cx, targetOfLoop(loop, cx), lua.index(values, position)),
  );
}

/** Returns false for a source that needs an iterator after all. */
export function lowerDirectForOf(cx: Lowering, loop: ts.ForOfStatement): boolean {
  const source = loop.expression;
  const kinds = cx.types.kindsAt(source);
  if (kinds === Kind.Array) return emitOverArray(cx, loop, source, false);
  const call = standardCall(cx, source);
  if (call?.path === "Array.entries" && !ts.isOptionalChain(call.node))
    return emitOverArray(cx, loop, call.receiver, true);
  const view = viewOf(cx, source);
  if (view) emitOverCollection(cx, loop, view);
  else if (kinds === Kind.String) {
    const characters = lua.call(
      cx.linker.library("string", "gmatch"),
      cx.expression(source),
      cx.linker.runtime("characters.CHARACTER"),
    );
    emitForIn(cx, loop, characters, () => [bindItem(cx, loop)]);
  } else return false;
  return true;
}
