import { encodeJson } from "../core/json";
import { type Fields, metatableOf, sortedKeys } from "../core/lua";

const DECIMALS = 10000;

/** Four decimals, spelled as an integer and an exponent: printing a float is slow in the embedded VM. */
function numberToJson(value: number): string {
  const whole = math.tointeger(value);
  if (whole !== undefined) return tostring(whole);
  return `${math.tointeger(math.floor(value * DECIMALS + 0.5)) ?? 0}e-4`;
}

/** Unlike the platform's encoder it takes any value: an empty table is a record, and an engine object is its name. */
export function toJson(value: unknown): string {
  if (typeof value === "number") return numberToJson(value);
  if (typeof value === "boolean") return tostring(value);
  if (value === undefined) return "null";
  if (typeof value !== "object" || metatableOf<Fields>(value)?.__tostring) return encodeJson(tostring(value));
  if ((value as unknown[]).length > 0) return listToJson(value as unknown[]);
  const members = sortedKeys(value!).map(
    (key) => `${toJson(tostring(key))}:${toJson((value as Fields)[key])}`,
  );
  return `{${members.join(",")}}`;
}

export function listToJson(items: unknown[]): string {
  return `[${items.map((item) => toJson(item)).join(",")}]`;
}
