import ts from "typescript";
import { hasPlainArguments } from "../lower/array-calls";
import type { Lowering } from "../lower/context";
import * as lua from "../lua/ast";
import { enclosingFunction } from "../syntax";
import { soleHolder, usesOf } from "./lengths";
import { standardCall } from "./standard-call";

/* Lua's `#` searches for the end of a list, so one that a loop fills keeps its length in a local. */

/** Whether all that resizes a new array is `push` statements, some in a loop, before any other code can reach it. */
function isOnlyPushed(cx: Lowering, holder: ts.VariableDeclaration): boolean {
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
  const isPush = (use: ts.Identifier): boolean => {
    const call = standardCall(cx, use.parent.parent);
    return (
      call?.name === "push" &&
      call.receiver === use &&
      hasPlainArguments(call.node, 1) &&
      ts.isExpressionStatement(call.node.parent) &&
      isCountedAt(cx, use, holder)
    );
  };
  const isInLoop = (use: ts.Node): boolean =>
    ts.findAncestor(use, (node) => ts.isIterationStatement(node, false) && node.pos >= holder.end) !==
    undefined;
  return resizes.some(isInLoop) && resizes.every(isPush);
}

function isCountedAt(cx: Lowering, use: ts.Expression, holder: ts.VariableDeclaration): boolean {
  return (
    use.pos >= holder.end &&
    enclosingFunction(use) === enclosingFunction(holder) &&
    soleHolder(cx, use) === holder
  );
}

export function prepareLength(cx: Lowering, declaration: ts.VariableDeclaration): void {
  const variable = cx.variables.get(declaration);
  if (!variable || variable.isHoisted || !enclosingFunction(declaration) || !isOnlyPushed(cx, declaration))
    return;
  const { elements } = declaration.initializer as ts.ArrayLiteralExpression;
  variable.length = cx.temporary(lua.literal(elements.length), `${variable.local.text}_count`);
  cx.changing.set(variable.length, "here");
}

/** The local that holds the array's length at this place. */
export function keptLength(cx: Lowering, array: ts.Expression): lua.Identifier | undefined {
  const holder = ts.isIdentifier(array) ? cx.types.declarationAt(array) : undefined;
  const length = holder && cx.variables.get(holder)?.length;
  return length && isCountedAt(cx, array, holder as ts.VariableDeclaration) ? length : undefined;
}
