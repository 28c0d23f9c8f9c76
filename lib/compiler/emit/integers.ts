import ts from "typescript";
import { isScriptMember } from "../lower/access";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import type * as lua from "../lua/ast";
import { unwrap } from "../syntax";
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
  const declaration = cx.types.declarationAt(ts.isCallExpression(node) ? node.expression : node);
  return (
    (declaration !== undefined && ts.isVariableDeclaration(declaration)) || isDeclaredInteger(cx, declaration)
  );
}

/** `target` is the property, the parameter, or the method whose result the value becomes. */
export function fitsDeclaredType(
  cx: Lowering,
  target: ts.Declaration | undefined,
  value: ts.Expression,
): boolean {
  if (!target || !isDeclaredInteger(cx, target)) return true;
  return !isScriptMember(cx, ts.isParameter(target) ? target.parent : target) || isPlainlyInteger(cx, value);
}

export function lowerForDeclared(
  cx: Lowering,
  target: ts.Declaration | undefined,
  node: ts.Expression,
): lua.Expression {
  const value = cx.expression(node);
  return fitsDeclaredType(cx, target, node) ? value : cx.temporary(value);
}
