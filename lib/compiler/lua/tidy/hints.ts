import * as lua from "typescript-to-lua";
import { assign, isBinary, local as declare, type Expression } from "../ast";
import { forEachBlock, forEachNode } from "../walk";
import { asDeclaration, isLocal, mentionsIn, type Local } from "./locals";

/** The type that the form of an expression gives away. */
function evidentType(node: Expression): string | undefined {
  if (lua.isStringLiteral(node) || isBinary(node, "..")) return "string";
  if (lua.isNumericLiteral(node)) return "number";
  if (lua.isBooleanLiteral(node) || isBinary(node, "==", "~=", "<", "<=", ">", ">=")) return "boolean";
  if (lua.isUnaryExpression(node))
    return node.operator === lua.SyntaxKind.NotOperator ? "boolean" : undefined;
  if (lua.isTableExpression(node)) return "table";
  return lua.isFunctionExpression(node) ? "function" : undefined;
}

/**
 * Maker's checker infers a local's type from its value, and stops a script that goes against it. So a local is
 * hinted `any` if it changes its type, or is a function that is called with another number of arguments.
 */
export function addHints(body: lua.Block): void {
  const types = new Map<Local, string>();
  const arities = new Map<Expression, number>();
  const give = (local: Local, value: Expression): void => {
    const type = evidentType(value);
    if (type && (types.get(local) ?? type) !== type) local.hint = "any";
    if (type) types.set(local, type);
    const arity = lua.isFunctionExpression(value) ? (value.params?.length ?? 0) : arities.get(value);
    if (arity !== undefined && !arities.has(local)) arities.set(local, arity);
  };
  let hasHintedFunction = false;
  const calls: lua.CallExpression[] = [];
  forEachNode(body, (node) => {
    if (lua.isCallExpression(node)) calls.push(node);
    else if (lua.isVariableDeclarationStatement(node) || lua.isAssignmentStatement(node))
      node.left.forEach((target, at) => isLocal(target) && node.right?.[at] && give(target, node.right[at]));
  });
  for (const { expression, params } of calls)
    if (isLocal(expression) && (arities.get(expression) ?? params.length) !== params.length)
      expression.hint = "any";
  for (const local of arities.keys()) hasHintedFunction ||= (local as Local).hint !== undefined;
  if (hasHintedFunction) forEachBlock(body, declareRecursiveApart);
}

/** `local function` takes no hint, and `local f = function` cannot call itself. */
function declareRecursiveApart(block: lua.Block): void {
  block.statements = block.statements.flatMap((statement) => {
    const { local, value } = asDeclaration(statement) ?? {};
    if (!local?.hint || !value || !mentionsIn(value).includes(local)) return [statement];
    local.writes++;
    return [declare(local), assign(local, value)].map((each) => ({ ...each, line: statement.line }));
  });
}
