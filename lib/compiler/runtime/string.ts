import { characterEnd, toArray } from "./iteration";
import { clamped, relative, toWhole } from "./positions";
import { toText } from "./text";

/* Positions and lengths count the bytes of UTF-8. */

type Replacement = string | ((match: string, position: number, text: string) => unknown);

export function characterAt(text: string, position: number): string | undefined {
  const isInside = position >= 0 && position < text.length && math.floor(position) === position;
  return isInside ? string.sub(text, position + 1, position + 1) : undefined;
}

export function charAt(text: string, position = 0): string {
  return characterAt(text, toWhole(position)) ?? "";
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
  const start = toWhole(position) + 1;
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

export function slice(text: string, start = 0, end = Infinity): string {
  return string.sub(text, relative(start, text.length) + 1, relative(end, text.length));
}

export function substring(text: string, start: number, end = Infinity): string {
  const [a, b] = [clamped(start, text.length), clamped(end, text.length)];
  return string.sub(text, math.min(a, b) + 1, math.max(a, b));
}

export function substr(text: string, start: number, length = Infinity): string {
  const first = relative(start, text.length);
  return string.sub(text, first + 1, first + clamped(length, text.length));
}

export function indexOf(text: string, part: string, start = 0): number {
  const [found] = string.find(text, part, clamped(start, text.length) + 1, true);
  return (found ?? 0) - 1;
}

export function lastIndexOf(text: string, part: string, start = Infinity): number {
  for (const position of $range(start === start ? clamped(start, text.length) : text.length, 0, -1))
    if (startsWith(text, part, position)) return position;
  return -1;
}

export function includes(text: string, part: string, start = 0): boolean {
  return indexOf(text, part, start) >= 0;
}

export function startsWith(text: string, part: string, start = 0): boolean {
  const first = clamped(start, text.length);
  return string.sub(text, first + 1, first + part.length) === part;
}

export function endsWith(text: string, part: string, end = Infinity): boolean {
  const first = clamped(end, text.length) - part.length;
  return first >= 0 && startsWith(text, part, first);
}

export function split(text: string, separator?: string, limit = Infinity): string[] {
  const parts: string[] = separator === "" ? (toArray(text) as string[]) : [];
  if (separator === undefined) parts.push(text);
  else if (separator !== "") {
    let start = 0;
    for (let found = indexOf(text, separator); found >= 0; found = indexOf(text, separator, start)) {
      parts.push(string.sub(text, start + 1, found));
      start = found + separator.length;
    }
    parts.push(string.sub(text, start + 1));
  }
  while (limit >= 0 && parts.length > limit) table.remove(parts);
  return parts;
}

function expand(replacement: Replacement, text: string, match: string, position: number): string {
  if (typeof replacement !== "string") return toText(replacement(match, position, text));
  const inserts = {
    $: "$",
    "&": match,
    "`": string.sub(text, 1, position),
    "'": string.sub(text, position + match.length + 1),
  };
  return string.gsub(replacement, "%$([$&`'])", inserts)[0];
}

function replaceSome(text: string, match: string, replacement: Replacement, most: number): string {
  const parts: string[] = [];
  let start = 0;
  let found = indexOf(text, match);
  for (let count = 0; found >= 0 && count < most; count++) {
    parts.push(string.sub(text, start + 1, found) + expand(replacement, text, match, found));
    start = found + match.length;
    if (match !== "") found = indexOf(text, match, start);
    else found = found >= text.length ? -1 : characterEnd(text, found + 1);
  }
  return table.concat(parts) + string.sub(text, start + 1);
}

export function replace(text: string, match: string, replacement: Replacement): string {
  return replaceSome(text, match, replacement, 1);
}

export function replaceAll(text: string, match: string, replacement: Replacement): string {
  return replaceSome(text, match, replacement, Infinity);
}

function padding(text: string, length: number, filler: string): string {
  const missing = toWhole(length) - text.length;
  return missing > 0 && filler !== "" ? string.sub(string.rep(filler, missing), 1, missing) : "";
}

export function padStart(text: string, length: number, filler = " "): string {
  return padding(text, length, filler) + text;
}

export function padEnd(text: string, length: number, filler = " "): string {
  return text + padding(text, length, filler);
}

export function repeat(text: string, count: number): string {
  if (count <= -1 || count === Infinity) throw new RangeError(`Invalid count value: ${count}`);
  return string.rep(text, toWhole(count));
}

export function concat(text: string, others: string[]): string {
  return text + table.concat(others);
}

const SYMBOL_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

function sortKey(text: string): string {
  const rank = (symbol: string): string => string.char(indexOf(SYMBOL_ORDER, symbol) + 14);
  return string.gsub(string.lower(text), "[%p ]", rank)[0];
}

/** Orders symbols, digits, then letters without regard to case, then the lower case first, as the root locale does. */
export function localeCompare(text: string, other: string): number {
  const [a, b] = [sortKey(text), sortKey(other)];
  if (a !== b) return a < b ? -1 : 1;
  return text === other ? 0 : text > other ? -1 : 1;
}
