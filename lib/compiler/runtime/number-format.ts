import { isFinite, toFixed } from "./number";
import { toText } from "./text";

/** The first `count` digits of a positive number, an exact half rounded up, and the power of ten of the first. */
function leadingDigits(size: number, count: number): LuaMultiReturn<[string, number]> {
  const [beyond] = string.match(string.format("%.99e", size), `%p${string.rep("%d", count - 1)}(%d*)`);
  const isHalf = string.match(beyond, "^50*$")[0] !== undefined;
  const text = string.format(`%.${toText(count - 1)}e`, isHalf ? size * (1 + 2 ** -52) : size);
  const [first, others, exponent] = string.match(text, "^(%d)%p?(%d*)e(.*)$");
  return $multi(first + others, tonumber(exponent)!);
}

function scientific(digits: string, exponent: number): string {
  const fraction = digits.length > 1 ? `.${string.sub(digits, 2)}` : "";
  return string.sub(digits, 1, 1) + fraction + string.format("e%+d", exponent);
}

export function toExponential(value: number, decimals?: number): string {
  if (!isFinite(value)) return toText(value);
  if (value < 0) return `-${toExponential(-value, decimals)}`;
  let count = math.floor(decimals ?? 0) + 1;
  if (count < 1 || count > 100) throw new RangeError("toExponential() argument must be between 0 and 100");
  if (decimals === undefined)
    while (tonumber(string.format(`%.${toText(count - 1)}e`, value)) !== value / 1) count++;
  const [digits, exponent] = leadingDigits(math.abs(value), count);
  return scientific(digits, exponent);
}

export function toPrecision(value: number, precision?: number): string {
  if (precision === undefined || !isFinite(value)) return toText(value);
  if (value < 0) return `-${toPrecision(-value, precision)}`;
  const count = math.floor(precision);
  if (!(count >= 1 && count <= 100)) throw new RangeError("toPrecision() argument must be between 1 and 100");
  const [digits, exponent] = leadingDigits(math.abs(value), count);
  if (exponent < -6 || exponent >= count) return scientific(digits, exponent);
  if (exponent < 0) return `0.${string.rep("0", -exponent - 1)}${digits}`;
  return exponent === count - 1
    ? digits
    : `${string.sub(digits, 1, exponent + 1)}.${string.sub(digits, exponent + 2)}`;
}

/** As English and Korean write a number: commas between thousands, and at most three decimals. */
export function toLocaleString(value: number): string {
  if (value < 0) return `-${toLocaleString(-value)}`;
  if (!isFinite(value)) return value === value ? "∞" : "NaN";
  const [whole, decimals] = string.match(toFixed(value, 3), "^(%d+)%.?(%d-)0*$");
  if (whole === undefined) return toText(value);
  let text = decimals === "" ? "" : `.${decimals}`;
  let last = whole.length;
  for (; last > 3; last -= 3) text = `,${string.sub(whole, last - 2, last)}${text}`;
  return string.sub(whole, 1, last) + text;
}
