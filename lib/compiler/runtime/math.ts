import { int32 } from "./bits";

export function remainder(dividend: number, divisor: number): number {
  return divisor === 0 ? NaN : math.fmod(dividend, divisor);
}

/** A limit to count down to, which stops the count at once where JavaScript's comparison would be false. */
export function lowerLimit(limit: number | undefined): number {
  return limit !== undefined && limit === limit ? limit : Infinity;
}

export function larger(left: number, right: number): number {
  if (left >= right) return left;
  return left < right ? right : NaN;
}

export function smaller(left: number, right: number): number {
  if (left <= right) return left;
  return left > right ? right : NaN;
}

export function max(values: number[]): number {
  let result = -Infinity;
  for (const value of values) if (!(value <= result) && result === result) result = value;
  return result;
}

export function min(values: number[]): number {
  let result = Infinity;
  for (const value of values) if (!(value >= result) && result === result) result = value;
  return result;
}

export function round(value: number): number {
  const whole = math.floor(value);
  return value - whole >= 0.5 ? whole + 1 : whole;
}

export function trunc(value: number): number {
  return value < 0 ? math.ceil(value) : math.floor(value);
}

export function sign(value: number): number {
  if (value > 0) return 1;
  return value < 0 ? -1 : value;
}

export function pow(base: number, exponent: number): number {
  return (base === 1 || base === -1) && exponent - exponent !== 0 ? NaN : base ** exponent;
}

export function hypot(values: number[]): number {
  let sum = 0;
  for (const value of values) {
    if (math.abs(value) === Infinity) return Infinity;
    sum += value ** 2;
  }
  return math.sqrt(sum);
}

export function cbrt(value: number): number {
  const root = sign(value) * math.abs(value) ** (1 / 3);
  return round(root) ** 3 === value ? round(root) : root;
}

export function log(value: number): number {
  return math.log(value);
}

export function log2(value: number): number {
  return math.log(value, 2);
}

export function log10(value: number): number {
  return math.log(value, 10);
}

export function atan(value: number): number {
  return math.atan(value);
}

export function atan2(y: number, x: number): number {
  return math.atan(y, x);
}

export function random(): number {
  return math.random();
}

export function imul(left: number, right: number): number {
  return int32(int32(left) * int32(right));
}

export function clz32(value: number): number {
  let zeros = 32;
  for (let rest = value >>> 0; rest > 0; rest >>>= 1) zeros--;
  return zeros;
}
