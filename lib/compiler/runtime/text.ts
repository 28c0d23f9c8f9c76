import { isArray, type Fields } from "./value";

declare const concat: LuaConcat<number, string, string>;

/** Lua prints a number through C's sprintf, which is slow, so the small whole ones are remembered. */
export const NUMERALS: LuaArray<string | undefined> = {};
const MOST_REMEMBERED = 2000;

/** The shortest digits that read back as the same positive number, and the power of ten of the first. */
function shortestDigits(value: number): LuaMultiReturn<[string, number]> {
  let text = string.format("%.14e", value);
  if (tonumber(text) !== value) text = string.format("%.15e", value);
  if (tonumber(text) !== value) text = string.format("%.16e", value);
  const [first, others, exponent] = string.match(text, "^(%d)%p(%d-)0*e(.*)$");
  return $multi(first + others, tonumber(exponent)!);
}

/** The value may be a look-up that missed. */
export function numberToText(value: number): string {
  const known = NUMERALS[value];
  if (known !== undefined) return known;
  if (value === undefined) return "undefined";
  const whole = math.tointeger(value);
  // Released worlds suggest that the engine's tointeger drops a fraction, where Lua's gives nil.
  if (whole === value && whole < 2 ** 53 && whole > -(2 ** 53)) {
    const text = concat(whole, "");
    if (whole >= 0 && whole <= MOST_REMEMBERED) NUMERALS[whole] = text;
    return text;
  }
  if (value !== value) return "NaN";
  if (value < 0) return `-${numberToText(-(value / 1))}`;
  if (value === Infinity) return "Infinity";
  const [digits, exponent] = shortestDigits(value / 1);
  if (exponent < -6 || exponent >= 21) {
    const fraction = digits.length > 1 ? `.${string.sub(digits, 2)}` : "";
    return string.sub(digits, 1, 1) + fraction + string.format("e%+d", exponent);
  }
  if (exponent < 0) return `0.${string.rep("0", -exponent - 1)}${digits}`;
  if (digits.length <= exponent + 1) return digits + string.rep("0", exponent + 1 - digits.length);
  return `${string.sub(digits, 1, exponent + 1)}.${string.sub(digits, exponent + 2)}`;
}

export function objectToText(value: unknown): string {
  if (type(value) !== "table") return value === undefined ? "undefined" : tostring(value);
  // A function of an object literal ignores the argument that a class's method needs.
  const describe = (value as LuaTable<string, ((object: Fields) => string) | undefined>).get("toString");
  return describe === undefined ? "[object Object]" : describe(value as Fields);
}

export function toText(value: unknown): string {
  const kind = type(value);
  if (kind === "string") return value as string;
  if (kind === "number") return numberToText(value as number);
  return isArray(value) ? join(value, ",") : objectToText(value);
}

export function join(values: unknown[], separator = ","): string {
  const texts: string[] = [];
  for (const index of $range(0, values.length - 1))
    texts[index] = NUMERALS[values[index] as number] ?? toText(values[index]);
  return table.concat(texts, separator);
}
