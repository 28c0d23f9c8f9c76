import { type Fields, fail, unicode } from "./lua";

const ESCAPED: Record<string, string | undefined> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const LITERALS: Fields = { true: true, false: false };
const MAX_DEPTH = 100;

function quote(text: string): string {
  const escape = (character: string): string => string.format("\\u%04x", string.byte(character));
  return `"${string.gsub(string.gsub(text, '["\\]', "\\%0")[0], "%c", escape)[0]}"`;
}

/** As the platform's encoder is reported to behave: it cannot tell what an empty table is, and throws. */
export function encodeJson(value: unknown, onOddKey: (problem: string) => void = fail, depth = 0): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "boolean" || math.type(value as number) === "integer") return tostring(value);
  if (typeof value === "number" && value - value === 0) return string.format("%.17g", value);
  const isTable = type(value) === "table" && depth < MAX_DEPTH;
  if (!isTable || next(value as object)[0] === undefined) {
    fail(`LEA-3001: JSON cannot hold ${isTable ? "an empty table" : tostring(value)}.`);
  }
  const list = value as unknown[];
  const keys = Object.keys(value as Fields);
  const inner = (item: unknown): string => encodeJson(item, onOddKey, depth + 1);
  if (list.length === keys.length) return `[${list.map((item) => inner(item)).join(",")}]`;
  if (keys.some((key) => typeof key !== "string"))
    onOddKey("LEA-3001: JSON cannot hold a table with holes or mixed keys.");
  table.sort(keys, (a, b) => tostring(a) < tostring(b));
  return `{${keys.map((key) => `${quote(tostring(key))}:${inner((value as Fields)[key])}`).join(",")}}`;
}

/** Lua also reads `0x10`, `+1` and `.5`, which JSON does not. */
function decimal(word: string): number | undefined {
  return string.find(word, "^%-?%d[%d.eE+-]*$")[0] === undefined ? undefined : tonumber(word);
}

class JsonReader {
  private at = 1;

  constructor(
    private readonly text: string,
    private readonly onBareKey?: (this: void, problem: string) => void,
  ) {}

  document(): unknown {
    const value = this.value(0);
    return this.take("^%s*()$") === undefined ? this.refuse() : value;
  }

  private value(depth: number): unknown {
    if (depth > MAX_DEPTH) this.refuse();
    if (this.take('^%s*(")')) return this.string();
    if (this.take("^%s*([[])")) return this.members("]", depth);
    if (this.take("^%s*({)")) return this.members("}", depth);
    const word = this.take("^%s*([%w.+-]+)") ?? this.refuse();
    return word === "null" ? undefined : (LITERALS[word] ?? decimal(word) ?? this.refuse());
  }

  private members(closer: string, depth: number): unknown {
    const result = new LuaTable();
    if (this.take(`^%s*(%${closer})`)) return result;
    let count = 0;
    do {
      const key = closer === "]" ? ++count : this.key();
      result.set(key, this.value(depth + 1));
    } while (this.take("^%s*(,)"));
    return this.take(`^%s*(%${closer})`) ? result : this.refuse();
  }

  private key(): string {
    const key = this.take('^%s*(")') ? this.string() : this.bareKey();
    return this.take("^%s*(:)") ? key : this.refuse();
  }

  private bareKey(): string {
    const problem = `This is not JSON: it goes wrong at byte ${this.at}.`;
    if (!this.onBareKey) fail(problem);
    const key = this.take("^%s*([%w_]+)") ?? this.refuse();
    this.onBareKey(problem);
    return key;
  }

  private string(): string {
    const parts = [this.take('^([^"\\]*)')!];
    while (!this.take('^(")')) parts.push(this.escape(), this.take('^([^"\\]*)')!);
    return parts.join("");
  }

  private escape(): string {
    const unit = (pattern: string): number | undefined => {
      const digits = this.take(pattern);
      return digits === undefined ? undefined : tonumber(digits, 16);
    };
    const high = unit("^\\u([dD][89abAB]%x%x)");
    const code = unit("^\\u(%x%x%x%x)");
    if (code !== undefined)
      return unicode.char(high === undefined ? code : 0x10000 + ((high & 0x3ff) << 10) + (code & 0x3ff));
    const letter = this.take('^\\(["\\/bfnrt])') ?? this.refuse();
    return ESCAPED[letter] ?? letter;
  }

  private take(pattern: string): string | undefined {
    const [, last, captured] = string.find(this.text, pattern, this.at);
    if (last !== undefined) this.at = last + 1;
    return captured as string | undefined;
  }

  private refuse(): never {
    fail(`This is not JSON: it goes wrong at byte ${this.at}.`);
  }
}

/** A key without quotes is an error, unless `onBareKey` lets it pass. */
export function decodeJson(text: string, onBareKey?: (problem: string) => void): unknown {
  return new JsonReader(text, onBareKey).document();
}
