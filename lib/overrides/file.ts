/** Reads an overrides file: JSON with comments and trailing commas, kept as a tree that knows its positions. */
import { statSync } from "node:fs";
import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from "jsonc-parser";
import { Refusal } from "../refusal";
import { readText } from "../workspace/json/read";
import { JsonError } from "../workspace/json/scan";

export type { Node };

/** One `"key": value` of an object. `at` is the key's node. */
export interface Member {
  key: string;
  at: Node;
  value: Node;
}

const MAX_BYTES = 1024 * 1024;
const MAX_DEPTH = 32;
const SYNTAX = { allowTrailingComma: true, allowEmptyContent: true };

const SYNTAX_MENDS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol:
    'This is not JSON. Write numbers in digits, and keys and texts in straight double quotes: "like this".',
  InvalidNumberFormat: "This is not a number. Write it as 12 or 0.5.",
  PropertyNameExpected: "A key in double quotes is missing here.",
  ValueExpected: "A value is missing here.",
  ColonExpected: "A colon is missing before this.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing here.",
  CloseBracketExpected: "A closing ] is missing here.",
  EndOfFileExpected: "This comes after the closing } of the file. Move it inside.",
  UnexpectedEndOfComment: "This comment never ends. Close it with */.",
  UnexpectedEndOfString: "This text has no closing quote on its line. Write a line break as \\n.",
  InvalidEscapeCharacter: "This text holds an unknown escape. Write a backslash as \\\\.",
  InvalidCharacter: "This text holds a control character. Write a tab as \\t.",
};

export class OverridesFile {
  /** Absent when the file is empty. */
  readonly root?: Node;
  /** The members of the outermost object, but for the one that tells an editor its schema. */
  readonly sections: Member[];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.refuseDeepNesting();
    const errors: ParseError[] = [];
    const root = (this.root = parseTree(text, errors, SYNTAX));
    if (errors.length > 0)
      this.fail(errors[0], SYNTAX_MENDS[printParseErrorCode(errors[0].error)] ?? "This is not JSON.");
    this.sections = root ? this.membersOf(root, "The file").filter(({ key }) => key !== "$schema") : [];
  }

  static read(path: string): OverridesFile {
    if (statSync(path).size > MAX_BYTES)
      throw new Refusal(`${path} is over the limit of 1 MB. Check that it is the right file.`);
    return new OverridesFile(path, readText(path));
  }

  faultAt({ offset }: Pick<Node, "offset">, reason: string): JsonError {
    return new JsonError(this.path, this.text.slice(0, offset), reason);
  }

  fail(place: Pick<Node, "offset">, reason: string): never {
    throw this.faultAt(place, reason);
  }

  /** JSON would keep the last of two equal keys, and lose the first in silence. */
  membersOf(node: Node, name: string): Member[] {
    if (node.type !== "object") this.fail(node, `${name} must be an object: { "key": value }.`);
    const members = new Map<string, Member>();
    for (const property of node.children!) {
      const [at, value] = property.children!;
      const key = (at.value as string).normalize();
      if (members.has(key)) this.fail(at, `${name} has "${key}" twice. Merge the two.`);
      members.set(key, { key, at, value });
    }
    return [...members.values()];
  }

  private refuseDeepNesting(): void {
    let depth = 0;
    const enter = (offset: number): void => {
      if (++depth > MAX_DEPTH)
        this.fail({ offset }, `Nested over ${MAX_DEPTH} levels deep, which no table is.`);
    };
    const leave = (): void => void depth--;
    visit(
      this.text,
      { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
      SYNTAX,
    );
  }
}
