import * as lua from "typescript-to-lua";
import { block, isLiteral, type Export, type Identifier, type Statement } from "../ast";
import { forEachBlock, forEachNode } from "../walk";
import { arrangeDefinitions } from "./definitions";
import { callsOwnFunction, isOneValue, type GetterTest } from "./evaluation";
import { addHints } from "./hints";
import { loadOnUse } from "./loads";
import { resolveLocals } from "./locals";
import { nameLocals } from "./naming";
import { nameResults } from "./results";
import { TemporaryRemover } from "./temporaries";

const MOST_JOINED = 4;

export interface Method {
  parameters: Identifier[];
  body: lua.Block;
}

/** What tidying has to know of the program. */
export interface Surroundings {
  mayBeGetter: GetterTest;
  /** Whether no local may have the name. */
  isReserved(name: string): boolean;
}

/** Calls are padded with nil for Maker's checker, which cannot see into another module. */
function dropPadding(body: lua.Block): void {
  forEachNode(body, (node) => {
    if (!lua.isCallExpression(node)) return;
    const { expression, params } = node;
    const isImported = callsOwnFunction(node) && (expression as Identifier).isImported;
    if (!isImported && !(expression as Export).isFunction) return;
    const isSpare = (at: number): boolean =>
      lua.isNilLiteral(params[at]) && (at === 0 || isOneValue(params[at - 1]));
    while (params.length > 0 && isSpare(params.length - 1)) params.pop();
  });
}

/** The table and the line of `local a = t.a`. */
function unpacks(statement: Statement | undefined): string | undefined {
  if (!statement?.line || !lua.isVariableDeclarationStatement(statement)) return undefined;
  const [{ hint, origin }]: Identifier[] = statement.left;
  const [value] = statement.right ?? [];
  if (hint || !origin || !value || !lua.isTableIndexExpression(value) || !isLiteral(value.index))
    return undefined;
  return lua.isIdentifier(value.table) ? `${value.table.text} ${statement.line}` : undefined;
}

/** `const { a, b } = t` is `local a, b = t.a, t.b`. */
function joinDeclarations(block: lua.Block): void {
  const joined: Statement[] = [];
  for (const statement of block.statements) {
    const [last, next] = [joined.at(-1), statement] as lua.VariableDeclarationStatement[];
    if (
      unpacks(next) &&
      unpacks(next) === unpacks(last) &&
      next.left.length === 1 &&
      last.left.length === last.right!.length &&
      last.left.length < MOST_JOINED
    ) {
      last.left.push(...next.left);
      last.right!.push(...next.right!);
    } else joined.push(statement);
  }
  block.statements = joined;
}

/** Rewrites a lowered method as a Lua programmer would have written it. What it does stays the same. */
export function tidyMethod(
  given: Identifier[],
  statements: Statement[],
  { mayBeGetter, isReserved }: Surroundings,
): Method {
  const [body, parameters] = resolveLocals(block(statements), given);
  const remover = new TemporaryRemover(mayBeGetter);
  forEachBlock(body, arrangeDefinitions);
  forEachBlock(body, (each) => remover.tidy(each));
  forEachBlock(body, nameResults);
  dropPadding(body);
  loadOnUse(body);
  addHints(body);
  nameLocals(body, parameters, isReserved);
  forEachBlock(body, joinDeclarations);
  return { parameters, body };
}
