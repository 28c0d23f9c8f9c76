import { fromCodePoint } from "./string";
import { RECORD, type Fields } from "./value";

const ESCAPED: Partial<Record<string, string>> = {
  '"': '"',
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
};

class Reader {
  private at = 1;

  constructor(private readonly text: string) {}

  document(): unknown {
    const value = this.value();
    this.skipSpace();
    return this.at > this.text.length ? value : this.fail();
  }

  private fail(): never {
    throw new SyntaxError(`Unexpected text in JSON at position ${this.at - 1}`);
  }

  /** Moves past what the anchored pattern matches here. */
  private take(pattern: string): string | undefined {
    const found: string | undefined = string.match(this.text, pattern, this.at)[0];
    if (found !== undefined) this.at += found.length;
    return found;
  }

  private skipSpace(): void {
    this.take("^[ \t\r\n]*");
  }

  private sees(pattern: string): boolean {
    this.skipSpace();
    return this.take(pattern) !== undefined;
  }

  private value(): unknown {
    if (this.sees('^"')) return this.quoted();
    if (this.sees("^{")) return this.object();
    if (this.sees("^%[")) return this.array();
    if (this.sees("^true")) return true;
    if (this.sees("^false")) return false;
    if (this.sees("^null"))
      throw new SyntaxError(
        `JSON has null before position ${this.at - 1}, which mLua cannot hold. Leave the value out.`,
      );
    const whole = this.take("^%-?[1-9]%d*") ?? this.take("^%-?0") ?? this.fail();
    const size = tonumber(whole + (this.take("^%.%d+") ?? ".0") + (this.take("^[eE][+-]?%d+") ?? ""))!;
    const integer = math.tointeger(size);
    return integer === size ? integer : size;
  }

  private quoted(): string {
    const parts = [this.take('^[^"\\\x00-\x1f]*')!];
    while (this.take('^"') === undefined) parts.push(this.escapes() + this.take('^[^"\\\x00-\x1f]*')!);
    return table.concat(parts);
  }

  /** Neighbouring `\u` escapes are read together, because two may make one character. */
  private escapes(): string {
    const codes: number[] = [];
    for (let code; (code = this.take("^\\u%x%x%x%x")) !== undefined;)
      codes.push(tonumber(string.sub(code, 3), 16)!);
    if (codes.length > 0) return fromCodePoint(codes);
    return ESCAPED[string.sub(this.take("^\\.") ?? "", 2)] ?? this.fail();
  }

  private array(): unknown[] {
    const values: unknown[] = [];
    if (this.sees("^%]")) return values;
    do values.push(this.value());
    while (this.sees("^,"));
    return this.sees("^%]") ? values : this.fail();
  }

  private object(): Fields {
    const fields: Fields = setmetatable({}, RECORD);
    if (this.sees("^}")) return fields;
    do {
      const key = this.sees('^"') ? this.quoted() : this.fail();
      fields[key] = this.sees("^:") ? this.value() : this.fail();
    } while (this.sees("^,"));
    return this.sees("^}") ? fields : this.fail();
  }
}

export function parse(text: string): unknown {
  return new Reader(text).document();
}
