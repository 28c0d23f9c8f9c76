import ts from "typescript";
import * as lua from "../lua/ast";
import type { Lowering } from "./context";
import { emitJumpScope } from "./jumps";
import { bind } from "./patterns";
import { lowerStatements } from "./statements";

/** See runtime/errors.ts for how a thrown value travels as a message. */
function emitThrow(cx: Lowering, value: lua.Expression): void {
  cx.discard(lua.call("error", cx.helper("errors.thrown", value)));
}

export function lowerThrow(cx: Lowering, node: ts.ThrowStatement): void {
  emitThrow(cx, cx.expression(node.expression));
}

/** Emits `local ok, failure = pcall(function() … end)`. */
function protect(cx: Lowering, lowerInside: () => void): lua.Identifier[] {
  const outcome = [cx.newLocal("ok"), cx.newLocal("failure")];
  cx.emit(lua.local(outcome, lua.call("pcall", lua.closure([], cx.block(lowerInside)))));
  return outcome;
}

/** Emits a protected block, and `afterwards` ahead of any jump out of it. `afterwards` is outside the `try`. */
function guard(
  cx: Lowering,
  node: ts.TryStatement,
  lowerInside: () => void,
  afterwards: (outcome: lua.Identifier[]) => void,
): void {
  emitJumpScope(cx, node, () => {
    const outcome = protect(cx, lowerInside);
    const own = cx.jumpScopes.pop()!;
    afterwards(outcome);
    cx.jumpScopes.push(own);
  });
}

function lowerTryCatch(cx: Lowering, node: ts.TryStatement): void {
  const lowerTryBlock = (): void => lowerStatements(cx, node.tryBlock.statements);
  if (!node.catchClause) return lowerTryBlock();
  const { variableDeclaration, block } = node.catchClause;
  guard(cx, node, lowerTryBlock, ([ok, failure]) => {
    const handler = cx.block(() => {
      if (variableDeclaration) bind(cx, variableDeclaration, cx.helper("errors.caught", failure));
      lowerStatements(cx, block.statements);
    });
    cx.emit(lua.when(lua.not(ok), handler));
  });
}

export function lowerTry(cx: Lowering, node: ts.TryStatement): void {
  const { finallyBlock } = node;
  if (!finallyBlock) return lowerTryCatch(cx, node);
  guard(
    cx,
    node,
    () => lowerTryCatch(cx, node),
    ([ok, failure]) => {
      // The finally block may throw and catch for itself, so the value is taken first.
      const value = cx.temporary(
        lua.binary(lua.not(ok), "and", cx.helper("errors.caught", failure)),
        "thrown",
      );
      lowerStatements(cx, finallyBlock.statements);
      cx.emit(
        lua.when(
          lua.not(ok),
          cx.block(() =>
            cx.discard(lua.call("error", cx.helper("errors.rethrown", value, failure), lua.literal(0))),
          ),
        ),
      );
    },
  );
}
