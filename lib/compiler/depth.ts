import ts from "typescript";
import { diagnose, placeAt, placeOf, type Diagnostic } from "./diagnostics";

/*
 * TypeScript and this compiler read a tree by recursion, and the time to check it grows with the square of its depth.
 * Each `+` of a sum is one more level. The forms that take the most time or stack count for more.
 */
const MOST_LEVELS = 1000;
const LEVELS_OF: Partial<Record<ts.SyntaxKind, number>> = {
  [ts.SyntaxKind.IfStatement]: 1.5,
  [ts.SyntaxKind.PropertyAccessExpression]: 2,
  [ts.SyntaxKind.ElementAccessExpression]: 2,
  [ts.SyntaxKind.ConditionalExpression]: 3,
  [ts.SyntaxKind.ArrayLiteralExpression]: 4,
  [ts.SyntaxKind.ObjectLiteralExpression]: 3,
};
/** A file that overflows the stack while it is no deeper than this does so through a chain of declarations. */
const ORDINARY_LEVELS = 100;

const TOO_DEEP = "The code here nests or chains too deeply to be compiled";

/** Ends a build at a file that is too much to compile. */
export class TooLarge extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes("call stack");
}

/** The statement that holds a node past this depth, and the start of any `else if` chain that it is in. */
function statementPast(file: ts.SourceFile, most: number): ts.Node | undefined {
  const waiting: [ts.Node, number][] = [[file, 0]];
  for (const [node, depth] of waiting) {
    if (depth >= most)
      return ts.findAncestor(node, (each) => ts.isStatement(each) && !ts.isIfStatement(each.parent));
    const below = depth + (LEVELS_OF[node.kind] ?? 1);
    ts.forEachChild(node, (child) => void waiting.push([child, below]));
  }
  return undefined;
}

/** The first of the most deeply nested brackets, for a text that cannot be parsed. */
function deepestBracket(text: string): number {
  let [depth, deepest, position] = [0, 0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]|\belse\b|\?|=>/g)) {
    depth += ")]}".includes(bracket) ? -1 : 1;
    if (depth > deepest && depth <= MOST_LEVELS) [deepest, position] = [depth, index];
  }
  return position;
}

export function parseWithinLimits(
  path: string,
  text: string,
  options: ts.CreateSourceFileOptions | ts.ScriptTarget,
): ts.SourceFile {
  try {
    const file = ts.createSourceFile(path, text, options, true);
    if (file.isDeclarationFile) return file;
    const statement = statementPast(file, MOST_LEVELS);
    if (!statement) return file;
    throw new TooLarge(diagnose(placeOf(statement), "too-large", TOO_DEEP));
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    // This also clears what the parser was left with.
    ts.createSourceFile(path, "", options);
    const place = placeAt({ fileName: path, text }, deepestBracket(text));
    throw new TooLarge(diagnose(place, "too-large", "The code here nests too deeply to be read"));
  }
}

/** Runs a step that reads the files, and blames the deepest of them if the stack overflows. */
export function withinStack<T>(filesOf: () => readonly ts.SourceFile[], step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    const files = filesOf();
    let culprit: ts.Node = files[0];
    for (let most = ORDINARY_LEVELS; most < MOST_LEVELS; most *= 2)
      culprit = files.map((file) => statementPast(file, most)).find(Boolean) ?? culprit;
    throw new TooLarge(diagnose(placeOf(culprit), "too-large", TOO_DEEP));
  }
}
