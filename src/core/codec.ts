/**
 * Plain data to JSON text and back, for saves and for calls between server and client. The platform's own encoder
 * throws on an empty nested table. Keys are sorted, so equal data gives equal text.
 */

import { MAX_DEPTH } from "./encoder";

export { encode } from "./encoder";

const QUOTE = 34;
const COMMA = 44;
const COLON = 58;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_RECORD = 123;
const CLOSE_RECORD = 125;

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
