import ts from "typescript";
import { hasPlainArguments } from "../lower/array-calls";
import type { Lowering, Variable } from "../lower/context";
import * as lua from "../lua/ast";
import { enclosingFunction } from "../syntax";
import { soleHolder, usesOf } from "./lengths";
import { standardCall } from "./standard-call";

/*
 * Lua's `#` searches for the end of a list, so one that a loop fills keeps its length in a local. One that is only a
 * queue also counts what has been taken from it, so that `shift` need not move the rest.
 */

/** Whether only `push` statements and calls of `taker` resize a new array, some in a loop, before it is shared. */
function isOnlyPushed(cx: Lowering, holder: ts.VariableDeclaration, taker: "pop" | "shift"): boolean {
  const { initializer: written, name } = holder;
  if (
    !written ||
    !ts.isIdentifier(name) ||
    !ts.isArrayLiteralExpression(written) ||
    written.elements.length > 1
  )
    return false;
  if (written.elements.some((element) => ts.isSpreadElement(element))) return false;
  const { resizes } = usesOf(cx, holder);
  const isCounted = (use: ts.Identifier): boolean => {
    const call = standardCall(cx, use.parent.parent);
    if (call?.receiver !== use || ts.isOptionalChain(call.node) || !isCountedAt(cx, use, holder))
      return false;
    return call.name === "push"
      ? hasPlainArguments(call.node, 1) && ts.isExpressionStatement(call.node.parent)
      : call.name === taker;
  };
  const isInLoop = (use: ts.Node): boolean =>
    ts.findAncestor(use, (node) => ts.isIterationStatement(node, false) && node.pos >= holder.end) !==
    undefined;
  return resizes.some(isInLoop) && resizes.every(isCounted);
}

function isCountedAt(cx: Lowering, use: ts.Expression, holder: ts.VariableDeclaration): boolean {
  return (
    use.pos >= holder.end &&
    enclosingFunction(use) === enclosingFunction(holder) &&
    soleHolder(cx, use) === holder
  );
}

function isOnlyQueue(cx: Lowering, holder: ts.VariableDeclaration): boolean {
  const { reads, shares } = usesOf(cx, holder);
  const isLength = (use: ts.Identifier): boolean =>
    use.parent.getText() === `${use.text}.length` && isCountedAt(cx, use, holder);
  return shares.length === 0 && reads.every(isLength) && isOnlyPushed(cx, holder, "shift");
}

export function prepareLength(cx: Lowering, declaration: ts.VariableDeclaration): void {
  const variable = cx.variables.get(declaration);
  if (!variable || variable.isHoisted || !enclosingFunction(declaration)) return;
  const isStack = isOnlyPushed(cx, declaration, "pop");
  if (!isStack && !isOnlyQueue(cx, declaration)) return;
  const counter = (name: string, value: number): lua.Identifier => {
    const local = cx.temporary(lua.literal(value), `${variable.local.text}_${name}`);
    cx.changing.set(local, "here");
    return local;
  };
  variable.counts = {
    last: counter("count", (declaration.initializer as ts.ArrayLiteralExpression).elements.length),
    taken: isStack ? undefined : counter("taken", 0),
  };
}

/** The locals that hold the array's ends at this place. */
export function keptCounts(cx: Lowering, array: ts.Expression): Variable["counts"] {
  const holder = ts.isIdentifier(array) ? cx.types.declarationAt(array) : undefined;
  const counts = holder && cx.variables.get(holder)?.counts;
  return counts && isCountedAt(cx, array, holder as ts.VariableDeclaration) ? counts : undefined;
}

export function keptLength(cx: Lowering, array: ts.Expression): lua.Expression | undefined {
  const counts = keptCounts(cx, array);
  return counts?.taken ? lua.binary(counts.last, "-", counts.taken) : counts?.last;
}

/** `pop` of a stack, or `shift` of a queue. */
export function lowerKeptTake(cx: Lowering, array: ts.Expression): lua.Expression | undefined {
  const counts = keptCounts(cx, array);
  if (!counts) return undefined;
  const { last, taken } = counts;
  const element = (): lua.Target => lua.index(cx.expression(array), taken ? lua.offset(taken, 1) : last);
  const item = cx.temporary(element(), "item");
  const take = taken
    ? [lua.assign(taken, lua.offset(taken, 1))]
    : [lua.assign(element(), lua.nil()), lua.assign(last, lua.offset(last, -1))];
  cx.emit(lua.when(lua.binary(last, ">", taken ?? lua.literal(0)), take));
  return item;
}
