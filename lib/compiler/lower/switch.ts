import ts from "typescript";
import * as lua from "../lua/ast";
import { someDescendant } from "../syntax";
import { emitBranches } from "./branches";
import type { Lowering } from "./context";
import { emitJumpScope, targetOf } from "./jumps";
import { isQuiet, prepare } from "./order";
import { declarationsIn, hoistFunctions, lowerInOrder } from "./statements";
import { reserve } from "./variables";

/** Neighbouring clauses that share one body. */
interface Branch {
  tests: ts.Expression[];
  isDefault: boolean;
  statements: readonly ts.Statement[];
}

function branchesOf(node: ts.SwitchStatement): Branch[] {
  const branches: Branch[] = [];
  for (const clause of node.caseBlock.clauses) {
    if (branches.at(-1)?.statements.length !== 0)
      branches.push({ tests: [], isDefault: false, statements: [] });
    const branch = branches.at(-1)!;
    if (ts.isCaseClause(clause)) branch.tests.push(clause.expression);
    else branch.isDefault = true;
    branch.statements = clause.statements;
  }
  return branches;
}

function lastOf(statements: readonly ts.Statement[]): ts.Statement | undefined {
  const last = statements.at(-1);
  return last && ts.isBlock(last) ? lastOf(last.statements) : last;
}

function alwaysLeaves(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return alwaysLeaves(lastOf([statement]));
  if (ts.isIfStatement(statement))
    return alwaysLeaves(statement.thenStatement) && alwaysLeaves(statement.elseStatement);
  return (
    ts.isBreakOrContinueStatement(statement) ||
    ts.isReturnStatement(statement) ||
    ts.isThrowStatement(statement)
  );
}

function lowerMatch(cx: Lowering, subject: lua.Expression, tests: ts.Expression[]): lua.Expression {
  const [first, ...others] = tests.map((test) =>
    cx.capture(() => lua.binary(subject, "==", cx.expression(test))),
  );
  cx.emit(...first.statements);
  if (others.every(({ statements }) => statements.length === 0))
    return lua.chain(
      "or",
      [first, ...others].map(({ result }) => result),
    );
  const matched = cx.temporary(first.result, "matched");
  for (const { statements, result } of others)
    cx.emit(lua.when(lua.not(matched), [...statements, lua.assign(matched, result)]));
  return matched;
}

/** Emits an if-chain that runs `take` for the first branch that matches, or else for the default. */
function choose(
  cx: Lowering,
  subject: lua.Expression,
  branches: Branch[],
  take: (branch: Branch) => void,
): void {
  const fallback = branches.find(({ isDefault }) => isDefault);
  const last = branches.at(-1) === fallback ? fallback : undefined;
  const arms = branches
    .filter((branch) => branch.tests.length > 0 && branch !== last)
    .map((branch) => ({
      node: branch.tests[0],
      test: cx.capture(() => lowerMatch(cx, subject, branch.tests)),
      body: cx.block(() => take(branch)),
    }));
  const otherwise = cx.block(() => {
    // The labels beside a default at the end decide nothing, but are still evaluated.
    const match = last?.tests.length ? prepare(cx, () => lowerMatch(cx, subject, last.tests)) : undefined;
    if (match && !isQuiet(cx, match)) cx.discard(cx.ordered([match])[0]);
    if (fallback) take(fallback);
  });
  if (arms.length > 0) emitBranches(cx, arms, otherwise);
  else cx.emit(lua.when(lua.literal(true), otherwise));
}

export function lowerSwitch(cx: Lowering, node: ts.SwitchStatement): void {
  const subject = cx.pin(cx.expression(node.expression));
  const branches = branchesOf(node);
  // The clauses share one scope, but each becomes a Lua block.
  const all = branches.flatMap(({ statements }) => statements);
  for (const declaration of declarationsIn(cx, all)) {
    const variable = Object.assign(reserve(cx, declaration), { isPending: true, isHoisted: true });
    cx.emit(lua.local(variable.local));
  }
  hoistFunctions(cx, all);

  const fallsThrough = branches.slice(0, -1).some(({ statements }) => !alwaysLeaves(lastOf(statements)));
  const finalStatements: (ts.Node | undefined)[] = branches.map(({ statements }) => lastOf(statements));
  const breaksEarly = someDescendant(
    node,
    (each) => ts.isBreakStatement(each) && targetOf(each) === node && !finalStatements.includes(each),
  );
  const lowerBranches = (): void =>
    choose(cx, subject, branches, ({ statements }) => lowerInOrder(cx, statements));
  if (!fallsThrough && !breaksEarly) return lowerBranches();

  const lowerFromEntry = (): void => {
    const entry = cx.temporary(lua.literal(branches.length), "entry");
    choose(cx, subject, branches, (branch) =>
      cx.emit(lua.assign(entry, lua.literal(branches.indexOf(branch)))),
    );
    branches.forEach(({ statements }, at) =>
      cx.emit(
        lua.when(
          lua.binary(entry, "<=", lua.literal(at)),
          cx.block(() => lowerInOrder(cx, statements)),
        ),
      ),
    );
  };
  emitJumpScope(cx, node, () => cx.emit(lua.once(cx.block(fallsThrough ? lowerFromEntry : lowerBranches))));
}
