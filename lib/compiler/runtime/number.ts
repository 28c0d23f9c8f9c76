import { toWhole } from "./positions";
import { trim } from "./space";
import { toText } from "./text";
import { isArray, type Fields } from "./value";

declare const modulo: LuaModulo<number, number, number>;

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const RADIXES: Partial<Record<string, number>> = { "0x": 16, "0o": 8, "0b": 2 };
const EXACT_DIGITS = 16;
const PLAIN_DECIMAL = "^%d+%.?%d*$";

/** The longest start of the text that is a decimal number. */
function decimalPrefix(text: string): string | undefined {
  const mantissa: string | undefined =
    string.match(text, "^[+-]?%d+%.?%d*")[0] ?? string.match(text, "^[+-]?%.%d+")[0];
  if (mantissa === undefined) return string.match(text, "^[+-]?Infinity")[0];
  return mantissa + (string.match(text, "^[eE][+-]?%d+", mantissa.length + 1)[0] ?? "");
}

export function parseFloat(text: string): number {
  if (string.find(text, PLAIN_DECIMAL)[0] !== undefined) return tonumber(text)!;
  const prefix = decimalPrefix(trim(text));
  if (prefix === undefined) return NaN;
  return tonumber(prefix) ?? (string.sub(prefix, 1, 1) === "-" ? -Infinity : Infinity);
}

export function parseInt(text: string, wanted = 0): number {
  const short =
    text.length < EXACT_DIGITS && (wanted === 0 || wanted === 10) ? tonumber(text, 10) : undefined;
  if (short !== undefined && short > 0) return short;
  const radix = toWhole(wanted);
  const [sign, rest] = string.match(string.lower(trim(text)), "^([+-]?)(.*)$");
  const isHex = (radix === 0 || radix === 16) && string.sub(rest, 1, 2) === "0x";
  const base = isHex ? 16 : radix === 0 ? 10 : radix;
  if (base < 2 || base > 36) return NaN;
  const [decimal] = string.match(rest, "^%d+");
  if (base === 10 && decimal !== undefined) return math.floor(tonumber(`${sign}${decimal}.0`)!);
  let result: number | undefined;
  for (const at of $range(isHex ? 3 : 1, rest.length)) {
    const [place] = string.find(DIGITS, string.sub(rest, at, at), 1, true);
    if (place === undefined || place > base) break;
    result = ((result ?? 0) / 1) * base + place - 1;
  }
  return result === undefined ? NaN : math.floor(sign === "-" ? -result : result);
}

function toPrimitive(value: unknown): unknown {
  if (type(value) !== "table") return value;
  const convert = isArray(value)
    ? undefined
    : (value as LuaTable<string, ((object: Fields) => unknown) | undefined>).get("valueOf");
  return convert === undefined ? toText(value) : convert(value as Fields);
}

export function toNumber(value: unknown): number {
  const kind = type(value);
  if (kind === "number") return value as number;
  if (kind === "boolean") return value === true ? 1 : 0;
  if (kind !== "string") return kind === "table" ? toNumber(toPrimitive(value)) : NaN;
  const short = (value as string).length < EXACT_DIGITS ? tonumber(value, 10) : undefined;
  if (short !== undefined && short > 0) return short;
  if (string.find(value as string, PLAIN_DECIMAL)[0] !== undefined) return tonumber(value)!;
  const text = trim(value as string);
  if (text === "") return 0;
  const radix = RADIXES[string.lower(string.sub(text, 1, 2))];
  if (radix !== undefined) return tonumber(string.match(text, "^..(%x+)$")[0] ?? "", radix) ?? NaN;
  return decimalPrefix(text) === text ? parseFloat(text) : NaN;
}

/** `+` between values of unknown types. */
export function add(left: unknown, right: unknown): unknown {
  const [a, b] = [toPrimitive(left), toPrimitive(right)];
  return typeof a === "string" || typeof b === "string" ? toText(a) + toText(b) : toNumber(a) + toNumber(b);
}

/** Below, at or above zero as `left` is to `right`; NaN when they have no order. */
export function compare(left: unknown, right: unknown): number {
  const [a, b] = [toPrimitive(left), toPrimitive(right)];
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : a === b ? 0 : 1;
  const [x, y] = [toNumber(a), toNumber(b)];
  return x === y ? 0 : x / 1 - y;
}

export function isNaN(value: unknown): boolean {
  return value !== value;
}

export function isFinite(value: unknown): value is number {
  return typeof value === "number" && value > -Infinity && value < Infinity;
}

export function convertsToNaN(value: unknown): boolean {
  return isNaN(toNumber(value));
}

export function convertsToFinite(value: unknown): boolean {
  return isFinite(toNumber(value));
}

export function isInteger(value: unknown): value is number {
  return isFinite(value) && math.floor(value) === value;
}

export function isSafeInteger(value: unknown): boolean {
  return isInteger(value) && math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

export function toFixed(value: number, wanted = 0): string {
  const decimals = toWhole(wanted);
  if (decimals < 0 || decimals > 100)
    throw new RangeError("toFixed() digits argument must be between 0 and 100");
  if (!(math.abs(value) < 1e21)) return toText(value);
  const size = math.abs(value);
  const format = `%.${decimals}f`;
  // C rounds an exact half to even, and JavaScript rounds it up. Such a half is an odd multiple of this power of two.
  const isHalf = modulo(size * 2 ** (decimals + 1), 2) === 1;
  return (value < 0 ? "-" : "") + string.format(format, isHalf ? size + 0.25 / 10 ** decimals : size);
}

function digitAt(value: number): string {
  return string.sub(DIGITS, value + 1, value + 1);
}

export function toString(value: number, wanted = 10): string {
  const radix = toWhole(wanted);
  if (radix < 2 || radix > 36) throw new RangeError("toString() radix must be between 2 and 36");
  if (radix === 10 || !isFinite(value)) return toText(value);
  if (value < 0) return `-${toString(-value, radix)}`;
  let whole = math.floor(value);
  let fraction = value - whole;
  let text = "";
  do {
    text = digitAt(math.fmod(whole, radix)) + text;
    whole = math.floor(whole / radix);
  } while (whole > 0);
  if (fraction > 0) text += ".";
  for (let error = value * 2 ** -53; fraction > error; error *= radix) {
    text += digitAt(math.floor(fraction * radix));
    fraction = math.fmod(fraction * radix, 1);
  }
  return text;
}
