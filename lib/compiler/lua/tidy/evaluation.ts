import * as lua from "typescript-to-lua";
import {
  isBinary,
  isCall,
  isLiteral,
  literal,
  type Expression,
  type Identifier,
  type Statement,
} from "../ast";
import { forEachOperand, mapOperands } from "../walk";
import { isLocal, type Local } from "./locals";

/** What evaluating an expression depends on and does, from the least to the most. */
export const enum Effect {
  /** It gives the same whenever in a statement it is evaluated. */
  None,
  Reads,
  Acts,
}

/** Whether a look-up with this key may run a getter. */
export type GetterTest = (key: Expression) => boolean;

function isMarkedTable(node: Expression): boolean {
  if (!lua.isCallExpression(node) || !lua.isIdentifier(node.expression)) return false;
  return node.expression.text === "setmetatable" && lua.isTableExpression(node.params[0]);
}

/** Whether the expression calls a function that the program declares: it has no `...`, and ignores spare arguments. */
export function callsOwnFunction(node: lua.Node): node is lua.CallExpression {
  return lua.isCallExpression(node) && (node.expression as Identifier).origin === "function";
}

/** Whether the expression is surely one value, also at the end of a list. */
export function isOneValue(node: Expression): boolean {
  return !isCall(node) || isMarkedTable(node);
}

/** The effect of the node's own step, after its operands. */
function ownEffect(node: Expression, mayBeGetter: GetterTest): Effect {
  if (isLocal(node)) return node.writes > 0 && node.isCaptured ? Effect.Reads : Effect.None;
  if (isCall(node)) return isMarkedTable(node) ? Effect.None : Effect.Acts;
  if (lua.isTableIndexExpression(node)) return mayBeGetter(node.index) ? Effect.Acts : Effect.Reads;
  if (lua.isUnaryExpression(node))
    return node.operator === lua.SyntaxKind.NotOperator ? Effect.None : Effect.Reads;
  // Operators read the engine's vectors, which can change.
  return lua.isBinaryExpression(node) && !isBinary(node, "and", "or", "..") ? Effect.Reads : Effect.None;
}

export function effectOf(node: Expression, mayBeGetter: GetterTest): Effect {
  let effect = ownEffect(node, mayBeGetter);
  forEachOperand(node, (operand) => (effect = Math.max(effect, effectOf(operand, mayBeGetter))));
  return effect;
}

/** Where a statement first reads a local. */
export interface FirstUse {
  parent: lua.Node;
  /** The most that the statement has done by then. */
  before: Effect;
  isConditional: boolean;
}

/** Finds the use among what the statement evaluates once and at once: not in a block, nor in the test of a loop. */
export function firstUse(statement: Statement, local: Local, mayBeGetter: GetterTest): FirstUse | undefined {
  if (lua.isWhileStatement(statement) || lua.isRepeatStatement(statement)) return undefined;
  let found: FirstUse | undefined;
  let before = Effect.None;
  const search = (parent: lua.Node, isConditional: boolean): void =>
    forEachOperand(parent, (operand) => {
      if (found) return;
      const mayBeSkipped =
        isConditional ||
        (lua.isBinaryExpression(parent) && isBinary(parent, "and", "or") && operand !== parent.left);
      if (operand === local) found = { parent, before, isConditional: mayBeSkipped };
      else search(operand, mayBeSkipped);
      before = Math.max(before, ownEffect(operand, mayBeGetter));
      if (lua.isMethodCallExpression(parent) && operand === parent.prefixExpression && isLocal(operand))
        before = Math.max(before, mayBeGetter(literal(parent.name.text)) ? Effect.Acts : Effect.Reads);
    });
  search(statement, false);
  return found;
}

/** The list whose last expression gives all of its values. */
function openList(node: lua.Node): Expression[] {
  if (lua.isCallExpression(node) || lua.isMethodCallExpression(node)) return node.params;
  if (lua.isReturnStatement(node) || lua.isForInStatement(node)) return node.expressions;
  if (lua.isTableExpression(node)) return node.fields.flatMap(({ key, value }) => (key ? [] : [value]));
  const isList = lua.isAssignmentStatement(node) || lua.isVariableDeclarationStatement(node);
  return isList && node.left.length > 1 ? (node.right ?? []) : [];
}

function prefixOf(node: lua.Node): Expression | undefined {
  if (lua.isTableIndexExpression(node)) return node.table;
  if (lua.isAssignmentStatement(node)) return prefixOf(node.left[0]);
  if (lua.isCallExpression(node)) return node.expression;
  return lua.isMethodCallExpression(node) ? node.prefixExpression : undefined;
}

/** Whether the value means the same, and reads as well, in the place of the local. */
export function canStandAt(
  { parent, before, isConditional }: FirstUse,
  local: Local,
  value: Expression,
  effect: Effect,
): boolean {
  // Lua reads a local only when its operator runs, which may be after a call that assigns it.
  if (isLocal(value) && effect !== Effect.None) return false;
  if (effect !== Effect.None && isConditional) return false;
  if (Math.min(effect, before) !== Effect.None && Math.max(effect, before) === Effect.Acts) return false;
  const isWrittenOut = isLiteral(value) || lua.isTableExpression(value) || lua.isFunctionExpression(value);
  if (isWrittenOut && prefixOf(parent) === local) return false;
  if (isOneValue(value) || openList(parent).at(-1) !== local) return true;
  return callsOwnFunction(parent) && callsOwnFunction(value);
}

export function substitute(parent: lua.Node, local: Local, value: Expression): void {
  mapOperands(parent, (operand) => (operand === local ? value : operand));
}
