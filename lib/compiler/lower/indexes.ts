import ts from "typescript";
import * as lua from "../lua/ast";
import { effectsOf, isUpdated } from "../optimize/effects";
import { mayResize } from "../optimize/lengths";
import {
  enclosingFunction,
  isAccess,
  isAssignment,
  isConstant,
  isDiscarded,
  isIncrement,
  unwrap,
  type Access,
} from "../syntax";
import type { Lowering } from "./context";
import { keepsKeys } from "./keys";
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
  if (ts.isIdentifier(node)) return holdsLookUp(cx, node);
  if (node !== expression && cx.types.kindsOf(cx.types.at(node)) & Kind.Undefined)
    return !isInRangeLoop(node);
  if (!isAccess(node) || cx.types.isNativeType(cx.types.at(node.expression))) return false;
  if (ts.isPropertyAccessExpression(node))
    return (
      !cx.types.at(node.expression).getProperty(node.name.text) &&
      cx.types.at(node.expression).getStringIndexType() !== undefined
    );
  if (isCheckedOnRead(cx, node)) return false;
  const counter = cx.types.declarationAt(node.argumentExpression);
  return !(counter && cx.variables.get(counter)?.isWhole) && !isInRangeLoop(node);
}

function isInRangeLoop(node: ts.Node): boolean {
  const isRangeLoop = (each: ts.Node): boolean =>
    ts.isForOfStatement(each) && each.expression.getText().startsWith("$range(");
  return ts.findAncestor(node, isRangeLoop) !== undefined;
}

/** Whether the variable got its first value from a look-up that may miss. */
function holdsLookUp(cx: Lowering, node: ts.Identifier): boolean {
  const declaration = cx.types.declarationAt(node);
  if (!declaration || !cx.variables.has(declaration) || isInRangeLoop(node)) return false;
  if (ts.isBindingElement(declaration))
    return (
      ts.isArrayBindingPattern(declaration.parent) &&
      !declaration.initializer &&
      !declaration.dotDotDotToken &&
      !cx.types.checker.isTupleType(cx.types.at(declaration.parent))
    );
  const source = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return source !== undefined && !ts.isIdentifier(unwrap(source)) && mayMiss(cx, source);
}

/** `list[i + 1] = list[i]` stops if there is no element to move, and else leaves no gap. */
function movesUpByOne(
  cx: Lowering,
  { parent, expression: array, argumentExpression: to }: ts.ElementAccessExpression,
): boolean {
  if (
    !ts.isBinaryExpression(parent) ||
    parent.operatorToken.kind !== ts.SyntaxKind.EqualsToken ||
    !ts.isIdentifier(array)
  )
    return false;
  const from = ts.isBinaryExpression(to) && to.getText() === `${to.left.getText()} + 1` ? to.left : undefined;
  return (
    from !== undefined &&
    ts.isIdentifier(from) &&
    parent.right.getText() === `${array.text}[${from.text}]` &&
    keepsKeys(cx) &&
    mayMiss(cx, parent.right)
  );
}

/** Whether the assignment is `[a[i], a[j]] = [a[j], a[i]]`, which stops if just one of them is missing. */
export function isSwap(cx: Lowering, node: ts.Node): boolean {
  if (!isAssignment(node) || !isDiscarded(node) || !keepsKeys(cx)) return false;
  const { left, right } = node;
  if (!ts.isArrayLiteralExpression(left) || !ts.isArrayLiteralExpression(right)) return false;
  const isElement = (each: ts.Expression, at: number): boolean =>
    ts.isElementAccessExpression(each) &&
    cx.types.checker.isArrayType(cx.types.at(each.expression)) &&
    !(cx.types.kindsAt(each) & Kind.Undefined) &&
    each.getText() === right.elements[1 - at].getText();
  if (left.elements.length !== 2 || right.elements.length !== 2 || !left.elements.every(isElement))
    return false;
  const { isUnknown, writes } = effectsOf(cx, [right]);
  return !isUnknown && writes.size === 0;
}

/** `counts[key] += 1` looks for a hole only when it finds no number, if the right side leaves the array as it is. */
export function isCheckedOnRead(cx: Lowering, target: Access): boolean {
  const { parent } = target;
  return (
    (isIncrement(parent) || isAssignment(parent)) &&
    isUpdated(target) &&
    cx.types.kindsAt(target) === Kind.Number &&
    mayLandPastEnd(cx, target) &&
    !(isAssignment(parent) && mayResize(cx, target.expression, [parent.right]))
  );
}

export function mayLeaveHole(cx: Lowering, target: Access): boolean {
  return mayLandPastEnd(cx, target) && !isCheckedOnRead(cx, target);
}

/** Whether a write may land past the end of an array. A counter below that array's length cannot, and $range is trusted. */
function mayLandPastEnd(cx: Lowering, target: Access): boolean {
  if (!ts.isElementAccessExpression(target) || cx.types.presentKindsAt(target.expression) !== Kind.Array)
    return false;
  if (cx.project.moduleOf(cx.file)!.isRuntime || isInRangeLoop(target)) return false;
  if (cx.types.checker.isTupleType(cx.types.at(target.expression))) return false;
  if (movesUpByOne(cx, target) || isSwap(cx, target.parent.parent)) return false;
  const counter = cx.types.declarationAt(target.argumentExpression);
  const loop = counter && cx.variables.get(counter)?.isWhole ? counter.parent.parent : undefined;
  if (!loop || !ts.isForStatement(loop)) return true;
  // Arithmetic on an element that is not there stops by itself.
  const readsFirst = isAssignment(target.parent) && /^[-+*/]=$/.test(target.parent.operatorToken.getText());
  return !readsFirst && !loop.condition!.getText().endsWith(`< ${target.expression.getText()}.length`);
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
