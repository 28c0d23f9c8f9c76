import ts from "typescript";
import * as tstl from "typescript-to-lua";
import type { Lowering } from "../lower/context";
import { lowerCondition, truthOf } from "../lower/logic";
import { bind } from "../lower/patterns";
import { declarationsIn, lowerStatements } from "../lower/statements";
import { adopt } from "../lower/variables";
import * as lua from "../lua/ast";
import { enclosingFunction, hasModifier, someDescendant, unwrap } from "../syntax";
import { namedFunction } from "./standard-call";

/* A callback whose body is written where it would be called, or a named function that is called there directly. */

export interface Callback {
  code: ts.FunctionLikeDeclaration;
  /** Set for a function that is given by its name. */
  name?: ts.Expression;
}

/** What a callback returns: an expression that is not lowered yet, or the call of a named function. */
export interface Result {
  node?: ts.Expression;
  type: ts.Type;
  lower(): lua.Expression;
}

function returnsFrom(statement: ts.Node): boolean {
  const owner = enclosingFunction(statement);
  return someDescendant(statement, (node) => ts.isReturnStatement(node) && enclosingFunction(node) === owner);
}

function statementsOf(branch: ts.Statement | undefined): readonly ts.Statement[] {
  if (!branch) return [];
  return ts.isBlock(branch) ? branch.statements : [branch];
}

/** Whether each `return` is the last thing on its path through some `if`s, so that it needs no jump. */
function returnsLast(cx: Lowering, statements: readonly ts.Statement[], needsValue: boolean): boolean {
  const at = statements.findIndex(returnsFrom);
  if (at < 0) return !needsValue;
  const [statement, rest] = [statements[at], statements.slice(at + 1)];
  // The statements after an `if` become a block of their own.
  const isUsedEarly = (each: ts.NamedDeclaration): boolean =>
    cx.usage.referencesTo(each).some((use) => use.end <= statement.end);
  if (declarationsIn(cx, rest).some(isUsedEarly)) return false;
  if (ts.isReturnStatement(statement)) return !needsValue || statement.expression !== undefined;
  if (!ts.isIfStatement(statement)) return false;
  const [then, otherwise] = [statement.thenStatement, statement.elseStatement].map(statementsOf);
  const goesOn = rest.length === 0 || ts.isReturnStatement(then.at(-1) ?? statement);
  const isSplit = otherwise.length > 0 && rest.length > 0;
  return (
    goesOn &&
    !isSplit &&
    returnsLast(cx, then, needsValue) &&
    returnsLast(cx, [...otherwise, ...rest], needsValue)
  );
}

export function callbackOf(cx: Lowering, argument: ts.Expression, needsValue: boolean): Callback | undefined {
  const node = unwrap(argument);
  const code = ts.isArrowFunction(node) ? node : namedFunction(cx, node);
  if (!code || ts.hasRestParameter(code) || hasModifier(code, ts.ModifierFlags.Async)) return undefined;
  if (code !== node) return code.parameters[0]?.name.getText() === "this" ? undefined : { code, name: node };
  const isPlain = !code.parameters.some(({ initializer }) => initializer);
  return isPlain && (!ts.isBlock(code.body!) || returnsLast(cx, code.body.statements, needsValue))
    ? { code }
    : undefined;
}

/** What to call a local that stands for the parameter. */
export function parameterName({ code, name }: Callback, position: number, otherwise: string): string {
  const parameter = name ? undefined : code.parameters[position]?.name;
  return parameter && ts.isIdentifier(parameter) && !parameter.text.startsWith("_")
    ? parameter.text
    : otherwise;
}

export function isParameterUsed(cx: Lowering, { code, name }: Callback, position: number): boolean {
  const parameter = code.parameters.at(position);
  if (!parameter || name || !ts.isIdentifier(parameter.name)) return parameter !== undefined;
  return cx.usage.referencesTo(parameter).length > 0;
}

