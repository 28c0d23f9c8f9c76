import ts from "typescript";
import { isScriptMember } from "../lower/access";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import type * as lua from "../lua/ast";
import { mayBeWrittenOut } from "../optimize/formulas";
import { isConstant, isTopLevel, unwrap } from "../syntax";
import { saysInteger } from "./signatures";

/* TypeScript lets any number be an `integer`. Maker's checker may not, so such a value goes through an untyped local. */

function isDeclaredInteger(cx: Lowering, declaration: ts.Node | undefined): boolean {
  return saysInteger(cx, (declaration as ts.ParameterDeclaration | undefined)?.type);
}

function isPlainlyInteger(cx: Lowering, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  const constant = constantValue(cx.types, node);
  if (constant !== undefined) return Number.isSafeInteger(constant);
  if (ts.isBinaryExpression(node))
    return (
      /^[-+*]=?$/.test(node.operatorToken.getText()) &&
      isPlainlyInteger(cx, node.left) &&
      isPlainlyInteger(cx, node.right)
    );
  if (ts.isCallExpression(node) && mayBeWrittenOut(cx, node)) return false;
  const declaration = cx.types.declarationAt(ts.isCallExpression(node) ? node.expression : node);
  if (!declaration || !ts.isVariableDeclaration(declaration)) return isDeclaredInteger(cx, declaration);
  // A module's variable has no type that the checker can see.
  const { initializer } = declaration;
  return (
    isTopLevel(declaration) ||
    (isConstant(declaration) && initializer !== undefined && isPlainlyInteger(cx, initializer))
  );
}

/** The value in a local that Maker's checker knows nothing about. */
export function untyped(cx: Lowering, value: lua.Expression | undefined, name?: string): lua.Identifier {
  return Object.assign(cx.temporary(value, name), { hint: "any" });
}

/** `target` is the property, the parameter, or the method whose result the value of the node becomes. */
export function asDeclared(
  cx: Lowering,
  target: ts.Declaration | undefined,
  node: ts.Expression,
  value: lua.Expression,
): lua.Expression {
  if (!target || !isDeclaredInteger(cx, target)) return value;
  const fits =
    !isScriptMember(cx, ts.isParameter(target) ? target.parent : target) || isPlainlyInteger(cx, node);
  return fits ? value : untyped(cx, value);
}

export function lowerForDeclared(
  cx: Lowering,
  target: ts.Declaration | undefined,
  node: ts.Expression,
): lua.Expression {
  return asDeclared(cx, target, node, cx.expression(node));
}
