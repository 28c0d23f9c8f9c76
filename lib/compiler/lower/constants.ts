import ts from "typescript";
import { scriptKindOf } from "../emit/kinds";
import { hasModifier, isAmbient, isConstant, isStatic, isTopLevel, unwrap } from "../syntax";
import type { Types } from "./types";

export type Constant = string | number | boolean;

const ARITHMETIC: Partial<Record<ts.SyntaxKind, (left: number, right: number) => number>> = {
  [ts.SyntaxKind.PlusToken]: (left, right) => left + right,
  [ts.SyntaxKind.MinusToken]: (left, right) => left - right,
  [ts.SyntaxKind.AsteriskToken]: (left, right) => left * right,
  [ts.SyntaxKind.SlashToken]: (left, right) => left / right,
  [ts.SyntaxKind.AsteriskAsteriskToken]: (left, right) => left ** right,
  [ts.SyntaxKind.LessThanLessThanToken]: (left, right) => left << right,
};

/** The number that a top-level `const` is written as. Lua's instructions take a constant for free. */
export function inlinedValue(declaration: ts.Declaration): number | undefined {
  if (!ts.isVariableDeclaration(declaration) || !declaration.initializer) return undefined;
  const initializer = unwrap(declaration.initializer);
  const isInlined = ts.isNumericLiteral(initializer) && isConstant(declaration) && isTopLevel(declaration);
  return isInlined ? Number(initializer.text) : undefined;
}

/** The value of an enum member, unless it is the engine's, whose members are objects. */
export function enumValue(types: Types, declaration: ts.Declaration | undefined): Constant | undefined {
  if (!declaration || !ts.isEnumMember(declaration)) return undefined;
  const isConstEnum = (ts.getCombinedModifierFlags(declaration.parent) & ts.ModifierFlags.Const) !== 0;
  return isAmbient(declaration) && !isConstEnum ? undefined : types.checker.getConstantValue(declaration);
}

/** The value of a script's `static readonly` constant. mLua has no static members, so each use is the value itself. */
export function scriptConstant(types: Types, node: ts.Node | undefined, depth = 0): Constant | undefined {
  if (!node || !ts.isPropertyDeclaration(node) || !node.initializer || !isStatic(node)) return undefined;
  const isFixed =
    hasModifier(node, ts.ModifierFlags.Readonly) && scriptKindOf(types, node.parent) !== undefined;
  return isFixed ? constantValue(types, node.initializer, depth + 1) : undefined;
}

/** The value of an expression made only of literals, constants and arithmetic. */
export function constantValue(types: Types, expression: ts.Expression, depth = 0): Constant | undefined {
  const node = unwrap(expression);
  const valueOf = (inner: ts.Expression): Constant | undefined =>
    depth < 20 ? constantValue(types, inner, depth + 1) : undefined;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isStringLiteralLike(node)) return node.text;
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true;
  if (node.kind === ts.SyntaxKind.FalseKeyword) return false;
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken) {
    const operand = valueOf(node.operand);
    return typeof operand === "number" ? -operand : undefined;
  }
  if (ts.isBinaryExpression(node)) {
    const operate = ARITHMETIC[node.operatorToken.kind];
    const right = operate && valueOf(node.right);
    const left = typeof right === "number" ? valueOf(node.left) : undefined;
    return typeof left === "number" ? operate!(left, right as number) : undefined;
  }
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  const declaration = types.declarationAt(node);
  if (
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    declaration.initializer &&
    isConstant(declaration)
  )
    return valueOf(declaration.initializer);
  return (
    enumValue(types, declaration) ?? (depth < 20 ? scriptConstant(types, declaration, depth) : undefined)
  );
}
