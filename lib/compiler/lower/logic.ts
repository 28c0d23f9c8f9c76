import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isInteger } from "../optimize/integers";
import { isRepeated } from "../optimize/repetition";
import { isAccess, isDiscarded, unwrap } from "../syntax";
import type { Captured, Lowering } from "./context";
import { isQuiet, prepare } from "./order";
import { Kind, isOnly } from "./types";

const { AmpersandAmpersandToken, BarBarToken, QuestionQuestionToken, ExclamationToken } = ts.SyntaxKind;
/** The kinds that Lua and JavaScript take for true or false alike. */
const PLAIN_TRUTH = Kind.Boolean | Kind.Undefined | Kind.Array | Kind.Object;

export type ShortCircuit = typeof AmpersandAmpersandToken | typeof BarBarToken | typeof QuestionQuestionToken;

export function isShortCircuit(kind: ts.SyntaxKind): kind is ShortCircuit {
  return kind === AmpersandAmpersandToken || kind === BarBarToken || kind === QuestionQuestionToken;
}

const presenceTests = new WeakSet<lua.Expression>();

/** `value ~= nil` for a value that is never false, so that a condition needs no comparison. */
export function isPresent(value: lua.Expression): lua.Expression {
  const test = lua.not(lua.isNil(value));
  presenceTests.add(test);
  return test;
}

/** A Lua condition that holds when JavaScript takes the value for true. */
export function truthOf(cx: Lowering, value: lua.Expression, kinds: number): lua.Expression {
  if (isOnly(kinds, PLAIN_TRUTH)) return value;
  if (
    lua.isAlwaysTruthy(value) &&
    tstl.isUnaryExpression(value) &&
    value.operator === tstl.SyntaxKind.LengthOperator
  )
    return lua.binary(value, ">", lua.literal(0));
  if (!tstl.isIdentifier(value) || kinds & Kind.Unknown) return cx.helper("value.isTruthy", value);
  const tests: lua.Expression[] = [value];
  if (kinds & Kind.String) tests.push(lua.binary(value, "~=", lua.literal("")));
  if (kinds & Kind.Number)
    tests.push(lua.binary(value, "~=", lua.literal(0)), lua.binary(value, "==", value));
  return lua.chain("and", tests);
}

/** Lowers an expression whose value matters only as true or false. */
export function lowerCondition(cx: Lowering, expression: ts.Expression): lua.Expression {
  const node = unwrap(expression);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ExclamationToken)
    return lua.not(lowerCondition(cx, node.operand));
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    if (kind === AmpersandAmpersandToken || kind === BarBarToken) {
      const left = lowerCondition(cx, node.left);
      const right = cx.capture(() => lowerCondition(cx, node.right));
      return shortCircuit(cx, left, Kind.Boolean, kind, right);
    }
  }
  const value = cx.expression(expression);
  if (presenceTests.has(value)) return (value as tstl.BinaryExpression).left;
  const kinds = cx.types.kindsAt(node);
  if (kinds === Kind.Number && lua.isBinary(value, "%", "-") && isInteger(cx, node))
    return lua.binary(value, "~=", lua.literal(0));
  const savesCall = !isOnly(kinds, PLAIN_TRUTH) && !lua.isAlwaysTruthy(value) && isRepeated(cx, node);
  return truthOf(cx, savesCall ? cx.reusable(value) : value, kinds);
}

/** The condition under which `left && …`, `left || …` or `left ?? …` goes on to its right side. */
export function needsRight(
  cx: Lowering,
  left: lua.Expression,
  kinds: number,
  operator: ShortCircuit,
): lua.Expression {
  if (operator === QuestionQuestionToken) return lua.isNil(left);
  const truth = truthOf(cx, left, kinds);
  return operator === AmpersandAmpersandToken ? truth : lua.not(truth);
}

function shortCircuit(
  cx: Lowering,
  left: lua.Expression,
  kinds: number,
  operator: ShortCircuit,
  right: Captured<lua.Expression>,
): lua.Expression {
  const luaAgrees =
    operator === QuestionQuestionToken
      ? !(kinds & (Kind.Boolean | Kind.Unknown))
      : isOnly(kinds, PLAIN_TRUTH);
  if (luaAgrees && right.statements.length === 0)
    return lua.binary(left, operator === AmpersandAmpersandToken ? "and" : "or", right.result);
  const result = cx.temporary(left);
  cx.emit(
    lua.when(needsRight(cx, result, kinds, operator), [
      ...right.statements,
      lua.assign(result, right.result),
    ]),
  );
  return result;
}

