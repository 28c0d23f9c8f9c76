// The writing half of the codec. Every view and save goes through it, so it is written for speed.

export const MAX_DEPTH = 32;
const LARGEST_EXACT_INTEGER = 9007199254740991;
const MIXED_KEYS = "a list with holes, or a table with mixed keys, cannot be encoded";

function escapeByte(character: string): string {
  return string.format("\\u%04x", string.byte(character));
}

/** Quotes and backslashes are written as \u escapes too, so that a string ends at the very next quote. */
function encodeString(text: string): string {
  const [escaped] = string.gsub(text, '[%c"\\]', escapeByte);
  return `"${escaped}"`;
}

function encodeNumber(value: number): string {
  if (!Number.isFinite(value)) throw new Error(`${value} cannot be encoded`);
  const whole = Math.floor(value);
  if (whole === value && Math.abs(value) <= LARGEST_EXACT_INTEGER) return string.format("%d", whole);
  const short = string.format("%.14g", value);
  return tonumber(short) === value ? short : string.format("%.17g", value);
}

/** The keys of a record, reached by following them in the order that `pairs` gives. */
interface Layout {
  next: LuaTable<AnyNotNil, Layout | undefined>;
  /** Sorted. */
  keys?: string[];
  /** What is written before each key's value. */
  labels?: string[];
}

// Views and saves repeat a few hundred words, numbers and layouts, so each is worked out once.
const MOST_REMEMBERED = 4000;
const LONGEST_REMEMBERED_BYTES = 40;
let remembered = 0;
let scalars = new LuaTable<AnyNotNil, string | undefined>();
let layouts: Layout = { next: new LuaTable() };

function encodeScalar(value: unknown): string {
  if (typeof value === "number") return encodeNumber(value);
  if (typeof value === "string") return encodeString(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  throw new Error(`a ${type(value)} cannot be encoded`);
}

function layoutOf(record: LuaTable): Required<Layout> {
  let layout = layouts;
  for (const [key] of pairs(record)) {
    let next = layout.next.get(key);
    if (next === undefined) {
      if (typeof key !== "string") throw new Error(MIXED_KEYS);
      next = { next: new LuaTable() };
      layout.next.set(key, next);
      remembered += 1;
    }
    layout = next;
  }
  if (layout.keys === undefined) {
    const keys: string[] = [];
    for (const [key] of pairs(record)) keys.push(key as string);
    table.sort(keys);
    layout.keys = keys;
    layout.labels = keys.map((key, index) => `${index === 0 ? "{" : ","}${encodeString(key)}:`);
  }
  return layout as Required<Layout>;
}

/** Writes into `parts` from the place `at`, and returns the next free place. */
function write(parts: LuaArray<string>, at: number, value: AnyNotNil, depth: number): number {
  if (type(value) !== "table") {
    const text = encodeScalar(value);
    if (text.length <= LONGEST_REMEMBERED_BYTES) scalars.set(value, text);
    remembered += 1;
    parts[at] = text;
    return at + 1;
  }
  if (depth >= MAX_DEPTH) throw new Error(`data nested over ${MAX_DEPTH} levels deep cannot be encoded`);
  const data = value as LuaTable<AnyNotNil, AnyNotNil>;
  const length = data.length();
  let keys: string[] | undefined;
  let labels: string[] | undefined;
  if (length > 0) {
    let count = 0;
    for (const [_key] of pairs(data)) count += 1;
    if (count !== length) throw new Error(MIXED_KEYS);
  } else {
    ({ keys, labels } = layoutOf(data));
    if (keys.length === 0) {
      parts[at] = "[]";
      return at + 1;
    }
  }
  for (const place of $range(1, keys?.length ?? length)) {
    const item = data.get(keys === undefined ? place : keys[place - 1]);
    const known = scalars.get(item);
    parts[at] = labels === undefined ? (place === 1 ? "[" : ",") : labels[place - 1];
    if (known === undefined) {
      at = write(parts, at + 1, item, depth + 1);
    } else {
      parts[at + 1] = known;
      at += 2;
    }
  }
  parts[at] = keys === undefined ? "]" : "}";
  return at + 1;
}

export function encode(value: unknown): string {
  if (remembered > MOST_REMEMBERED) {
    remembered = 0;
    scalars = new LuaTable();
    layouts = { next: new LuaTable() };
  }
  const parts: string[] = [];
  write(parts as unknown as LuaArray<string>, 1, value as AnyNotNil, 0);
  return table.concat(parts);
}
