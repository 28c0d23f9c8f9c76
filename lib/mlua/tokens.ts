import type { Name, Span, Word } from "./ast";
import { Lexer, type Token } from "./lexer";
import { MAX_NESTING } from "./limits";
import { syntaxErrorAt } from "./syntax-error";

function describe(token: Token): string {
  if (token.type === "eof") return "the end of the file";
  return token.type === "string" ? "a string" : `'${token.text.slice(0, 40)}'`;
}

export function isText(token: Token, text: string): boolean {
  return token.text === text && token.type !== "string";
}

/** The parser's place in the file. */
export class Tokens {
  current: Token;
  previous: Token;
  private following?: Token;
  private nesting = 0;
  private readonly lexer: Lexer;

  constructor(readonly source: string) {
    this.lexer = new Lexer(source);
    this.current = this.lexer.next();
    this.previous = this.current;
  }

  peek(): Token {
    return (this.following ??= this.lexer.next());
  }

  advance(): Token {
    this.previous = this.current;
    this.current = this.peek();
    this.following = undefined;
    return this.previous;
  }

  at(text: string): boolean {
    return isText(this.current, text);
  }

  accept(text: string): boolean {
    const found = this.at(text);
    if (found) this.advance();
    return found;
  }

  /** Takes only the `>` of `>>` or `>=`, which closes type arguments. */
  acceptClosingAngle(): boolean {
    const token = this.current;
    if (token.type !== "symbol" || token.text.length === 1 || token.text[0] !== ">") return this.accept(">");
    this.current = { ...token, text: token.text.slice(1), start: token.start + 1 };
    return true;
  }

  expect(text: string): Token {
    return this.at(text) ? this.advance() : this.failExpecting(`'${text}'`);
  }

  expectClosing(text: string, opener: Token): void {
    if (!this.accept(text))
      this.failExpecting(`'${text}' to close the '${opener.text}' of line ${opener.line}`);
  }

  word(what = "a name"): Word {
    if (this.current.type !== "name") this.failExpecting(what);
    const { text, start, end, line } = this.advance();
    return { kind: "Word", name: text, start, end, line };
  }

  name(what?: string): Name {
    return { ...this.word(what), kind: "Name" };
  }

  /** One or more, separated by commas. */
  list<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(",")) items.push(read());
    return items;
  }

  /** Any number, separated by commas, in parentheses. */
  parenthesized<Item>(read: () => Item): Item[] {
    const opener = this.expect("(");
    const items = this.at(")") ? [] : this.list(read);
    this.expectClosing(")", opener);
    return items;
  }

  nested<Result>(read: () => Result): Result {
    if (++this.nesting > MAX_NESTING) {
      this.fail(
        `The code is nested more than ${MAX_NESTING} levels deep, which is Lua's limit. Split it up.`,
      );
    }
    const result = read();
    this.nesting -= 1;
    return result;
  }

  /** From the start of `first` to the end of the last token taken. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.previous.end, line: first.line };
  }

  failExpecting(what: string): never {
    return this.fail(`Expected ${what}, but found ${describe(this.current)}.`);
  }

  fail(reason: string, where: Span = this.current): never {
    throw syntaxErrorAt(this.source, where.start, reason);
  }
}
