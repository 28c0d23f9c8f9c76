import type ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import type { Captured, Lowering } from "./context";
import { Kind } from "./types";

/*
 * The order of evaluation is decided here alone. JavaScript goes from left to right. The Lua for an expression
 * departs from that in two ways: the statements that an operand needs run before the whole expression, and Lua reads
 * a local only when its operator runs. A value that either could change waits in a temporary.
 */

/** An expression, a function that lowers one, or one that is lowered but not yet placed. */
export type Step = ts.Expression | (() => lua.Expression) | Captured<lua.Expression>;

export function mayMeetGetter(cx: Lowering, key: lua.Expression): boolean {
  if (tstl.isStringLiteral(key)) return cx.anyMember("getter", key.value);
  const isPosition = tstl.isNumericLiteral(key) || lua.isBinary(key, "+", "-");
  return !isPosition && cx.anyMember("getter");
}

/** Whether evaluating the expression may run other code: a call, or a getter behind a look-up. */
export function mayRunCode(cx: Lowering, node: lua.Expression): boolean {
  const some = (...parts: (lua.Expression | undefined)[]): boolean =>
    parts.some((part) => part !== undefined && mayRunCode(cx, part));
  if (tstl.isBinaryExpression(node)) return some(node.right, node.left);
  if (tstl.isUnaryExpression(node)) return some(node.operand);
  if (tstl.isTableIndexExpression(node)) return some(node.table, node.index) || mayMeetGetter(cx, node.index);
  if (tstl.isTableExpression(node)) return node.fields.some(({ key, value }) => some(key, value));
  return lua.isCall(node);
}

/** Whether it makes no difference when these are evaluated, to anything but their own values. */
export function isQuiet(cx: Lowering, ...parts: Captured<lua.Expression>[]): boolean {
  return parts.every(({ statements, result }) => statements.length === 0 && !mayRunCode(cx, result));
}

/** Lowers a step without placing it. */
export function prepare(cx: Lowering, step: Step): Captured<lua.Expression> {
  if (typeof step === "function") return cx.capture(step);
  return "result" in step ? step : cx.capture(() => cx.expression(step));
}

/** The same for an action that gives several values in order. */
export function prepareAll(cx: Lowering, action: () => lua.Expression[]): Captured<lua.Expression>[] {
  const { statements, result: values } = cx.capture(action);
  return values.map((result, at) => ({ statements: at === 0 ? statements : [], result }));
}

export function ordered(cx: Lowering, steps: readonly Step[]): lua.Expression[] {
  const parts = steps.map((step) => prepare(cx, step));
  const firstShared = parts.findIndex(({ result }) => cx.changing.get(result) === "anywhere");
  const lastToRun =
    firstShared < 0
      ? -1
      : parts.findLastIndex(({ result }, at) => at > firstShared && mayRunCode(cx, result));
  const lastToPin = parts.findLastIndex(
    ({ result }, at) =>
      parts[at + 1]?.statements.length > 0 || (at < lastToRun && cx.changing.get(result) === "anywhere"),
  );
  return parts.map(({ statements, result }, at) => {
    cx.emit(...statements);
    return at <= lastToPin ? cx.pin(result) : result;
  });
}

/**
 * Operands that are each about to be made a text or a number. That reads an object as it stands after all of them, so
 * whatever follows an object and may change it is evaluated ahead.
 */
export function orderedForConversion(cx: Lowering, nodes: readonly ts.Expression[]): lua.Expression[] {
  const firstObject = nodes.findIndex((node) => cx.types.kindsAt(node) >= Kind.Array);
  const steps = nodes.map((node, at) => () => {
    const value = cx.expression(node);
    return firstObject >= 0 && at > firstObject && mayRunCode(cx, value) ? cx.temporary(value) : value;
  });
  return ordered(cx, steps);
}
