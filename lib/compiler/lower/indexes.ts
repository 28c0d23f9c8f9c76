import ts from "typescript";
import * as lua from "../lua/ast";
import { enclosingFunction, isAccess, isConstant, unwrap } from "../syntax";
import type { Lowering } from "./context";
import { Kind } from "./types";

/* Lua counts from 1, so each `list[i]` costs an addition unless `i + 1` is already at hand. */

const USES_THAT_REPAY_A_LOCAL = 3;

/** What the identifier indexes, when it stands alone in brackets. */
export function indexedBy(use: ts.Identifier): ts.Expression | undefined {
  return ts.isElementAccessExpression(use.parent) && use.parent.argumentExpression === use
    ? use.parent.expression
    : undefined;
}

/**
 * Whether the expression looks up an element that its type promises but that may not be there, where JavaScript
 * goes on with NaN. Hot loops are trusted: LuaArray, the body of a $range loop, and a numeric for's own counter.
 */
export function mayMiss(cx: Lowering, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (!isAccess(node) || cx.types.isNativeType(cx.types.at(node.expression))) return false;
  if (ts.isPropertyAccessExpression(node))
    return (
      !cx.types.at(node.expression).getProperty(node.name.text) &&
      cx.types.at(node.expression).getStringIndexType() !== undefined
    );
  const counter = cx.types.declarationAt(node.argumentExpression);
  const isRangeLoop = (each: ts.Node): boolean =>
    ts.isForOfStatement(each) && each.expression.getText().startsWith("$range(");
  return !(counter && cx.variables.get(counter)?.isWhole) && !ts.findAncestor(node, isRangeLoop);
}

function countArrayUses(cx: Lowering, declaration: ts.NamedDeclaration): number {
  return cx.usage.referencesTo(declaration).filter((use) => {
    const object = indexedBy(use);
    return object && cx.types.presentKindsAt(object) === Kind.Array;
  }).length;
}

/** Whether a loop's counter does better to run one ahead, given how often its header mentions it. */
export function isMostlyIndex(cx: Lowering, declaration: ts.NamedDeclaration, headerUses: number): boolean {
  const asIndex = countArrayUses(cx, declaration);
  return asIndex > 0 && 2 * asIndex >= cx.usage.referencesTo(declaration).length - headerUses;
}

/** Keeps `value + 1` beside a local constant that indexes arrays many times. */
export function prepareIndex(cx: Lowering, declaration: ts.VariableDeclaration): void {
  const variable = cx.variables.get(declaration);
  if (!variable || variable.isHoisted || !isConstant(declaration) || !enclosingFunction(declaration)) return;
  if (
    countArrayUses(cx, declaration) < USES_THAT_REPAY_A_LOCAL ||
    cx.types.kindsAt(declaration.name) !== Kind.Number
  )
    return;
  const { local } = variable;
  // A look-up that misses is typed as a number too.
  variable.asIndex = cx.temporary(lua.binary(local, "and", lua.offset(local, 1)), `${local.text}_index`);
}
