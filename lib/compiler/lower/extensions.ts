import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isAccess } from "../syntax";
import { transformLanguageExtensionCallExpression } from "../tstl-internals";
import type { Lowering } from "./context";

/** The methods among the language extensions, for after a `?.`, where TypeScriptToLua does not know them. */
const CHAINED: Partial<Record<string, (owner: lua.Expression, operand: lua.Expression) => lua.Expression>> = {
  TableGetMethod: lua.index,
  TableHasMethod: (table, key) => lua.not(lua.isNil(lua.index(table, key))),
  AdditionMethod: (left, right) => lua.binary(left, "+", right),
  SubtractionMethod: (left, right) => lua.binary(left, "-", right),
  MultiplicationMethod: (left, right) => lua.binary(left, "*", right),
  DivisionMethod: (left, right) => lua.binary(left, "/", right),
  NegationMethod: lua.negate,
};

function lowerChained(cx: Lowering, node: ts.CallExpression, marker: ts.Symbol): lua.Expression {
  const lower = CHAINED[(cx.types.checker.getTypeOfSymbol(marker) as ts.StringLiteralType).value];
  if (!lower || !isAccess(node.expression))
    return cx.refuse(node, "unsupported-syntax", "?. before this operation", "Test the value with if.");
  const [owner, operand] = cx.ordered([node.expression.expression, ...node.arguments]);
  return lower(owner, operand);
}

/** A call that stands for an operator of Lua's, such as `a.add(b)`. Gives undefined for any other. */
export function lowerExtension(cx: Lowering, node: ts.CallExpression): lua.Expression | undefined {
  const marker = cx.types.at(node.expression).getNonNullableType().getProperty("__tstlExtension");
  if (!marker) return undefined;
  if (ts.isOptionalChain(node)) return lowerChained(cx, node, marker);
  const result = transformLanguageExtensionCallExpression(cx.transformation, node);
  if (!result)
    return cx.refuse(
      node,
      "unsupported-syntax",
      `${node.expression.getText()} in this place`,
      "Use $range in for-of and $multi after return.",
    );
  const operator =
    tstl.isBinaryExpression(result) || tstl.isUnaryExpression(result) ? result.operator : undefined;
  const usesTilde =
    operator === tstl.SyntaxKind.BitwiseExclusiveOrOperator ||
    operator === tstl.SyntaxKind.BitwiseNotOperator;
  return usesTilde ? cx.refuse(node, "unavailable-global", "Lua's ~ operator") : result;
}
