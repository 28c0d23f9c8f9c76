/**
 * Walks JSON text without building anything: it finds where a value ends, or the first fault and its cause.
 * Values come from JSON.parse; this supplies the positions that JSON.parse does not give. jsonc-parser, which reads the
 * small overrides file, is several times slower, and a UI file may be 64 MB: see docs/figures.md.
 */
import { Refusal } from "../../refusal";

export const MAX_DEPTH = 200;

/** The text of one value: from `start` up to, but not including, `end`. `key` is set on an object's member. */
export interface Span {
  start: number;
  end: number;
  key?: string;
}

type Visit = (child: Span) => void;

export class JsonError extends Refusal {
  readonly line: number;
  readonly column: number;

  /** `before` is all the text that precedes the fault. */
  constructor(
    readonly file: string,
    before: string,
    readonly reason: string,
  ) {
    const { line, column } = positionAfter(before);
    super(`${file}:${line}:${column}: ${reason}`);
    this.line = line;
    this.column = column;
  }
}

const [TAB, LINE_FEED, RETURN, SPACE] = Buffer.from("\t\n\r ");

function positionAfter(before: string): { line: number; column: number } {
  let line = 1;
  let lineStart = before.startsWith("\uFEFF") ? 1 : 0;
  for (let at = 0; at < before.length; at++) {
    const code = before.charCodeAt(at);
    if (code !== LINE_FEED && code !== RETURN) continue;
    if (code === RETURN || before.charCodeAt(at - 1) !== RETURN) line++;
    lineStart = at + 1;
  }
  return { line, column: before.length - lineStart + 1 };
}

const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// eslint-disable-next-line no-control-regex -- JSON forbids exactly these characters in a string
const PLAIN_CHARACTERS = /[^"\\\x00-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const MEND = "Fix it there, or restore the file from version control.";
const COMMON_SLIPS: [RegExp, string][] = [
  [/^(<{7}|={7}|>{7})/, "A merge conflict marker. Resolve the conflict, then try again."],
  [/^\/[/*]/, "JSON allows no comments. Delete this one."],
];

/** A container of this many characters is worth remembering, so that a second pass can jump over it. */
const LONG_CONTAINER = 4096;

export class Scanner {
  private at = 0;
  private readonly knownEnds = new Map<number, number>();

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {}

  /** Checks the whole text, and gives the span of its one value. */
  root(): Span {
    this.at = this.text.startsWith("\uFEFF") ? 1 : 0;
    this.skipSpace();
    const start = this.at;
    this.value(0);
    const end = this.at;
    this.skipSpace();
    if (this.at < this.text.length) this.expected("the end of the file");
    return { start, end };
  }

  /** Visits the items of an array, or the values of an object's members. */
  eachChild(parent: Span, visit: Visit): void {
    const resumeAt = this.at;
    this.at = parent.start;
    this.value(0, visit);
    // A visitor may itself ask for children.
    this.at = resumeAt;
  }

  private value(depth: number, visit?: Visit): void {
    const first = this.text[this.at];
    if (first === "{" || first === "[") this.containerOnce(first === "{" ? "}" : "]", depth + 1, visit);
    else if (first === '"') this.string();
    else if (!this.skip(SCALAR)) this.expected("a value");
  }

  private containerOnce(close: "}" | "]", depth: number, visit?: Visit): void {
    const start = this.at;
    const end = visit ? undefined : this.knownEnds.get(start);
    if (end === undefined) this.container(close, depth, visit);
    else this.at = end;
    if (this.at - start >= LONG_CONTAINER) this.knownEnds.set(start, this.at);
  }

  private container(close: "}" | "]", depth: number, visit?: Visit): void {
    if (depth > MAX_DEPTH) {
      this.fail(
        `Nested over ${MAX_DEPTH} levels deep, which no Maker file is. Check that it is the right file.`,
      );
    }
    this.at++;
    if (this.take(close)) return;
    do {
      this.skipSpace();
      const key = close === "}" ? this.key() : undefined;
      const start = this.at;
      this.value(depth);
      visit?.({ start, end: this.at, key: key?.includes("\\") ? JSON.parse(key) : key?.slice(1, -1) });
    } while (this.take(","));
    if (!this.take(close)) this.expected(`"," or "${close}"`);
  }

  private key(): string {
    const start = this.at;
    if (this.text[start] !== '"') this.expected("a key in double quotes");
    this.string();
    const quoted = this.text.slice(start, this.at);
    if (!this.take(":")) this.expected('":"');
    this.skipSpace();
    return quoted;
  }

  private string(): void {
    this.at++;
    do this.skip(PLAIN_CHARACTERS);
    while (this.text[this.at] === "\\" && this.skip(ESCAPE));
    if (this.text[this.at] === "\\") this.fail("This is not a JSON escape. Write a backslash as \\\\.");
    if (this.text[this.at] !== '"') this.expected("the closing quote of the string");
    this.at++;
  }

  private take(mark: string): boolean {
    this.skipSpace();
    const found = this.text[this.at] === mark;
    if (found) this.at++;
    return found;
  }

  /** A file may hold tens of millions of tokens, and a loop starts far faster than a regular expression. */
  private skipSpace(): void {
    let code = this.text.charCodeAt(this.at);
    while (code === SPACE || code === LINE_FEED || code === RETURN || code === TAB)
      code = this.text.charCodeAt(++this.at);
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const found = pattern.test(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private expected(what: string): never {
    const ahead = this.text.slice(this.at, this.at + 7);
    const slip = COMMON_SLIPS.find(([pattern]) => pattern.test(ahead));
    if (slip) this.fail(slip[1]);
    if (/^[\]}]/.test(ahead) && this.text.slice(0, this.at).trimEnd().endsWith(",")) {
      this.fail("JSON allows no comma after the last item. Delete the comma before this bracket.");
    }
    const code = this.text.codePointAt(this.at);
    const found = code === undefined ? "the end of the file" : JSON.stringify(String.fromCodePoint(code));
    this.fail(`Expected ${what}, found ${found}. ${MEND}`);
  }

  private fail(reason: string): never {
    throw new JsonError(this.file, this.text.slice(0, this.at), reason);
  }
}
