import * as lua from "typescript-to-lua";
import { assign, binary, index, isBinary, isLiteral, local as declare, not, returns } from "../ast";
import type { Expression, Statement } from "../ast";
import { blocksOf } from "../walk";
import {
  Effect,
  canStandAt,
  effectOf,
  firstUse,
  isOneValue,
  substitute,
  type GetterTest,
} from "./evaluation";
import {
  asAssignment,
  asDeclaration,
  isLocal,
  isTemporary,
  mentionsIn,
  replaceLocal,
  type Local,
} from "./locals";

/** How far back a declaration is looked for. */
const REACH = 12;

/** The last statement of every way through the `if`, with its block. Undefined if one way has none. */
function endsOf(statement: Statement | undefined): lua.Block[] | undefined {
  if (!statement || !lua.isIfStatement(statement) || !statement.elseBlock) return undefined;
  return blocksOf(statement).flatMap((block) => endsOf(block.statements.at(-1)) ?? [block]);
}

/** Whether the first thing that the expression does is to index the local. */
function startsByIndexing(node: Expression, local: Expression): boolean {
  if (lua.isBinaryExpression(node)) return startsByIndexing(node.left, local);
  if (lua.isCallExpression(node)) return startsByIndexing(node.expression, local);
  const owner = lua.isTableIndexExpression(node)
    ? node.table
    : (node as lua.MethodCallExpression).prefixExpression;
  return owner !== undefined && (owner === local || startsByIndexing(owner, local));
}

/**
 * Removes the temporaries of one block that an expression can replace. Each rule looks at a statement and those
 * kept before it, and gives what takes its place, or nothing if it does not apply.
 */
export class TemporaryRemover {
  private kept: Statement[] = [];
  /** Calls whose temporary cut them to one result, so that they must not become a `return`. */
  private readonly cutCalls = new Set<Expression>();

  constructor(private readonly mayBeGetter: GetterTest) {}

  tidy(block: lua.Block): void {
    this.kept = [];
    for (const statement of block.statements) this.add(statement);
    this.kept.forEach((statement, at) => this.dropNilBranch(statement, this.kept[at - 1]));
    block.statements = this.kept;
  }

  private add(first: Statement): void {
    let statement = first;
    for (;;) {
      const next =
        this.inlined(statement) ??
        this.guarded(statement) ??
        this.chained(statement) ??
        this.movedIntoBranches(statement) ??
        this.renamed(statement);
      if (!next) break;
      statement = next;
    }
    const { local, value } = asDeclaration(statement) ?? {};
    const isUnused = isTemporary(local) && local.reads + local.writes === 0;
    if (!isUnused || (value && !isLiteral(value))) this.kept.push(statement);
  }

  /** The temporary that the statement before declares, if it keeps its first value. */
  private lastTemporary(reads: number): { local: Local; value: Expression } | undefined {
    const { local, value } = asDeclaration(this.kept.at(-1)) ?? {};
    return isTemporary(local) && value && local.reads === reads && local.writes === 0
      ? { local, value }
      : undefined;
  }

  /** `local t = a.b; f(t)` is `f(a.b)`. */
  private inlined(statement: Statement): Statement | undefined {
    const { local, value } = this.lastTemporary(1) ?? {};
    const use = local && firstUse(statement, local, this.mayBeGetter);
    if (!use || !value || !canStandAt(use, local, value, effectOf(value, this.mayBeGetter))) return undefined;
    if (!isOneValue(value)) this.cutCalls.add(value);
    substitute(use.parent, local, value);
    // An error in the value belongs to the value's line.
    const { line } = this.kept.pop()!;
    return Object.assign(statement, { line: Math.min(line ?? Infinity, statement.line ?? 0) });
  }

  /** `local t = a.b; f(t and t.c)` is `f(a.b and a.b.c)`. The engine's properties, in capitals, cost too much to read twice. */
  private guarded(statement: Statement): Statement | undefined {
    const { local, value } = this.lastTemporary(2) ?? {};
    if (!local || !value || !lua.isTableIndexExpression(value)) return undefined;
    const { table, index: key } = value;
    if (!isLocal(table) || !lua.isStringLiteral(key) || !/^[a-z]/.test(key.value)) return undefined;
    const use = firstUse(statement, local, this.mayBeGetter);
    if (!use || this.mayBeGetter(key) || !canStandAt(use, local, value, Effect.Reads)) return undefined;
    const guard = use.parent as Expression;
    if (!isBinary(guard, "and") || guard.left !== local || !startsByIndexing(guard.right, local))
      return undefined;
    replaceLocal(guard, local, () => index(table, key));
    table.reads++;
    this.kept.pop();
    return statement;
  }