/** A parameter that is never assigned needs no local of its own. */
function give(cx: Lowering, parameter: ts.ParameterDeclaration, value: lua.Expression): void {
  const isShifted = lua.isBinary(value, "-") && tstl.isNumericLiteral(value.right) && value.right.value === 1;
  const local = isShifted ? value.left : value;
  const isAlias =
    ts.isIdentifier(parameter.name) &&
    tstl.isIdentifier(local) &&
    cx.usage.writesTo(parameter).length === 0 &&
    !(cx.changing.has(local) && cx.usage.isCaptured(parameter));
  if (isAlias) adopt(cx, parameter, { local, isShifted });
  else bind(cx, parameter, value);
}

function emitUpToReturn(
  cx: Lowering,
  statements: readonly ts.Statement[],
  use: (result: ts.Expression) => void,
): void {
  const at = statements.findIndex(returnsFrom);
  lowerStatements(cx, at < 0 ? statements : statements.slice(0, at));
  if (at < 0) return;
  const statement = statements[at] as ts.ReturnStatement | ts.IfStatement;
  cx.at(statement, () => {
    if (ts.isReturnStatement(statement)) return statement.expression && use(statement.expression);
    const condition = lowerCondition(cx, statement.expression);
    const [then, otherwise] = [
      statementsOf(statement.thenStatement),
      [...statementsOf(statement.elseStatement), ...statements.slice(at + 1)],
    ].map((branch) => cx.block(() => emitUpToReturn(cx, branch, use)));
    cx.emit(then.length > 0 ? lua.when(condition, then, otherwise) : lua.when(lua.not(condition), otherwise));
  });
}

export function returnTypeOf(cx: Lowering, { code }: Callback): ts.Type {
  return cx.types.checker.getSignatureFromDeclaration(code)!.getReturnType();
}

/** Whether `emitCallback` gives just one result, in the block where it was called. */
export function hasOneResult({ code: { body }, name }: Callback): boolean {
  return name !== undefined || !ts.isBlock(body!) || ts.isReturnStatement(body.statements.find(returnsFrom)!);
}

/**
 * Emits the callback's work, and `use` at each place where it returns a value. Each argument is a literal, a
 * local that nothing else assigns meanwhile, or such a local minus 1.
 */
export function emitCallback(
  cx: Lowering,
  callback: Callback,
  args: lua.Expression[],
  use: (result: Result) => void,
): void {
  const { code, name } = callback;
  const given = code.parameters.map((_, at) => args[at] ?? lua.nil());
  if (name)
    return use({ type: returnTypeOf(cx, callback), lower: () => lua.call(cx.expression(name), ...given) });
  code.parameters.forEach(
    (parameter, at) => isParameterUsed(cx, callback, at) && give(cx, parameter, given[at]),
  );
  const useNode = (node: ts.Expression): void =>
    use({ node, type: cx.types.at(node), lower: () => cx.expression(node) });
  if (ts.isBlock(code.body!)) emitUpToReturn(cx, code.body.statements, useNode);
  else cx.at(code.body!, () => useNode(code.body as ts.Expression));
}

/** The callback's result as one expression: its value, or with `conditionOf` its truth. */
export function lowerCallback(
  cx: Lowering,
  callback: Callback,
  args: lua.Expression[],
  lower: (cx: Lowering, result: Result) => lua.Expression = (_, result) => result.lower(),
): lua.Expression {
  const local = hasOneResult(callback) ? undefined : cx.temporary(undefined, "result");
  let value: lua.Expression | undefined = local;
  emitCallback(cx, callback, args, (result) => {
    if (local) cx.emit(lua.assign(local, lower(cx, result)));
    else value = lower(cx, result);
  });
  return value!;
}

export function conditionOf(cx: Lowering, { node, type, lower }: Result): lua.Expression {
  return node ? lowerCondition(cx, node) : truthOf(cx, lower(), cx.types.kindsOf(type));
}
