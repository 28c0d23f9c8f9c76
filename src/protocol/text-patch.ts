// One encoded view written in terms of an earlier one. A patch is the new text, with each stretch that the earlier one
// also has replaced by `\<from>,<length>;`. The codec writes a backslash only before a "u", so nothing else reads so.

/** A reference to less is no shorter than the text itself. */
const SHORTEST_COPY = 10;
/** A shorter piece, such as "0,", would be found anywhere, and lead nowhere. */
const SHORTEST_PROBE = 6;

interface Writer {
  base: string;
  parts: string[];
  /** The stretch of the base being copied: from its first byte up to, but not with, `to`. */
  from: number;
  to: number;
}

function endCopy(writer: Writer): void {
  const { base, from, to } = writer;
  const length = to - from;
  if (length >= SHORTEST_COPY) writer.parts.push(string.format("\\%d,%d;", from, length));
  else if (length > 0) writer.parts.push(string.sub(base, from, to - 1));
  writer.from = to;
}

function placeOf(piece: string, { base, to }: Writer): number | undefined {
  if (piece.length < SHORTEST_PROBE) return undefined;
  const [ahead] = string.find(base, piece, to, true);
  if (ahead !== undefined) return ahead;
  const [anywhere] = string.find(base, piece, 1, true);
  return anywhere;
}

function write(writer: Writer, piece: string): void {
  if (string.sub(writer.base, writer.to, writer.to + piece.length - 1) !== piece) {
    endCopy(writer);
    const place = placeOf(piece, writer);
    if (place === undefined) {
      writer.parts.push(piece);
      return;
    }
    writer.from = place;
    writer.to = place;
  }
  writer.to += piece.length;
}

/** Never longer than `text`. It is cut only after commas, so no character is split. */
export function patchOf(base: string, text: string): string {
  const writer: Writer = { base, parts: [], from: 1, to: 1 };
  for (const [piece] of string.gmatch(text, "[^,]*,?")) write(writer, piece);
  endCopy(writer);
  return table.concat(writer.parts);
}

export function applyPatch(base: string, patch: string): string {
  const [text] = string.gsub(patch, "\\(%d+),(%d+);", (from: string, length: string) =>
    string.sub(base, Number(from), Number(from) + Number(length) - 1),
  );
  return text;
}
