import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { lowerForDeclared } from "../emit/integers";
import { givesItsElements, lowerResults } from "../optimize/tuples";
import { unwrap } from "../syntax";
import { isMultipleResultsCall, lowerThis } from "./access";
import type { Lowering } from "./context";

/*
 * Without goto, a jump leaves one Lua construct at a time. It sets a flag and leaves the innermost loop (or
 * the function of a `try`); after that construct the flag is tested and the jump goes on from there.
 */

interface PendingJump {
  flag: lua.Identifier;
  /** What a `return` carries. */
  results: lua.Identifier[];
  resume(): void;
}

export interface JumpScope {
  node: ts.Node;
  /** Emits what a loop does between two rounds. */
  advance?: () => void;
  pending: Map<unknown, PendingJump>;
}

/** The most results that a function of Lua's library is assumed to pass through a `try`. */
const OPEN_RESULT_COUNT = 8;

/** Emits the statements of a loop, a breakable block or a `try`, then the jumps that pass through it. */
export function emitJumpScope(cx: Lowering, node: ts.Node, build: () => void, advance?: () => void): void {
  const scope: JumpScope = { node, advance, pending: new Map() };
  cx.jumpScopes.push(scope);
  const { statements } = cx.capture(build);
  cx.jumpScopes.pop();
  for (const { flag, results } of scope.pending.values())
    cx.emit(...[flag, ...results].map((name) => lua.local(name)));
  cx.emit(...statements);
  for (const { flag, resume } of scope.pending.values()) cx.emit(lua.when(flag, cx.block(resume)));
}

function pendingJump(
  cx: Lowering,
  scope: JumpScope,
  key: unknown,
  name: string,
  resume: (results: lua.Identifier[]) => void,
): PendingJump {
  if (!scope.pending.has(key)) {
    const results: lua.Identifier[] = [];
    scope.pending.set(key, {
      flag: lua.name(cx.names.claim(name, "outermost")),
      results,
      resume: () => resume(results),
    });
  }
  return scope.pending.get(key)!;
}

/** The loop, switch or labelled block that a `break` or `continue` means. */
export function targetOf(jump: ts.BreakOrContinueStatement): ts.Node {
  const { label } = jump;
  if (!label)
    return ts.findAncestor(
      jump,
      (node) =>
        ts.isIterationStatement(node, false) || (ts.isBreakStatement(jump) && ts.isSwitchStatement(node)),
    )!;
  let target: ts.Node = ts.findAncestor(
    jump,
    (node) => ts.isLabeledStatement(node) && node.label.text === label.text,
  )!;
  while (
    ts.isLabeledStatement(target) &&
    (ts.isLabeledStatement(target.statement) || ts.isIterationStatement(target.statement, false))
  )
    target = target.statement;
  return target;
}

export function lowerJump(cx: Lowering, jump: ts.BreakOrContinueStatement): void {
  const target = targetOf(jump);
  // A switch that became a plain `if` has no scope: its breaks all stand at the end of their branch.
  if (!cx.jumpScopes.some(({ node }) => node === target)) return;
  const scope = cx.jumpScopes.at(-1)!;
  const isBreak = ts.isBreakStatement(jump);
  if (scope.node !== target) {
    const { flag } = pendingJump(
      cx,
      scope,
      `${jump.kind} ${target.pos}`,
      isBreak ? "breaking" : "continuing",
      () => lowerJump(cx, jump),
    );
    cx.emit(
      lua.assign(flag, lua.literal(true)),
      ts.isTryStatement(scope.node) ? lua.returns() : lua.breaks(),
    );
  } else if (isBreak) cx.emit(lua.breaks());
  else {
    scope.advance?.();
    cx.emit(tstl.createContinueStatement());
  }
}

function emitReturn(cx: Lowering, values: lua.Expression[], count = values.length): void {
  const scope = cx.jumpScopes.findLast(({ node }) => ts.isTryStatement(node));
  if (!scope) return cx.emit(lua.returns(...values));
  const { flag, results } = pendingJump(cx, scope, "return", "returning", (kept) => emitReturn(cx, kept));
  while (results.length < count) results.push(lua.name(cx.names.claim("returned", "outermost")));
  if (count > 0) cx.emit(tstl.createAssignmentStatement(results.slice(0, count), values));
  cx.emit(lua.assign(flag, lua.literal(true)), lua.returns());
}

/** Whether the function around the node is typed as giving several results. */
export function returnsSeveral(cx: Lowering, node: ts.Node): boolean {
  const { checker } = cx.types;
  const owner = ts.findAncestor(node.parent, ts.isFunctionLike)!;
  const type = checker.getSignatureFromDeclaration(owner)!.getReturnType();
  return cx.types.isMultipleResults(type) || (type.flags & ts.TypeFlags.Any) !== 0;
}

export function lowerReturn(cx: Lowering, node: ts.ReturnStatement | ts.Expression): void {
  const expression = ts.isReturnStatement(node) ? node.expression : node;
  if (!expression) {
    const isConstructor = ts.isConstructorDeclaration(ts.findAncestor(node, ts.isFunctionLike)!);
    return emitReturn(cx, isConstructor ? [lowerThis(cx, node)] : []);
  }
  const inner = unwrap(expression);
  if (ts.isCallExpression(inner) && inner.expression.getText() === "$multi")
    return emitReturn(cx, cx.ordered([...inner.arguments]));
  const owner = ts.findAncestor(node.parent, ts.isFunctionLike);
  if (ts.isArrayLiteralExpression(inner) && givesItsElements(cx, owner))
    return emitReturn(cx, lowerResults(cx, inner));
  const value = lowerForDeclared(cx, owner, expression);
  if (cx.voidMethod === owner) {
    cx.discard(value);
    return emitReturn(cx, []);
  }
  const isSeveral = cx.types.isMultipleResults(cx.types.at(inner)) && returnsSeveral(cx, node);
  if (!isSeveral) return emitReturn(cx, [value]);
  // Any other expression has kept the results in an array.
  const results = isMultipleResultsCall(cx, expression)
    ? value
    : lua.call(cx.linker.library("table", "unpack"), lua.binary(value, "or", lua.list([])));
  emitReturn(cx, [results], OPEN_RESULT_COUNT);
}
