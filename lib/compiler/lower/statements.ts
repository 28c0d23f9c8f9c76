import ts from "typescript";
import * as lua from "../lua/ast";
import { scriptKindOf } from "../emit/kinds";
import { localMethods } from "../optimize/final-classes";
import { prepareLength } from "../optimize/kept-lengths";
import { boundDeclarations, hasModifier, isTopLevel, someDescendant } from "../syntax";
import { enumValue } from "./constants";
import { emitBranches } from "./branches";
import type { Lowering } from "./context";
import { lowerFunction } from "./functions";
import { prepareIndex } from "./indexes";
import { emitJumpScope, targetOf } from "./jumps";
import { lowerCondition } from "./logic";
import { bind, bindWithoutArray } from "./patterns";
import { initialize, livesInExports, reserve } from "./variables";

export function isErased(statement: ts.Node): boolean {
  if (ts.isFunctionDeclaration(statement) && !statement.body) return true;
  if (ts.isEnumDeclaration(statement) && hasModifier(statement, ts.ModifierFlags.Const)) return true;
  if (
    ts.isModuleDeclaration(statement) &&
    statement.body &&
    ts.isModuleBlock(statement.body) &&
    statement.body.statements.every(isErased)
  )
    return true;
  return (
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isEmptyStatement(statement) ||
    (ts.canHaveModifiers(statement) && hasModifier(statement, ts.ModifierFlags.Ambient))
  );
}

/** The declaration that references lead to, which for an overloaded function is its first signature. */
function referencedDeclaration(cx: Lowering, node: ts.FunctionDeclaration): ts.NamedDeclaration {
  return (node.name && cx.types.declarationAt(node.name)) ?? node;
}

export function isScript(cx: Lowering, statement: ts.Node): statement is ts.ClassDeclaration {
  return (
    ts.isClassDeclaration(statement) &&
    isTopLevel(statement) &&
    !isErased(statement) &&
    scriptKindOf(cx.types, statement) !== undefined
  );
}

/** The variables that the statements declare in their own scope. */
export function declarationsIn(cx: Lowering, statements: readonly ts.Statement[]): ts.NamedDeclaration[] {
  return statements.flatMap((statement): ts.NamedDeclaration[] => {
    if (isErased(statement) || isScript(cx, statement)) return [];
    if (ts.isVariableStatement(statement))
      return statement.declarationList.declarations.flatMap(boundDeclarations);
    if (ts.isFunctionDeclaration(statement)) return [referencedDeclaration(cx, statement)];
    return ts.isClassDeclaration(statement) ||
      ts.isEnumDeclaration(statement) ||
      ts.isExportAssignment(statement)
      ? [statement]
      : [];
  });
}

export function hoistFunctions(cx: Lowering, statements: readonly ts.Statement[]): void {
  for (const node of statements)
    if (ts.isFunctionDeclaration(node) && !isErased(node))
      cx.at(node, () => initialize(cx, referencedDeclaration(cx, node), lowerFunction(cx, node)));
}

export function lowerInOrder(cx: Lowering, statements: readonly ts.Statement[]): void {
  for (const node of statements)
    if (!ts.isFunctionDeclaration(node) && !isErased(node) && !isScript(cx, node)) cx.statement(node);
}

/** Lowers the statements of one scope into the current Lua block; mLua shows no bare `do` block. */
export function lowerStatements(cx: Lowering, statements: readonly ts.Statement[]): void {
  const variables = [
    ...declarationsIn(cx, statements),
    ...statements.flatMap((each) => localMethods(cx, each)),
  ]
    .filter((declaration) => !livesInExports(cx, declaration))
    .map((declaration) => Object.assign(reserve(cx, declaration), { isPending: true }));
  const body = cx.capture(() => {
    hoistFunctions(cx, statements);
    lowerInOrder(cx, statements);
  });
  for (const { local, isHoisted } of variables) if (isHoisted) cx.emit(lua.local(local));
  cx.emit(...body.statements);
}

export function lowerDeclarations(cx: Lowering, list: ts.VariableDeclarationList): void {
  if (!(list.flags & ts.NodeFlags.BlockScoped)) cx.refuse(list, "var");
  if (list.flags & ts.NodeFlags.Using)
    cx.refuse(list, "unsupported-syntax", "using", "Release the resource in a finally block.");
  for (const declaration of list.declarations) {
    const { name, initializer } = declaration;
    if (!initializer) initialize(cx, declaration);
    else if (!bindWithoutArray(cx, name, initializer)) bind(cx, declaration, cx.expression(initializer));
    prepareIndex(cx, declaration);
    prepareLength(cx, declaration);
  }
}

/** A long chain of `else if` is lowered in a loop, so that it takes no stack. */
export function lowerIf(cx: Lowering, node: ts.IfStatement): void {
  const chain = [node];
  for (let next = node.elseStatement; next && ts.isIfStatement(next); next = next.elseStatement)
    chain.push(next);
  const lowerBranch = (branch?: ts.Statement): lua.Statement[] =>
    branch ? cx.block(() => cx.statement(branch)) : [];
  const arms = chain.map((link) => ({
    node: link,
    test: cx.at(link, () => cx.capture(() => lowerCondition(cx, link.expression))),
    body: lowerBranch(link.thenStatement),
  }));
  emitBranches(cx, arms, lowerBranch(chain.at(-1)!.elseStatement));
}

export function lowerLabeled(cx: Lowering, node: ts.LabeledStatement): void {
  const isTarget = someDescendant(node, (each) => ts.isBreakStatement(each) && targetOf(each) === node);
  if (!isTarget) return cx.statement(node.statement);
  emitJumpScope(cx, node, () => cx.emit(lua.once(cx.block(() => cx.statement(node.statement)))));
}

export function lowerEnum(cx: Lowering, node: ts.EnumDeclaration): void {
  if (cx.types.declarationAt(node.name) !== node)
    cx.refuse(node, "unsupported-syntax", "An enum in two parts", "List its members in one place.");
  const fields = node.members.flatMap((member): [lua.Expression, lua.Expression][] => {
    const value = enumValue(cx.types, member);
    if (value === undefined)
      cx.refuse(member, "unsupported-syntax", "A computed enum member", "Give it a constant value.");
    const name = lua.literal(cx.types.symbolAt(member.name)!.name);
    const forward: [lua.Expression, lua.Expression] = [name, lua.literal(value ?? 0)];
    return typeof value === "number" ? [forward, [lua.literal(String(value)), name]] : [forward];
  });
  initialize(cx, node, lua.record(fields));
}
