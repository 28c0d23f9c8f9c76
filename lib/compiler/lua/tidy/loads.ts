import * as lua from "typescript-to-lua";
import { local as declare, type Expression, type Statement } from "../ast";
import { blocksOf, forEachNode } from "../walk";
import { asDeclaration, mentionsIn, newLocal, replaceLocal, type Local } from "./locals";

/** From this many uses on, a local reads better than the call, and costs less. */
const USES_FOR_A_LOCAL = 3;

function isRepeatedIn(statement: Statement, module: Local): boolean {
  let isRepeated = false;
  forEachNode(statement, (node) => {
    isRepeated ||= "body" in node && mentionsIn(node).includes(module);
  });
  return isRepeated;
}

function placeLoad({ statements }: lua.Block, module: Local, load: Expression): void {
  const counts = statements.map((each) => mentionsIn(each).filter((local) => local === module).length);
  for (const [at, statement] of statements.entries()) {
    if (counts[at] === 0) continue;
    if (lua.isIfStatement(statement)) {
      for (const block of blocksOf(statement)) placeLoad(block, module, load);
    } else if (
      isRepeatedIn(statement, module) ||
      counts.slice(at).reduce((sum, count) => sum + count) >= USES_FOR_A_LOCAL
    ) {
      const local = newLocal(module);
      for (const each of statements.slice(at)) replaceLocal(each, module, () => local);
      statements.splice(at, 0, { ...declare(local, load), line: statement.line });
      return;
    }
    replaceLocal(statement, module, () => load);
  }
}

/**
 * Moves the loads at the top of a script's method down to their uses, so that a branch that is not taken loads
 * nothing: the server runs no module that only a client needs.
 */
export function loadOnUse(body: lua.Block): void {
  const isLoad = (statement: Statement): boolean => asDeclaration(statement)?.local.origin === "load";
  const loads = body.statements.filter(isLoad).map((statement) => asDeclaration(statement)!);
  body.statements = body.statements.filter((statement) => !isLoad(statement));
  for (const { local, value } of loads) placeLoad(body, local, value!);
}
