/**
 * Plain data to JSON text and back, for saves and for calls between server and client. The platform's own encoder
 * throws on an empty nested table. Keys are sorted, so equal data gives equal text.
 */

const MAX_DEPTH = 32;
const LARGEST_EXACT_INTEGER = 9007199254740991;

const QUOTE = 34;
const COMMA = 44;
const COLON = 58;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_RECORD = 123;
const CLOSE_RECORD = 125;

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

function encodeTable(value: object, depth: number): string {
  if (depth >= MAX_DEPTH) throw new Error(`data nested over ${MAX_DEPTH} levels deep cannot be encoded`);
  const list = value as unknown[];
  const keys: string[] = [];
  let count = 0;
  for (const [key] of pairs(value as Record<string, unknown>)) {
    count++;
    if (typeof key === "string") keys.push(key);
  }
  if (count === list.length && keys.length === 0) {
    return `[${table.concat(
      list.map((item) => encodeValue(item, depth + 1)),
      ",",
    )}]`;
  }
  if (count !== keys.length)
    throw new Error("a list with holes, or a table with mixed keys, cannot be encoded");
  table.sort(keys);
  const record = value as Record<string, unknown>;
  const fields = keys.map((key) => `${encodeString(key)}:${encodeValue(record[key], depth + 1)}`);
  return `{${table.concat(fields, ",")}}`;
}

function encodeValue(value: unknown, depth: number): string {
  if (typeof value === "number") return encodeNumber(value);
  if (typeof value === "string") return encodeString(value);
  if (typeof value === "boolean") return value ? "true" : "false";
  if (type(value) === "table") return encodeTable(value as object, depth);
  throw new Error(`a ${type(value)} cannot be encoded`);
}

export function encode(value: unknown): string {
  return encodeValue(value, 0);
}

interface Cursor {
  text: string;
  /** The next byte to read, from 1. */
  at: number;
}

function take(cursor: Cursor, byte: number): boolean {
  if (string.byte(cursor.text, cursor.at) !== byte) return false;
  cursor.at++;
  return true;
}

function takePattern(cursor: Cursor, pattern: string): string | undefined {
  const [found] = string.match(cursor.text, pattern, cursor.at);
  if (found !== undefined) cursor.at += found.length;
  return found;
}

function unescapeByte(hex: string): string {
  return string.char(tonumber(hex, 16) ?? 0);
}

function readString(cursor: Cursor): string | undefined {
  const quoted = takePattern(cursor, '^"[^"]*"');
  if (quoted === undefined) return undefined;
  const [text] = string.gsub(string.sub(quoted, 2, -2), "\\u00([0-7]%x)", unescapeByte);
  return text;
}

function readScalar(cursor: Cursor): number | boolean | undefined {
  const word = takePattern(cursor, "^[%w.+-]+");
  if (word === undefined) return undefined;
  if (word === "true" || word === "false") return word === "true";
  const value = tonumber(word);
  return value !== undefined && Number.isFinite(value) ? value : undefined;
}

function readList(cursor: Cursor, depth: number): unknown[] | undefined {
  const list: unknown[] = [];
  if (take(cursor, CLOSE_LIST)) return list;
  do {
    const item = readValue(cursor, depth);
    if (item === undefined) return undefined;
    list.push(item);
  } while (take(cursor, COMMA));
  return take(cursor, CLOSE_LIST) ? list : undefined;
}

function readRecord(cursor: Cursor, depth: number): Record<string, unknown> | undefined {
  const record: Record<string, unknown> = {};
  if (take(cursor, CLOSE_RECORD)) return record;
  do {
    const key = readString(cursor);
    if (key === undefined || !take(cursor, COLON)) return undefined;
    record[key] = readValue(cursor, depth);
    if (record[key] === undefined) return undefined;
  } while (take(cursor, COMMA));
  return take(cursor, CLOSE_RECORD) ? record : undefined;
}

function readValue(cursor: Cursor, depth: number): unknown {
  if (string.byte(cursor.text, cursor.at) === QUOTE) return readString(cursor);
  if (take(cursor, OPEN_LIST)) return depth < MAX_DEPTH ? readList(cursor, depth + 1) : undefined;
  if (take(cursor, OPEN_RECORD)) return depth < MAX_DEPTH ? readRecord(cursor, depth + 1) : undefined;
  return readScalar(cursor);
}

/** What `encode` wrote, or undefined for anything else. It never throws, so it may be given a client's text. */
export function decode(text: unknown, maxBytes: number): unknown {
  if (typeof text !== "string" || text.length > maxBytes) return undefined;
  const cursor: Cursor = { text, at: 1 };
  const value = readValue(cursor, 0);
  return cursor.at > text.length ? value : undefined;
}
