import * as lua from "typescript-to-lua";
import type { Expression, Identifier } from "./ast";

const Kind = lua.SyntaxKind;
const NONE: never[] = [];

function mapList(list: Expression[] | undefined, replace: (operand: Expression) => Expression): void {
  for (let at = 0; list && at < list.length; at++) list[at] = replace(list[at]);
}

/**
 * Replaces the expressions that the node itself evaluates, in Lua's order. It enters no block, and a variable that
 * is assigned is not one of them.
 */
export function mapOperands(node: lua.Node, replace: (operand: Expression) => Expression): void {
  if (node.kind === Kind.Identifier) return;
  if (lua.isTableIndexExpression(node)) {
    node.table = replace(node.table);
    node.index = replace(node.index);
  } else if (lua.isCallExpression(node)) {
    node.expression = replace(node.expression);
    mapList(node.params, replace);
  } else if (lua.isBinaryExpression(node)) {
    node.left = replace(node.left);
    node.right = replace(node.right);
  } else if (lua.isMethodCallExpression(node)) {
    node.prefixExpression = replace(node.prefixExpression);
    mapList(node.params, replace);
  } else if (lua.isTableExpression(node)) {
    for (const field of node.fields) {
      field.key &&= replace(field.key);
      field.value = replace(field.value);
    }
  } else if (lua.isAssignmentStatement(node)) {
    for (const target of node.left) mapOperands(target, replace);
    mapList(node.right, replace);
  } else if (lua.isForStatement(node)) {
    node.controlVariableInitializer = replace(node.controlVariableInitializer);
    node.limitExpression = replace(node.limitExpression);
    node.stepExpression &&= replace(node.stepExpression);
  } else if (lua.isVariableDeclarationStatement(node)) mapList(node.right, replace);
  else if (lua.isUnaryExpression(node)) node.operand = replace(node.operand);
  else if (lua.isExpressionStatement(node)) node.expression = replace(node.expression);
  else if (lua.isReturnStatement(node) || lua.isForInStatement(node)) mapList(node.expressions, replace);
  else if (lua.isIfStatement(node) || lua.isWhileStatement(node) || lua.isRepeatStatement(node))
    node.condition = replace(node.condition);
}

export function forEachOperand(node: lua.Node, visit: (operand: Expression) => void): void {
  mapOperands(node, (operand) => (visit(operand), operand));
}

/** The node's own blocks. An `elseif` must have been made an `else` with one `if` in it. */
export function blocksOf(node: lua.Node): lua.Block[] {
  if (lua.isIfStatement(node))
    return node.elseBlock ? [node.ifBlock, node.elseBlock as lua.Block] : [node.ifBlock];
  return "body" in node ? [node.body as lua.Block] : NONE;
}

/** The variables that the node declares: for the rest of its block if it is a `local`, else for its own body. */
export function declaredBy(node: lua.Node): Identifier[] {
  if (lua.isVariableDeclarationStatement(node)) return node.left;
  if (lua.isFunctionExpression(node)) return node.params ?? NONE;
  if (lua.isForStatement(node)) return [node.controlVariable];
  return lua.isForInStatement(node) ? node.names : NONE;
}

/** Visits the node and all below it, the variables that are assigned included. */
export function forEachNode(node: lua.Node, visit: (node: lua.Node) => void): void {
  const enter = (each: lua.Node): void => {
    visit(each);
    if (each.kind === Kind.Identifier) return;
    if (lua.isAssignmentStatement(each)) each.left.filter(lua.isIdentifier).forEach(enter);
    forEachOperand(each, enter);
    for (const block of blocksOf(each)) enter(block);
    if (lua.isBlock(each)) each.statements.forEach(enter);
  };
  enter(node);
}

/** Visits every block below the node, inner ones first. */
export function forEachBlock(node: lua.Node, visit: (block: lua.Block) => void): void {
  const blocks: lua.Block[] = [];
  forEachNode(node, (each) => lua.isBlock(each) && blocks.push(each));
  blocks.reverse().forEach(visit);
}

/** The `if` that is all of an `else`, and so is written `elseif`. */
export function elseIfOf({ elseBlock }: lua.IfStatement): lua.IfStatement | undefined {
  const statements = (elseBlock as lua.Block | undefined)?.statements ?? NONE;
  return statements.length === 1 && lua.isIfStatement(statements[0]) ? statements[0] : undefined;
}
