import ts from "typescript";
import type { Comment, Comments } from "../lua/lines";
import { forEachDescendant, lineOf } from "../syntax";

const DIRECTIVE = /^(eslint-|prettier-|@ts-|\/ *<reference)/;
const found = new WeakMap<ts.SourceFile, Comments>();

function linesOf(text: string, ranges: ts.CommentRange[] = []): string[] {
  return ranges.flatMap(({ pos, end, kind }) => {
    const isBlock = kind === ts.SyntaxKind.MultiLineCommentTrivia;
    const content = text.slice(pos + 2, isBlock ? end - 2 : end);
    const lines = content.split(/\r\n|[\r\n\u2028\u2029]/).map((line) =>
      line
        .replace(isBlock ? /^\s*\*? ?/ : /^ /, "")
        .replace(/\p{Cc}/gu, " ")
        .trimEnd(),
    );
    const written = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
    return DIRECTIVE.test(written[0] ?? "") ? [] : written;
  });
}

/** The comments that open a file, and those that belong to the node. A blank line or an import tells them apart. */
function leadingRanges(node: ts.Node): [ofFile: ts.CommentRange[], own: ts.CommentRange[]] {
  const { text } = node.getSourceFile();
  const ranges = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  if (node.pos > 0) return [[], ranges];
  const isDetached = ({ end }: ts.CommentRange): boolean =>
    /^[ \t\r]*\n\s*\n/.test(text.slice(end, node.getStart()));
  const count = ts.isImportDeclaration(node) ? ranges.length : ranges.findLastIndex(isDetached) + 1;
  return [ranges.slice(0, count), ranges.slice(count)];
}

export function fileComment(file: ts.SourceFile): string[] {
  return linesOf(file.text, leadingRanges(file.statements[0])[0]);
}

/** The comments before the node and at the end of its last line. */
export function commentOf(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  const end = text[node.end] === "," ? node.end + 1 : node.end;
  const isNested = node.end === node.parent.end && !ts.isSourceFile(node.parent);
  const trailing = isNested ? [] : (ts.getTrailingCommentRanges(text, end) ?? []);
  return linesOf(text, [...leadingRanges(node)[1], ...trailing]);
}

function mayHaveComment(node: ts.Node): boolean {
  if (ts.isStatement(node)) return !ts.isImportDeclaration(node);
  return (
    ts.isClassElement(node) || ts.isObjectLiteralElementLike(node) || ts.isArrayLiteralExpression(node.parent)
  );
}

/** What stands before each line of code: its comments, and whether a blank line does. */
export function commentsOf(file: ts.SourceFile): Comments {
  if (!found.has(file)) {
    const comments = new Map<number, Comment>();
    forEachDescendant(file, (node) => {
      if (node === file || !mayHaveComment(node)) return;
      const lines = commentOf(node);
      const isSpaced = /\n\s*\n/.test(file.text.slice(node.pos, node.getStart()));
      if ((isSpaced || lines.length > 0) && !comments.has(lineOf(node)))
        comments.set(lineOf(node), { lines, isSpaced });
    });
    found.set(file, comments);
  }
  return found.get(file)!;
}
