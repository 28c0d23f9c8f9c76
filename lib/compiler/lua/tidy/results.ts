import * as lua from "typescript-to-lua";
import type { Identifier, Statement } from "../ast";
import { asDeclaration, isTemporary } from "./locals";

/** Moves into `names` the variables that the statements from `start` on only copy out of it. */
function takeCopies(names: Identifier[], statements: Statement[], start: number, mayChange: boolean): void {
  for (;;) {
    const { local, value } = asDeclaration(statements[start]) ?? {};
    if (!local || local.hint || !isTemporary(value) || !names.includes(value)) return;
    if (value.reads !== 1 || value.writes > 0 || (local.writes > 0 && !mayChange)) return;
    names[names.indexOf(value)] = local;
    statements.splice(start, 1);
  }
}

/** `local t, u = f(); local a = t; local b = u` is `local a, b = f()`, and likewise for the variables of a `for`. */
export function nameResults({ statements }: lua.Block): void {
  for (const [at, statement] of statements.entries()) {
    if (lua.isForInStatement(statement)) takeCopies(statement.names, statement.body.statements, 0, false);
    else if (lua.isVariableDeclarationStatement(statement) && statement.left.length > 1)
      takeCopies(statement.left, statements, at + 1, true);
  }
}
