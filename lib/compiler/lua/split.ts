import * as lua from "typescript-to-lua";
import { assign, index, isCall, isLiteral, list, literal, local as declare, name } from "./ast";
import type { Expression, Statement } from "./ast";
import type { Comments } from "./lines";
import { printBody, printExpression } from "./print";
import { asDeclaration, isLocal, mentionsIn, newLocal, resolveLocals, type Local } from "./tidy/locals";
import { declaredBy, forEachNode, forEachOperand, mapOperands } from "./walk";

/** The longest method seen in a real world has 646 lines. */
const MOST_LINES = 620;
/** So that long lines cannot make one method too large for a file. */
const BYTES_PER_LINE = 150;
/** A table that is longer is filled entry by entry. */
const LONGEST_TABLE = 300;

/** The table through which the parts of a module reach each other's locals. */
export const SHARED = "shared";

function sizeOf(text: string): number {
  return Math.max(text.split("\n").length, Buffer.byteLength(text) / BYTES_PER_LINE);
}

function printedSize(statements: Statement[], comments: Comments): number {
  const lines = printBody(lua.createBlock(statements), 0, comments);
  return sizeOf(lines.map(({ text }) => text).join("\n"));
}

export function isTooLong(body: lua.Block, comments: Comments): boolean {
  return printedSize(body.statements, comments) > MOST_LINES;
}

/** Turns a statement with a long table in it into short ones, which evaluate everything in the same order. */
export function withShortTables(statement: Statement, comments: Comments): Statement[] {
  const statements: Statement[] = [];
  const isLong = (node: Expression): boolean => sizeOf(printExpression(node, comments)) > LONGEST_TABLE;
  const keep = (value: Expression, local = newLocal("entries")): Local => {
    statements.push({ ...declare(local, value), line: statement.line });
    return local;
  };
  const pin = (value: Expression): Expression =>
    isLiteral(value) || (lua.isIdentifier(value) && !(isLocal(value) && value.writes > 0))
      ? value
      : keep(value, newLocal("value"));
  const fill = (table: Local, { fields }: lua.TableExpression): Local => {
    let count = 0;
    for (const { key, value } of fields) {
      const target = index(table, key ? pin(key) : literal(++count));
      const entry = assign(target, shorten(value));
      statements.push({ ...entry, line: key?.line ?? statement.line });
    }
    return table;
  };
  const shortenOperands = (node: lua.Node): void => {
    const long: boolean[] = [];
    forEachOperand(node, (operand) => long.push(isLong(operand)));
    let at = 0;
    mapOperands(node, (operand) => (at++ <= long.lastIndexOf(true) ? pin(shorten(operand)) : operand));
  };
  const shorten = (node: Expression): Expression => {
    if (lua.isTableExpression(node) && isLong(node)) return fill(keep(list([])), node);
    if (isCall(node) || lua.isTableIndexExpression(node)) shortenOperands(node);
    return node;
  };

  const { local, value } = asDeclaration(statement) ?? {};
  if (value && lua.isTableExpression(value) && isLong(value)) fill(keep(list([]), local), value);
  else {
    if (lua.isExpressionStatement(statement)) shorten(statement.expression);
    else if (value) (statement as lua.VariableDeclarationStatement).right![0] = shorten(value);
    else if (lua.isAssignmentStatement(statement) && statement.left.length === 1) shortenOperands(statement);
    statements.push(statement);
  }
  return statements;
}

function usesSelf(statement: Statement): boolean {
  let found = false;
  forEachNode(statement, (node) => (found ||= lua.isIdentifier(node) && node.text === "self"));
  return found;
}

function localsOf(statement: Statement): Local[] {
  return lua.isVariableDeclarationStatement(statement) ? (declaredBy(statement) as Local[]) : [];
}

/** Fills parts in order. What uses `self` stays in the first method, since a part may go to another Logic. */
function partition(
  statements: Statement[],
  comments: Comments,
  callPart: (part: number) => Statement,
): Statement[][] {
  const topLevel = new Set(statements.flatMap(localsOf));
  const methods: Statement[][] = [[]];
  let room = 0;
  let touched = new Set<Local>();
  for (const statement of statements) {
    if (usesSelf(statement)) {
      methods[0].push(statement);
      room = 0;
      continue;
    }
    // Each local may take a line to enter or leave the part, and a blank line may come first.
    const locals = new Set([
      ...localsOf(statement),
      ...mentionsIn(statement).filter((each) => topLevel.has(each)),
    ]);
    const size = printedSize([statement], comments) + 1;
    const cost = (): number => size + [...locals].filter((each) => !touched.has(each)).length;
    if (cost() > room) {
      methods[0].push(callPart(methods.push([]) - 1));
      [room, touched] = [MOST_LINES, new Set()];
    }
    room -= cost();
    for (const each of locals) touched.add(each);
    methods.at(-1)!.push(statement);
  }
  return methods;
}

/**
 * Splits a module's body into a first method and the parts that it calls. A local that several of them use goes
 * through the shared table: it lives there if it is assigned again, and else each part takes a copy.
 */
export function splitBody(
  body: lua.Block,
  comments: Comments,
  callPart: (part: number) => Statement,
): lua.Block[] {
  const methods = partition(body.statements, comments, callPart);
  const declared = methods.map((statements) => new Set(statements.flatMap(localsOf)));
  const borrowed = methods.map((statements, at) =>
    [...new Set(statements.flatMap(mentionsIn))].filter((local) =>
      declared.some((own, owner) => owner !== at && own.has(local)),
    ),
  );
  const crossing = new Set(borrowed.flat());
  const slotOf = ({ text }: Local): lua.TableIndexExpression => index(name(SHARED), text);
  const isCopied = (local: Local): boolean => local.writes === 0;

  return methods.map((own, at) => {
    const copies = at === 0 ? [] : borrowed[at].filter(isCopied);
    const moved = new Set(
      [...borrowed[at], ...declared[at]].filter(
        (local) => crossing.has(local) && (!isCopied(local) || (at === 0 && !declared[0].has(local))),
      ),
    );
    const statements = own.flatMap((statement) => {
      const given = localsOf(statement).filter((local) => crossing.has(local));
      useSlots(statement, moved, slotOf);
      return [statement, ...given.map((local) => assign(slotOf(local), local))];
    });
    const head = copies.map((local) => declare(local, slotOf(local)));
    if (at === 0) statements.splice(1, 0, declare(name(SHARED), list([])));
    return resolveLocals(lua.createBlock([...head, ...statements]), [])[0];
  });
}

function useSlots(
  statement: Statement,
  moved: Set<Local>,
  slotOf: (local: Local) => lua.TableIndexExpression,
): void {
  const replace = <T extends Expression>(node: T): T | lua.TableIndexExpression =>
    isLocal(node) && moved.has(node) ? slotOf(node) : node;
  forEachNode(statement, (node) => {
    mapOperands(node, replace);
    if (lua.isAssignmentStatement(node)) node.left = node.left.map(replace);
  });
}
