import { hypot, max, min } from "./math";

/* What few programs use, kept apart so that the others do not load it. */

/** The functions that take a list, for a program that holds one as a value. */
export function maxValue(...values: number[]): number {
  return max(values);
}

export function minValue(...values: number[]): number {
  return min(values);
}

export function hypotValue(...values: number[]): number {
  return hypot(values);
}

export function log1p(value: number): number {
  const sum = 1 + value;
  if (sum === 1 || sum === Infinity) return value;
  return math.log(sum) * (value / (sum - 1));
}

export function expm1(value: number): number {
  const power = math.exp(value);
  if (power === 1) return value;
  return math.abs(value) > 1 ? power - 1 : (power - 1) * (value / math.log(power));
}

export function sinh(value: number): number {
  return (expm1(value) - expm1(-value)) / 2;
}

export function cosh(value: number): number {
  return (math.exp(value) + math.exp(-value)) / 2;
}

export function tanh(value: number): number {
  if (math.abs(value) > 20) return value > 0 ? 1 : -1;
  return sinh(value) / cosh(value);
}
