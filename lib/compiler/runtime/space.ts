/** JavaScript's white space beyond ASCII. In UTF-8 each takes two or three bytes. */
const WIDE_SPACES = new LuaSet<string>();
for (const code of [0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff])
  WIDE_SPACES.add(utf8.char(code));
for (const code of $range(0x2000, 0x200a)) WIDE_SPACES.add(utf8.char(code));

/** The bytes of the space that begins at the position, or with a `side` of -1 ends there. */
function spaceAt(text: string, position: number, side: number): number {
  const byte = string.byte(text, position);
  if (byte < 0x80) return byte === 32 || (byte >= 9 && byte <= 13) ? 1 : 0;
  for (const width of $range(2, 3)) {
    const first = side > 0 ? position : position - width + 1;
    if (first >= 1 && WIDE_SPACES.has(string.sub(text, first, first + width - 1))) return width;
  }
  return 0;
}

/** The first position from `start` towards the other end that holds no space. */
function skipSpaces(text: string, start: number, side: number): number {
  let position = start;
  while (position >= 1 && position <= text.length) {
    const width = spaceAt(text, position, side);
    if (width === 0) break;
    position += side * width;
  }
  return position;
}

export function trimStart(text: string): string {
  return string.sub(text, skipSpaces(text, 1, 1));
}

export function trimEnd(text: string): string {
  return string.sub(text, 1, skipSpaces(text, text.length, -1));
}

export function trim(text: string): string {
  let [first, last] = [1, text.length];
  let [opening, closing] = [string.byte(text, 1), string.byte(text, -1)];
  while (opening === 32) opening = string.byte(text, ++first);
  if (first > last) return "";
  while (closing === 32) closing = string.byte(text, --last);
  const isPlain = opening > 32 && opening < 0x80 && closing > 32 && closing < 0x80;
  return isPlain ? string.sub(text, first, last) : trimEnd(trimStart(text));
}
