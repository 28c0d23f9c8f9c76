import { BYTE_TEXTS, CHARACTER, listCharacters } from "./characters";
import { clamped, relative, toWhole } from "./positions";
import { toText } from "./text";

declare const modulo: LuaModulo<number, number, number>;

/* Positions and lengths count the bytes of UTF-8. */

type Replacement = string | ((match: string, position: number, text: string) => unknown);

export function characterAt(text: string, position: number): string | undefined {
  const isInside = position >= 0 && position < text.length && modulo(position, 1) === 0;
  return isInside ? BYTE_TEXTS[string.byte(text, position + 1)] : undefined;
}

export function charAt(text: string, position = 0): string {
  return characterAt(text, position) ?? characterAt(text, toWhole(position)) ?? "";
}

export function at(text: string, position: number): string | undefined {
  const whole = toWhole(position);
  return characterAt(text, whole < 0 ? text.length + whole : whole);
}

export function charCodeAt(text: string, position = 0): number {
  return codePointAt(text, position) ?? NaN;
}

/** The code of the character that begins at the byte; inside a character, the byte itself. */
export function codePointAt(text: string, position = 0): number | undefined {
  const start = (modulo(position, 1) === 0 ? position : toWhole(position)) + 1;
  if (start < 1 || start > text.length) return undefined;
  const byte = string.byte(text, start);
  return byte < 0xc2 ? byte : utf8.codepoint(text, start, start)[0];
}

export function fromCodePoint(codes: number[]): string {
  const characters: string[] = [];
  let high = 0;
  for (const code of codes) {
    // A surrogate pair is one character.
    if (code >= 0xd800 && code < 0xdc00) high = 0x10000 + (code - 0xd800) * 0x400 - 0xdc00;
    else characters.push(utf8.char(toWhole(code >= 0xdc00 && code < 0xe000 ? high + code : code)));
  }
  return table.concat(characters);
}
export { fromCodePoint as fromCharCode };

export function slice(text: string, start = 0, end?: number): string {
  const { length } = text;
  return string.sub(text, relative(start, length) + 1, end === undefined ? length : relative(end, length));
}

export function substring(text: string, start: number, end?: number): string {
  if (
    end !== undefined &&
    start >= 0 &&
    start <= end &&
    end <= text.length &&
    modulo(start, 1) === 0 &&
    modulo(end, 1) === 0
  )
    return string.sub(text, start + 1, end);
  const [a, b] = [clamped(start, text.length), end === undefined ? text.length : clamped(end, text.length)];
  return a <= b ? string.sub(text, a + 1, b) : string.sub(text, b + 1, a);
}

export function substr(text: string, start: number, length = Infinity): string {
  const first = relative(start, text.length);
  return string.sub(text, first + 1, first + clamped(length, text.length));
}

export function indexOf(text: string, part: string, start?: number): number {
  const [found] = string.find(text, part, start === undefined ? 1 : clamped(start, text.length) + 1, true);
  return (found ?? 0) - 1;
}

export function lastIndexOf(text: string, part: string, start = Infinity): number {
  for (const position of $range(start === start ? clamped(start, text.length) : text.length, 0, -1))
    if (startsWith(text, part, position)) return position;
  return -1;
}

export function includes(text: string, part: string, start?: number): boolean {
  return indexOf(text, part, start) >= 0;
}

export function startsWith(text: string, part: string, start?: number): boolean {
  const first = start === undefined ? 0 : clamped(start, text.length);
  return string.sub(text, first + 1, first + part.length) === part;
}

export function endsWith(text: string, part: string, end?: number): boolean {
  const last = end === undefined ? text.length : clamped(end, text.length);
  return last >= part.length && string.sub(text, last - part.length + 1, last) === part;
}

/** The list starts with room for a few parts. */
function splitAt(text: string, separator: string): string[] {
  const parts = [undefined, undefined, undefined, undefined] as unknown as LuaArray<string>;
  let start = 1;
  for (const count of $range(1, Infinity)) {
    const [first, last] = string.find(text, separator, start, true);
    parts[count] = string.sub(text, start, (first ?? 0) - 1);
    if (last === undefined) break;
    start = last + 1;
  }
  return parts as string[];
}

