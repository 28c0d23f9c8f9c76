import { flat, withRoom } from "./array";
import type { Test as Callback } from "./array-search";
import { dense } from "./holes";

type Reducer = (total: unknown, value: unknown, index: number, array: unknown[]) => unknown;

/* As in JavaScript, these visit the elements that were there at the start, and skip any that a callback removed. */

export function forEach(array: unknown[], visit: Callback): void {
  for (const index of $range(0, array.length - 1)) {
    const value = array[index];
    if (value !== undefined) visit(value, index, array);
  }
}

export function map(array: unknown[], convert: Callback): unknown[] {
  const result = withRoom(array.length);
  for (const index of $range(0, array.length - 1)) {
    const element = array[index];
    if (element === undefined) dense(element);
    const value = convert(element, index, array);
    if (value === undefined) dense(value);
    result[index] = value;
  }
  return result;
}

export function filter(array: unknown[], test: Callback): unknown[] {
  const result: LuaArray<unknown> = {};
  let count = 0;
  for (const index of $range(0, array.length - 1)) {
    const value = array[index];
    if (value === undefined) break;
    const verdict = test(value, index, array);
    if (!verdict) continue;
    count++;
    result[count] = value;
  }
  return result as unknown[];
}

export function mapThenFilter(array: unknown[], convert: Callback, test: Callback): unknown[] {
  const mapped: unknown[] = [];
  let count = 0;
  for (const index of $range(0, array.length - 1)) {
    if (array[index] === undefined) break;
    mapped[index] = convert(array[index], index, array);
    count++;
  }
  return filterWritten(mapped, count, test);
}

/** Filters the `count` values of a list, some of which may be undefined. */
export function filterWritten(values: unknown[], count: number, test: Callback): unknown[] {
  const result: unknown[] = [];
  for (const index of $range(0, count - 1)) {
    const verdict = test(values[index], index, values);
    if (verdict) result.push(dense(values[index]));
  }
  return result;
}

export function flatMap(array: unknown[], convert: Callback): unknown[] {
  const parts: unknown[] = [];
  for (const index of $range(0, array.length - 1))
    if (array[index] !== undefined) parts[index] = dense(convert(array[index], index, array));
  return flat(parts);
}

export function refuseEmpty(): never {
  throw new TypeError("Reduce of empty array with no initial value");
}

function fold(
  array: unknown[],
  combine: Reducer,
  initial: unknown,
  first: number,
  last: number,
  step: number,
): unknown {
  if (initial === undefined && array.length === 0) refuseEmpty();
  let total = initial === undefined ? array[first] : initial;
  if (total === NO_VALUE) total = undefined;
  for (const index of $range(initial === undefined ? first + step : first, last, step)) {
    const value = array[index];
    if (value !== undefined) total = combine(total, value, index, array);
  }
  return total;
}

/** Stands for an initial value that was given but is undefined. */
export const NO_VALUE = {};

export function reduce(array: unknown[], combine: Reducer, initial: unknown): unknown {
  return fold(array, combine, initial, 0, array.length - 1, 1);
}

export function reduceRight(array: unknown[], combine: Reducer, initial: unknown): unknown {
  return fold(array, combine, initial, array.length - 1, 0, -1);
}