/** The checker would go through all of `a ?? b ?? c` again for each of its links. */
function kindsOfLeft(cx: Lowering, node: ts.Expression): number {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== QuestionQuestionToken)
    return cx.types.kindsAt(node);
  return (kindsOfLeft(cx, node.left) & ~Kind.Undefined) | cx.types.kindsAt(node.right);
}

export function lowerShortCircuit(
  cx: Lowering,
  node: ts.BinaryExpression,
  operator: ShortCircuit,
): lua.Expression {
  const left = cx.expression(node.left);
  const right = cx.capture(() => cx.expression(node.right));
  return shortCircuit(cx, left, kindsOfLeft(cx, unwrap(node.left)), operator, right);
}

export function lowerConditional(cx: Lowering, node: ts.ConditionalExpression): lua.Expression {
  const condition = lowerCondition(cx, node.condition);
  const [yes, no] = [node.whenTrue, node.whenFalse].map((branch) => cx.capture(() => cx.expression(branch)));
  if (yes.statements.length + no.statements.length === 0) {
    if (lua.isAlwaysTruthy(yes.result))
      return lua.binary(lua.binary(condition, "and", yes.result), "or", no.result);
    if (lua.isAlwaysTruthy(no.result))
      return lua.binary(lua.binary(lua.not(condition), "and", no.result), "or", yes.result);
  }
  const result = cx.temporary();
  const [then, otherwise] = [yes, no].map((branch) => [
    ...branch.statements,
    lua.assign(result, branch.result),
  ]);
  cx.emit(lua.when(condition, then, otherwise));
  return result;
}

/** The innermost `?.` of the chain whose left side has not been checked yet. */
function uncheckedLink(cx: Lowering, node: ts.Expression): ts.Expression | undefined {
  if (!ts.isOptionalChain(node) || cx.evaluated.has(node)) return undefined;
  const isLink =
    !ts.isNonNullExpression(node) && node.questionDotToken && !cx.evaluated.has(node.questionDotToken);
  return uncheckedLink(cx, node.expression) ?? (isLink ? node : undefined);
}

/** Lowers `a?.b.c` by checking `a`, then lowering the chain as if that `?.` were a dot. */
export function lowerChain(
  cx: Lowering,
  node: ts.Expression,
  lowerPlain: () => lua.Expression,
): lua.Expression {
  const link = uncheckedLink(cx, node) as ts.CallChain | ts.PropertyAccessChain | undefined;
  if (!link) return lowerPlain();
  // In `a.b?.()` the call still needs `a`.
  const callee = ts.isCallExpression(link) ? unwrap(link.expression) : undefined;
  const kept =
    callee && isAccess(callee) && callee.expression.kind !== ts.SyntaxKind.SuperKeyword
      ? callee.expression
      : link.expression;
  const earlier = cx.evaluated.get(kept);
  cx.evaluated.set(kept, cx.pin(cx.expression(kept)));
  const member = prepare(cx, link.expression);
  cx.emit(...member.statements);
  const checked = isQuiet(cx, member) ? member.result : cx.pin(member.result);
  if (checked !== member.result) cx.evaluated.set(link.expression, checked);
  cx.evaluated.set(link.questionDotToken!, checked);
  const rest = cx.capture(() => lowerChain(cx, node, lowerPlain));
  cx.evaluated.delete(link.questionDotToken!);
  if (checked !== member.result) cx.evaluated.delete(link.expression);
  if (!earlier) cx.evaluated.delete(kept);

  const isThere = lua.not(lua.isNil(checked));
  if (isDiscarded(node)) {
    cx.emit(lua.when(isThere, [...rest.statements, ...cx.block(() => cx.discard(rest.result))]));
    return lua.nil();
  }
  if (rest.statements.length === 0 && !(cx.types.kindsAt(link.expression) & (Kind.Boolean | Kind.Unknown)))
    return lua.binary(checked, "and", rest.result);
  const result = cx.temporary();
  cx.emit(lua.when(isThere, [...rest.statements, lua.assign(result, rest.result)]));
  return result;
}