export function split(text: string, separator?: string, limit?: number): string[] {
  const parts =
    separator === undefined ? [text] : separator === "" ? listCharacters(text) : splitAt(text, separator);
  if (limit !== undefined) while (limit >= 0 && parts.length > limit) table.remove(parts);
  return parts;
}

function expand(replacement: Replacement, text: string, match: string, position: number): string {
  if (typeof replacement !== "string") return toText(replacement(match, position, text));
  if (string.find(replacement, "$", 1, true)[0] === undefined) return replacement;
  const inserts = {
    $: "$",
    "&": match,
    "`": string.sub(text, 1, position),
    "'": string.sub(text, position + match.length + 1),
  };
  return string.gsub(replacement, "%$([$&`'])", inserts)[0];
}

function replaceEach(text: string, match: string, replacement: Replacement): string {
  const parts: string[] = [];
  let start = 0;
  let found = indexOf(text, match);
  while (found >= 0) {
    parts.push(string.sub(text, start + 1, found) + expand(replacement, text, match, found));
    start = found + match.length;
    if (match !== "") found = indexOf(text, match, start);
    else found = found >= text.length ? -1 : string.find(text, CHARACTER, found + 1)[1]!;
  }
  return table.concat(parts) + string.sub(text, start + 1);
}

export function replace(text: string, match: string, replacement: Replacement): string {
  const [first, last] = string.find(text, match, 1, true);
  if (first === undefined) return text;
  return (
    string.sub(text, 1, first - 1) + expand(replacement, text, match, first - 1) + string.sub(text, last! + 1)
  );
}

export function replaceAll(text: string, match: string, replacement: Replacement): string {
  const isPlain =
    match !== "" &&
    typeof replacement === "string" &&
    string.find(replacement, "$", 1, true)[0] === undefined;
  return isPlain ? table.concat(splitAt(text, match), replacement) : replaceEach(text, match, replacement);
}

function padding(text: string, length: number, filler: string): string {
  const missing = length - text.length;
  if (!(missing >= 1) || filler === "") return "";
  const count = modulo(missing, 1) === 0 ? missing : toWhole(missing);
  return filler.length === 1 ? string.rep(filler, count) : string.sub(string.rep(filler, count), 1, count);
}

export function padStart(text: string, length: number, filler = " "): string {
  return padding(text, length, filler) + text;
}

export function padEnd(text: string, length: number, filler = " "): string {
  return text + padding(text, length, filler);
}

export function repeat(text: string, count: number): string {
  if (count <= -1 || count === Infinity) throw new RangeError(`Invalid count value: ${count}`);
  return string.rep(text, modulo(count, 1) === 0 ? count : toWhole(count));
}

export function concat(text: string, others: string[]): string {
  return text + table.concat(others);
}

const SYMBOL_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

const SYMBOL_RANKS: Record<string, string> = {};
for (const at of $range(1, SYMBOL_ORDER.length))
  SYMBOL_RANKS[string.sub(SYMBOL_ORDER, at, at)] = string.char(at + 13);

/** A sort asks for each key many times. */
let sortKeys: Partial<Record<string, string>> = {};
let sortKeyCount = 0;
const MOST_SORT_KEYS = 4096;

function newSortKey(text: string): string {
  if (sortKeyCount++ === MOST_SORT_KEYS) [sortKeys, sortKeyCount] = [{}, 1];
  const [key] = string.gsub(string.lower(text), "[%p ]", SYMBOL_RANKS);
  sortKeys[text] = key;
  return key;
}

/** Orders symbols, digits, then letters without regard to case, then the lower case first, as the root locale does. */
export function localeCompare(text: string, other: string): number {
  const a = sortKeys[text] ?? newSortKey(text);
  const b = sortKeys[other] ?? newSortKey(other);
  if (a !== b) return a < b ? -1 : 1;
  return text === other ? 0 : text > other ? -1 : 1;
}