  /** `local t; if a ~= nil then t = a.b end` is `local t = a and a.b`: indexing `false` would have failed. */
  private chained(statement: Statement): Statement | undefined {
    if (!lua.isIfStatement(statement) || statement.elseBlock) return undefined;
    const { condition, ifBlock, line } = statement;
    const declared = asDeclaration(this.kept.at(-1));
    const { local, value } = asAssignment(ifBlock.statements[0]) ?? {};
    if (!isTemporary(local) || declared?.local !== local || declared.value || ifBlock.statements.length > 1)
      return undefined;
    if (!isBinary(condition, "~=") || !lua.isNilLiteral(condition.right)) return undefined;
    if (!startsByIndexing(value!, condition.left) || mentionsIn(value!).includes(local)) return undefined;
    this.kept.pop();
    local.writes--;
    return { ...declare(local, binary(condition.left, "and", value!)), line };
  }

  /** What the statement does with a temporary, if it only hands it on. */
  private handOver(statement: Statement): [Expression, (value: Expression) => Statement] | undefined {
    if (lua.isReturnStatement(statement) && statement.expressions.length === 1)
      return [statement.expressions[0], returns];
    if (!lua.isAssignmentStatement(statement) || statement.left.length > 1) return undefined;
    const [target] = statement.left;
    if (lua.isIdentifier(target)) return [statement.right[0], (value) => assign(target, value)];
    const { table, index: key } = target;
    const isFixed =
      lua.isIdentifier(table) && isLiteral(key) && effectOf(table, this.mayBeGetter) === Effect.None;
    return isFixed ? [statement.right[0], (value) => assign(index(table, key), value)] : undefined;
  }

  /** `local t; if c then t = a else t = b end; return t` is `if c then return a else return b end`. */
  private movedIntoBranches(statement: Statement): Statement | undefined {
    const ends = endsOf(this.kept.at(-1));
    const [local, finish] = (ends && this.handOver(statement)) ?? [];
    if (!ends || !isTemporary(local) || local.reads !== 1 || local.writes !== ends.length) return undefined;
    const values = ends.map(({ statements }) => asAssignment(statements.at(-1)));
    if (asDeclaration(this.kept.at(-2))?.local !== local || asDeclaration(this.kept.at(-2))!.value)
      return undefined;
    if (values.some((each) => each?.local !== local || this.cutCalls.has(each.value))) return undefined;
    ends.forEach(({ statements }, at) =>
      statements.push({ ...finish!(values[at]!.value), line: statements.pop()!.line }),
    );
    // The target now stands in every branch.
    const [target] = lua.isAssignmentStatement(statement) ? statement.left : [];
    if (isLocal(target)) target.writes += ends.length - 1;
    else if (target) for (const owner of mentionsIn(target)) owner.reads += ends.length - 1;
    return this.kept.splice(-2)[1];
  }

  /** `local t = …; <statements that fill t>; local name = t` declares `name` in the first place. */
  private renamed(statement: Statement): Statement | undefined {
    const { local, value } = asDeclaration(statement) ?? {};
    if (!local || !isTemporary(value) || (value.isCaptured && local.writes > 0)) return undefined;
    const recent = this.kept.slice(-REACH);
    const start = recent.findIndex((each) => asDeclaration(each)?.local === value);
    const filling = start < 0 ? [] : recent.slice(start);
    const mentions = filling.flatMap(mentionsIn).filter((each) => each === value).length;
    if (start < 0 || mentions + 1 !== value.reads + value.writes) return undefined;
    if (value.isCaptured && value.writes > 0) return undefined;
    for (const each of filling) replaceLocal(each, value, () => local);
    local.reads += value.reads - 1;
    local.writes += value.writes;
    local.isCaptured ||= value.isCaptured;
    return this.kept.pop();
  }

  /** After `local t`, a branch that only says `t = nil` says nothing. */
  private dropNilBranch(statement: Statement, previous: Statement | undefined): void {
    const declared = lua.isIfStatement(statement) && statement.elseBlock && asDeclaration(previous);
    if (!declared || declared.value) return;
    const isIdle = ({ statements }: lua.Block): boolean => {
      const { local, value } = asAssignment(statements[0]) ?? {};
      return statements.length === 1 && local === declared.local && lua.isNilLiteral(value!);
    };
    const [then, otherwise] = blocksOf(statement);
    if (isIdle(then)) Object.assign(statement, { condition: not(statement.condition), ifBlock: otherwise });
    else if (!isIdle(otherwise)) return;
    statement.elseBlock = undefined;
  }
}
