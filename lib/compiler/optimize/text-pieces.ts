import ts from "typescript";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { textOf } from "../lower/text";
import { Kind, isOnly } from "../lower/types";
import * as lua from "../lua/ast";
import { contains, enclosingFunction, forEachDescendant, isAssignment, someDescendant } from "../syntax";
import { givenValues } from "./flow";

/* Each `text += piece` copies the whole text. A long loop lists the pieces instead, and joins them at its end. */

/** With fewer rounds, the list costs more than it saves. */
const LEAST_ROUNDS = 200;

/** What a limit is known to reach, or 1. */
function sizeOf(cx: Lowering, limit: ts.Expression): number {
  const holder = ts.isIdentifier(limit) ? cx.types.declarationAt(limit) : undefined;
  const given = holder?.getSourceFile() === cx.file ? givenValues(cx, holder) : undefined;
  return Math.max(1, ...(given ?? [limit]).map((each) => Number(constantValue(cx.types, each)) || 1));
}

/** A guess at how often the node runs in one run of the loop. */
function roundsOf(cx: Lowering, node: ts.Node, loop: ts.Node): number {
  const condition = ts.isForStatement(node) ? node.condition : undefined;
  const own = condition && ts.isBinaryExpression(condition) ? sizeOf(cx, condition.right) : 1;
  return node === loop ? own : own * roundsOf(cx, node.parent, loop);
}

function appendOf(cx: Lowering, use: ts.Node): ts.BinaryExpression | undefined {
  const { parent } = use;
  const isAppend =
    isAssignment(parent) &&
    parent.left === use &&
    parent.operatorToken.kind === ts.SyntaxKind.PlusEqualsToken &&
    ts.isExpressionStatement(parent.parent) &&
    isOnly(cx.types.kindsAt(parent.right), Kind.String | Kind.Number);
  return isAppend ? parent : undefined;
}

/** Whether the text is read only after the loop has come to its end, where the pieces are joined. */
function isOnlyAppended(cx: Lowering, text: ts.VariableDeclaration, loop: ts.IterationStatement): boolean {
  const owner = enclosingFunction(loop);
  return (
    owner !== undefined &&
    enclosingFunction(text) === owner &&
    text.end <= loop.pos &&
    cx.types.kindsAt(text.name) === Kind.String &&
    !cx.usage.isCaptured(text) &&
    cx.usage.referencesTo(text).every((use) => !contains(loop, use) || appendOf(cx, use)) &&
    !ts.findAncestor(loop, (each) => (each === owner ? "quit" : ts.isTryStatement(each))) &&
    !someDescendant(loop, (each) => ts.isBreakOrContinueStatement(each) && each.label !== undefined)
  );
}

function longTexts(cx: Lowering, loop: ts.IterationStatement): Set<ts.VariableDeclaration> {
  const texts = new Set<ts.VariableDeclaration>();
  forEachDescendant(loop.statement, (node) => {
    const text = ts.isIdentifier(node) && appendOf(cx, node) ? cx.types.declarationAt(node) : undefined;
    if (!text || !ts.isVariableDeclaration(text) || cx.variables.get(text)?.pieces) return;
    if (roundsOf(cx, node, loop) >= LEAST_ROUNDS && isOnlyAppended(cx, text, loop)) texts.add(text);
  });
  return texts;
}

export function withTextPieces(cx: Lowering, loop: ts.IterationStatement, lower: () => void): void {
  const variables = [...longTexts(cx, loop)].map((text) => {
    const variable = cx.variables.get(text)!;
    const { local } = variable;
    variable.pieces = {
      list: cx.temporary(
        lua.list([textOf(cx, { node: text.name as ts.Identifier, value: local })]),
        `${local.text}_pieces`,
      ),
      count: cx.temporary(lua.literal(1), `${local.text}_count`),
    };
    return variable;
  });
  lower();
  for (const variable of variables) {
    cx.emit(
      lua.assign(variable.local, lua.call(cx.linker.library("table", "concat"), variable.pieces!.list)),
    );
    variable.pieces = undefined;
  }
}

/** Emits `text += piece` for a text that is being listed. Returns false for any other. */
export function emitPiece(cx: Lowering, { left, right }: ts.BinaryExpression): boolean {
  const text = ts.isIdentifier(left) ? cx.types.declarationAt(left) : undefined;
  const pieces = text && cx.variables.get(text)?.pieces;
  if (!pieces) return false;
  const { list, count } = pieces;
  // A piece may throw to a `catch` inside the loop, so it is counted only once it is there.
  const piece = textOf(cx, { node: right, value: cx.expression(right) });
  cx.emit(lua.assign(lua.index(list, lua.offset(count, 1)), piece), lua.assign(count, lua.offset(count, 1)));
  return true;
}
