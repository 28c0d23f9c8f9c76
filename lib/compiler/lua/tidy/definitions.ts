import * as lua from "typescript-to-lua";
import { assign, isJump, local as declare, type Statement } from "../ast";
import { asAssignment, asDeclaration, mentionsIn, type Local } from "./locals";

/**
 * JavaScript defines a block's functions before anything else, so the lowering puts them first, after a bare `local`
 * for whatever they use. This puts each back where it was written, or just before the first statement that needs it.
 */
class Arranger {
  readonly statements: Statement[] = [];
  private readonly undeclared = new Set<Local>();
  private readonly waiting = new Map<Local, { definition: Statement; mentions: Local[] }>();

  /** Takes the statement if it is a hoisted declaration or definition. */
  takes(statement: Statement): boolean {
    const declared = asDeclaration(statement);
    const { local, value } = declared ?? asAssignment(statement) ?? {};
    if (!local) return false;
    const isFunction = local.origin === "function" && value !== undefined && lua.isFunctionExpression(value);
    if (isFunction && (declared || this.undeclared.has(local))) {
      const definition = { ...assign(local, value), line: statement.line };
      this.waiting.set(local, { definition, mentions: mentionsIn(value) });
      if (declared) local.writes++;
    } else if (value || !local.isHoisted) return false;
    this.undeclared.add(local);
    return true;
  }

  add(statement: Statement): void {
    for (const [local, { definition }] of this.waiting) {
      if (!isJump(statement) && definition.line! > (statement.line ?? 0)) break;
      if (isJump(statement) || this.isReady(local, new Set())) this.define(local);
    }
    this.place(statement, this.undeclared.size > 0 ? mentionsIn(statement) : []);
  }

  finish(): void {
    for (const local of this.waiting.keys()) this.define(local);
  }

  /** Whether the local is declared, or a function that uses only what is. */
  private isReady(local: Local, seen: Set<Local>): boolean {
    if (seen.has(local) || !this.undeclared.has(local)) return true;
    seen.add(local);
    return this.waiting.get(local)?.mentions.every((each) => this.isReady(each, seen)) ?? false;
  }

  private define(local: Local): void {
    const waiting = this.waiting.get(local);
    this.waiting.delete(local);
    if (waiting) this.place(waiting.definition, waiting.mentions);
  }

  private place(statement: Statement, mentions: Local[]): void {
    for (const local of mentions) this.define(local);
    const { local, value } = asAssignment(statement) ?? {};
    // `local function` can call itself.
    const isFirstValue =
      local &&
      this.undeclared.has(local) &&
      (lua.isFunctionExpression(value!) || !mentionsIn(value!).includes(local));
    if (isFirstValue) {
      this.undeclared.delete(local);
      local.writes--;
    }
    for (const each of mentions) if (this.undeclared.delete(each)) this.statements.push(declare(each));
    this.statements.push(isFirstValue ? { ...declare(local, value), line: statement.line } : statement);
  }
}

export function arrangeDefinitions(block: lua.Block): void {
  const arranger = new Arranger();
  for (const statement of block.statements) if (!arranger.takes(statement)) arranger.add(statement);
  arranger.finish();
  block.statements = arranger.statements;
}
