import { decode, encode, type Encoding } from "./encoding";
import { JsonError, Scanner, type Span } from "./scan";
import { Spelled, type Json, type Spacing } from "./write";

/** Puts `text` in the place of a span. An empty span makes it an insertion. */
export interface Splice extends Span {
  text: string;
}

/**
 * A JSON file that keeps its own text. It is changed by splices and never printed anew, so whatever is
 * not spliced keeps every byte: number spelling, key order, escapes, line ends and BOM.
 */
export class JsonDocument {
  readonly text: string;
  readonly root: Span;
  private readonly encoding: Encoding;
  private readonly scanner: Scanner;

  constructor(
    bytes: Buffer,
    readonly file: string,
  ) {
    ({ text: this.text, encoding: this.encoding } = decode(bytes, file));
    this.scanner = new Scanner(this.text, file);
    this.root = this.scanner.root();
  }

  source(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  value(span: Span): unknown {
    return JSON.parse(this.source(span));
  }

  /** Like `value`, but numbers and strings keep their spelling, for `writeJson` to lay out elsewhere. */
  spelled(span: Span): Json {
    const first = this.text[span.start];
    if (first === "[") return this.mapChildren(span, (item) => this.spelled(item));
    if (first !== "{") return new Spelled(this.source(span));
    return Object.fromEntries(this.mapChildren(span, (member) => [member.key, this.spelled(member)]));
  }

  /** Reads each child as it is found, so that a refusal of the first does not wait for millions more. */
  mapChildren<T>(parent: Span, read: (child: Span) => T): T[] {
    const results: T[] = [];
    this.scanner.eachChild(parent, (child) => results.push(read(child)));
    return results;
  }

  /** The span under a chain of keys. */
  find(...keys: string[]): Span | undefined {
    return keys.reduce<Span | undefined>((parent, key) => parent && this.member(parent, key), this.root);
  }

  /** Of two equal keys the later counts, as in JSON.parse. */
  private member(parent: Span, key: string): Span | undefined {
    let found: Span | undefined;
    this.scanner.eachChild(parent, (child) => {
      if (child.key === key) found = child;
    });
    return found;
  }

  /** The layout of the file as seen at one of its objects, and that object's indentation. */
  spacingAt(object: Span): { spacing: Spacing; margin: string } {
    const source = this.source(object);
    const opening = source.slice(1, source.indexOf('"'));
    const closing = source.slice(source.slice(0, -1).trimEnd().length, -1);
    const newline = /\r\n?|\n/.exec(opening)?.[0] ?? "";
    const [inner, margin] = [opening, closing].map((space) => (newline ? lastLineOf(space) : ""));
    const colon = /"(: ?)/.exec(source)?.[1] ?? ":";
    return { spacing: { newline, indent: inner.slice(margin.length), colon }, margin };
  }

  fail(at: Span, reason: string): never {
    throw new JsonError(this.file, this.text.slice(0, at.start), reason);
  }

  /** The bytes of the file after the splices, which must not overlap. */
  rewrite(splices: readonly Splice[]): Buffer {
    let result = "";
    let kept = 0;
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(kept, start) + text;
      kept = end;
    }
    return encode(result + this.text.slice(kept), this.encoding);
  }
}

function lastLineOf(text: string): string {
  return text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}
