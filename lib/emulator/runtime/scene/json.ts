import { type Fields, sortedKeys } from "../core/lua";

const DECIMALS = 10000;

function escape(character: string): string {
  return string.format("\\u%04x", string.byte(character));
}

/** Four decimals, spelled as an integer and an exponent: printing a float is slow in the embedded VM. */
function numberToJson(value: number): string {
  const whole = math.tointeger(value);
  if (whole) return tostring(whole);
  return `${math.tointeger(math.floor(value * DECIMALS + 0.5)) ?? 0}e-4`;
}

/** A table with a first item is a list. Any other, the empty one too, is a record with string keys. */
export function toJson(value: unknown): string {
  if (typeof value === "number") return numberToJson(value);
  if (typeof value === "string") return `"${string.gsub(value, '[%c"\\]', escape)[0]}"`;
  if (typeof value !== "object") return value === undefined ? "null" : tostring(value);
  if ((value as unknown[]).length > 0) return listToJson(value as unknown[]);
  const members = sortedKeys(value!).map((key) => `${toJson(key)}:${toJson((value as Fields)[key])}`);
  return `{${table.concat(members, ",")}}`;
}

export function listToJson(items: unknown[]): string {
  return `[${table.concat(items.map((item) => toJson(item)), ",")}]`;
}
