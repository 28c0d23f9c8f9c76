import { LUA_KEYWORDS } from "../msw/names";
import type { Span } from "./ast";
import { syntaxErrorAt } from "./syntax-error";

export interface Token extends Span {
  /** mLua's own words, such as `method` and `continue`, are names here: the parser knows them by their place. */
  type: "name" | "keyword" | "symbol" | "number" | "string" | "eof";
  /** For a string, its value. */
  text: string;
  /** The `---@` comments on the lines above it. */
  hints?: string[];
}

const SPACE = /[ \t\n\v\f]+/y;
const REST_OF_LINE = /[^\n]*/y;
const NAME = /[A-Za-z_]\w*/y;
const SYMBOL = /\.\.\.|::|[=~]=|(?:\.\.|\/\/|<<|>>|[-+*/%^&|<>])=?|[#~=(){}[\];:,.@]/y;
const LONG_BRACKET = /\[=*\[/y;
/** Takes all that Lua would, so that `3x` and `1..2` are bad numbers and not two tokens. */
const NUMBER_LIKE = /0[xX](?:[pP][-+]|[\w.]){0,400}|\.?\d(?:[eE][-+]|[\w.]){0,400}/y;
const DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;
/** Unlike Lua, mLua lets a keyword follow a number with no space: `if x == 1then`. */
const NUMBER_BEFORE_KEYWORD = new RegExp(
  String.raw`(?:0[xX][\da-fA-F]{1,400}(?![\da-fA-F])|(?:\d{1,400}(?:\.\d{0,400})?|\.\d{1,400})(?:[eE][-+]?\d{1,9})?)` +
    String.raw`(?=(?:${[...LUA_KEYWORDS].join("|")})\b)`,
  "y",
);
const ESCAPE = /\\(?:[abfnrtv\\"'\n]|z[ \t\n\v\f]*|x[\da-fA-F]{2}|\d{1,3}|u\{[\da-fA-F]+\})/y;
const CONTROL_CHARACTERS: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  z: "",
};

export function numberValue(text: string): number {
  const hexadecimal = HEXADECIMAL.exec(text);
  if (!hexadecimal) return Number(text);
  const [, whole, fraction = "", exponent = "0"] = hexadecimal;
  return parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
}

/** Undefined when the number in it is out of range. */
function escapeValue(escape: string): string | undefined {
  const letter = escape[1];
  if (!/[\dxu]/.test(letter)) return CONTROL_CHARACTERS[letter] ?? letter;
  const code = /\d/.test(letter)
    ? Number(escape.slice(1))
    : parseInt(escape.slice(letter === "u" ? 3 : 2), 16);
  return code <= (letter === "u" ? 0x10ffff : 0xff) ? String.fromCodePoint(code) : undefined;
}

/** Reads one token at a time, so that the first fault in the file is the one reported. */
export class Lexer {
  private offset = 0;
  private line = 1;
  private lastTokenLine = 0;

  constructor(private readonly source: string) {}

  next(): Token {
    const hints = this.skipSpaceAndComments();
    const { offset: start, line } = this;
    const [type, text] = this.read();
    this.lastTokenLine = this.line;
    return { type, text, start, end: this.offset, line, hints };
  }

  private read(): [Token["type"], string] {
    if (this.offset >= this.source.length) return ["eof", ""];
    const name = this.take(NAME);
    if (name) return [LUA_KEYWORDS.has(name) ? "keyword" : "name", name];
    const first = this.source[this.offset];
    if (first === '"' || first === "'") return ["string", this.readQuoted(first)];
    const long = first === "[" ? this.readLongBracket("string") : undefined;
    if (long !== undefined) return ["string", long.replace(/^\n/, "")];
    const number = this.readNumber();
    if (number) return ["number", number];
    return ["symbol", this.take(SYMBOL) ?? this.failOnCharacter()];
  }

  private skipSpaceAndComments(): string[] | undefined {
    let hints: string[] | undefined;
    for (this.take(SPACE); this.source.startsWith("--", this.offset); this.take(SPACE)) {
      this.offset += 2;
      if (this.readLongBracket("comment") !== undefined) continue;
      const comment = this.take(REST_OF_LINE) ?? "";
      if (comment.startsWith("-@") && this.line > this.lastTokenLine)
        (hints ??= []).push(comment.slice(2).trim());
    }
    return hints;
  }

  private readNumber(): string | undefined {
    const start = this.offset;
    const text = this.take(NUMBER_BEFORE_KEYWORD) ?? this.take(NUMBER_LIKE);
    if (text === undefined || DECIMAL.test(text) || HEXADECIMAL.test(text)) return text;
    return this.fail(start, `'${text.slice(0, 40)}' is not a number.`);
  }

  private readLongBracket(what: string): string | undefined {
    const start = this.offset;
    const closer = this.take(LONG_BRACKET)?.replaceAll("[", "]");
    if (closer === undefined) return undefined;
    const end = this.source.indexOf(closer, this.offset);
    if (end === -1) this.fail(start, `This long ${what} never ends. Close it with ${closer.slice(0, 40)}.`);
    const text = this.source.slice(this.offset, end);
    this.advanceTo(end + closer.length);
    return text;
  }

  private readQuoted(quote: string): string {
    const start = this.offset++;
    let value = "";
    while (this.source[this.offset] !== quote) {
      const character: string | undefined = this.source[this.offset];
      if (character === undefined || character === "\n") {
        this.fail(start, `This string does not end on its line. Close it with ${quote}.`);
      }
      value += character === "\\" ? this.readEscape() : this.source[this.offset++];
    }
    this.offset += 1;
    return value;
  }

  private readEscape(): string {
    const start = this.offset;
    const escape = this.take(ESCAPE);
    return (
      (escape && escapeValue(escape)) ??
      this.fail(start, "Lua has no such escape. Write \\\\ for a backslash.")
    );
  }

  private take(pattern: RegExp): string | undefined {
    const start = this.offset;
    pattern.lastIndex = start;
    if (!pattern.test(this.source)) return undefined;
    this.advanceTo(pattern.lastIndex);
    return this.source.slice(start, this.offset);
  }

  private advanceTo(end: number): void {
    for (; this.offset < end; this.offset++) {
      if (this.source[this.offset] === "\n") this.line += 1;
    }
  }

  private failOnCharacter(): never {
    const code = this.source.codePointAt(this.offset) ?? 0;
    const isVisible = code > 0x20 && code < 0x7f;
    const shown = isVisible
      ? `'${String.fromCodePoint(code)}'`
      : `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    const mend =
      shown === "'!'" ? "Lua writes ~= and not." : "Remove it, or put it in a string or a comment.";
    return this.fail(this.offset, `Unexpected character ${shown}. ${mend}`);
  }

  private fail(offset: number, reason: string): never {
    throw syntaxErrorAt(this.source, offset, reason);
  }
}
