/** The Lua pattern of one character of UTF-8. */
export const CHARACTER = string.format(".[%c-%c]*", 0x80, 0xbf);

/** Each byte as a string, and the bytes that are their own character's code. Any other key gives undefined. */
export const BYTE_TEXTS: LuaArray<string> = {};
export const BYTE_CODES: LuaArray<number> = {};
for (const byte of $range(0, 0xff)) BYTE_TEXTS[byte] = string.char(byte);
for (const byte of $range(0, 0xc1)) BYTE_CODES[byte] = byte;

/** The codes that are one byte. */
export const ASCII: LuaArray<string> = {};
for (const code of $range(0, 0x7f)) ASCII[code] = BYTE_TEXTS[code];

export function listCharacters(text: string): string[] {
  const characters: LuaArray<string> = {};
  let count = 0;
  for (const [character] of string.gmatch(text, CHARACTER)) {
    count++;
    characters[count] = character;
  }
  return characters as string[];
}
