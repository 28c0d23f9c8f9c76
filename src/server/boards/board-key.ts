// A board's key holds the player's name beside their id, so a list needs no request for each name. The name is in
// hexadecimal, since no source says which characters a key may hold.

const MOST_KEY_BYTES = 100;

function isContinuation(byte: number | undefined): boolean {
  return byte !== undefined && byte >= 0x80 && byte < 0xc0;
}

/** A long name is cut between characters. */
export function boardKey(userId: string, name: string): string {
  let length = Math.min(name.length, Math.floor((MOST_KEY_BYTES - userId.length - 1) / 2));
  while (length > 0 && isContinuation(string.byte(name, length + 1))) length -= 1;
  let digits = "";
  for (let at = 1; at <= length; at++) digits += string.format("%02x", string.byte(name, at));
  return `${userId}_${digits}`;
}

/** A line break or other control character comes back as a space. */
export function readBoardKey(key: string): { userId: string; name: string } {
  const parts = key.split("_");
  const digits = parts.length > 1 ? parts.pop()! : "";
  let name = "";
  for (let at = 0; at < digits.length; at += 2)
    name += string.char(Math.max(0x20, tonumber(digits.slice(at, at + 2), 16) ?? 0));
  return { userId: parts.join("_"), name };
}
