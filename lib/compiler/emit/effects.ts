import ts from "typescript";
import { isErased } from "../lower/statements";
import { isAssignment, isIncrement, isStatic } from "../syntax";

const COLLECTIONS = /^(Map|Set|WeakMap|WeakSet|Lua(Table|Map|Set))$/;

/** Whether evaluating the node may call or change anything. What is inside a function runs later. */
function mayAct(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isDecorator(node) || (ts.isPropertyDeclaration(node) && !isStatic(node)))
    return false;
  if (ts.isNewExpression(node) && !COLLECTIONS.test(node.expression.getText())) return true;
  if (ts.isCallExpression(node) || ts.isTaggedTemplateExpression(node) || ts.isDeleteExpression(node))
    return true;
  if (isAssignment(node) || isIncrement(node) || ts.isThrowStatement(node)) return true;
  return ts.forEachChild(node, mayAct) ?? false;
}

/** Whether anyone could notice that the statement has run, other than through what it declares. */
export function hasEffects(statement: ts.Statement): boolean {
  if (ts.isImportDeclaration(statement)) return !statement.importClause;
  return !isErased(statement) && mayAct(statement);
}
