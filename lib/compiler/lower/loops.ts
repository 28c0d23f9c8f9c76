import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { emitOverObjectValues, lowerDirectForOf } from "../optimize/for-of";
import { boundDeclarations, unwrap } from "../syntax";
import { objectOfValues } from "./arrays";
import type { Lowering } from "./context";
import { lowerCountingLoop, lowerRangeLoop } from "./counting";
import { emitJumpScope } from "./jumps";
import { lowerCondition } from "./logic";
import { bind, bindEach } from "./patterns";
import { lowerDeclarations } from "./statements";
import { Kind } from "./types";
import { reserve } from "./variables";

function breakUnless(condition: lua.Expression): lua.Statement {
  return lua.when(lua.not(condition), [lua.breaks()]);
}

/** `advance` runs at the end of each round, and before each `continue`. */
function emitWhile(
  cx: Lowering,
  node: ts.IterationStatement,
  condition: ts.Expression | undefined,
  advance?: () => void,
  begin?: () => void,
): void {
  const build = (): void =>
    cx.names.within(() => {
      const test = cx.capture(() => (condition ? lowerCondition(cx, condition) : lua.literal(true)));
      const body = cx.block(() => {
        begin?.();
        cx.statement(node.statement);
        advance?.();
      });
      if (test.statements.length === 0) cx.emit(lua.loop(test.result, body));
      else cx.emit(lua.loop(lua.literal(true), [...test.statements, breakUnless(test.result), ...body]));
    });
  emitJumpScope(cx, node, build, advance);
}

export function lowerWhile(cx: Lowering, node: ts.WhileStatement): void {
  emitWhile(cx, node, node.expression);
}

export function lowerDoWhile(cx: Lowering, node: ts.DoStatement): void {
  emitWhile(cx, node, undefined, () =>
    cx.at(node.expression, () => cx.emit(breakUnless(lowerCondition(cx, node.expression)))),
  );
}

export function lowerFor(cx: Lowering, node: ts.ForStatement): void {
  if (lowerCountingLoop(cx, node)) return;
  const { initializer, condition, incrementor } = node;
  const list = initializer && ts.isVariableDeclarationList(initializer) ? initializer : undefined;
  if (list) lowerDeclarations(cx, list);
  else if (initializer) cx.discard(cx.expression(initializer as ts.Expression));

  const captured = (list?.declarations.flatMap(boundDeclarations) ?? []).filter((each) =>
    cx.usage.isCaptured(each),
  );
  const advance = (): void => {
    if (incrementor) cx.at(incrementor, () => cx.discard(cx.expression(incrementor)));
  };
  if (captured.length > 0) emitCopyingFor(cx, node, captured, advance);
  else emitWhile(cx, node, condition, advance);
}

/** A closure keeps the variables of its own round, so each round works on copies and hands them on. */
function emitCopyingFor(
  cx: Lowering,
  node: ts.ForStatement,
  captured: ts.NamedDeclaration[],
  advance: () => void,
): void {
  const carried = captured.map((each) => cx.temporary(cx.variables.get(each)!.local, "carried"));
  const hasBegun = cx.temporary(lua.literal(false), "has_begun");
  let copies: lua.Identifier[] = [];
  const begin = (): void => {
    copies = captured.map((declaration) => reserve(cx, declaration).local);
    copies.forEach((copy, at) => cx.emit(lua.local(copy, carried[at])));
    cx.emit(lua.when(hasBegun, cx.block(advance)), lua.assign(hasBegun, lua.literal(true)));
    if (node.condition) cx.emit(breakUnless(lowerCondition(cx, node.condition)));
  };
  const handOn = (): void => copies.forEach((copy, at) => cx.emit(lua.assign(carried[at], copy)));
  emitWhile(cx, node, undefined, handOn, begin);
}

type ForEach = ts.ForOfStatement | ts.ForInStatement;

export function targetOfLoop({ initializer }: ForEach, cx: Lowering): ts.VariableDeclaration | ts.Expression {
  if (!ts.isVariableDeclarationList(initializer)) return initializer;
  if (!(initializer.flags & ts.NodeFlags.BlockScoped)) cx.refuse(initializer, "var");
  return initializer.declarations[0];
}

/** Emits `for <names> in <iterator>`; `bindNames` emits what comes before the body and returns the names. */
export function emitForIn(
  cx: Lowering,
  node: ForEach,
  iterator: lua.Expression,
  bindNames: () => lua.Identifier[],
): void {
  emitJumpScope(cx, node, () => {
    let names: lua.Identifier[] = [];
    const body = cx.block(() => {
      names = bindNames();
      cx.statement(node.statement);
    });
    cx.emit(tstl.createForInStatement(lua.block(body), names, [iterator]));
  });
}

export function bindItem(cx: Lowering, node: ForEach): lua.Identifier {
  const target = targetOfLoop(node, cx);
  if (
    ts.isVariableDeclaration(target) &&
    ts.isIdentifier(target.name) &&
    cx.usage.writesTo(target).length === 0
  )
    return reserve(cx, target).local;
  const item = cx.newLocal("item");
  bind(cx, target, item);
  return item;
}

function emitOverValues(cx: Lowering, node: ForEach, iterator: lua.Expression): void {
  emitForIn(cx, node, iterator, () => [cx.newLocal("_"), bindItem(cx, node)]);
}

/** Loops over `pairs(…)`, `string.gmatch(…)` or a LuaTable. */
function lowerLuaLoop(cx: Lowering, node: ts.ForOfStatement, marker: ts.Symbol): void {
  const kind = (cx.types.checker.getTypeOfSymbol(marker) as ts.StringLiteralType).value;
  const source = cx.expression(node.expression);
  const target = targetOfLoop(node, cx);
  const pattern = ts.isVariableDeclaration(target) ? target.name : target;
  const givesSeveral = kind === "Pairs" || cx.types.isMultipleResults(cx.types.at(pattern));
  emitForIn(cx, node, kind === "Iterable" ? source : lua.call("pairs", source), () => {
    if (!givesSeveral) return [bindItem(cx, node)];
    let names: lua.Identifier[] = [];
    if (!bindEach(cx, pattern, (count) => (names = Array.from({ length: count }, () => cx.newLocal("item")))))
      cx.refuse(pattern, "multiple-results");
    return names;
  });
}

export function lowerForOf(cx: Lowering, node: ts.ForOfStatement): void {
  const source = unwrap(node.expression);
  if (ts.isCallExpression(source) && source.expression.getText() === "$range")
    return lowerRangeLoop(cx, node, source);
  const marker = cx.types.at(node.expression).getProperty("__tstlIterable");
  if (marker) return lowerLuaLoop(cx, node, marker);
  const listed = objectOfValues(cx, source);
  if (listed) return emitOverObjectValues(cx, node, listed);
  if (lowerDirectForOf(cx, node)) return;
  const value = cx.expression(node.expression);
  const isArray = cx.types.kindsAt(node.expression) === Kind.Array;
  emitOverValues(cx, node, isArray ? lua.call("ipairs", value) : cx.helper("iteration.steps", value));
}

export function lowerForIn(cx: Lowering, node: ts.ForInStatement): void {
  emitOverValues(cx, node, cx.helper("object.keySteps", cx.expression(node.expression)));
}
