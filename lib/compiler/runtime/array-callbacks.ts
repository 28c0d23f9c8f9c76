import { flat, slice } from "./array";
import type { Test as Callback } from "./array-search";
import { dense } from "./holes";
import { toText } from "./text";

type Reducer = (total: unknown, value: unknown, index: number, array: unknown[]) => unknown;
type Comparison = (left: unknown, right: unknown) => number;

/* As in JavaScript, these visit the elements that were there at the start, and skip any that a callback removed. */

export function forEach(array: unknown[], visit: Callback): void {
  for (const index of $range(0, array.length - 1))
    if (array[index] !== undefined) visit(array[index], index, array);
}

export function map(array: unknown[], convert: Callback): unknown[] {
  const result: unknown[] = [];
  for (const index of $range(0, array.length - 1)) {
    const value = convert(array[index], index, array);
    result[index] = value === undefined ? dense(value) : value;
  }
  return result;
}

export function filter(array: unknown[], test: Callback): unknown[] {
  const result: unknown[] = [];
  for (const index of $range(0, array.length - 1)) {
    const value = array[index];
    if (value !== undefined && test(value, index, array)) result.push(value);
  }
  return result;
}

export function mapThenFilter(array: unknown[], convert: Callback, test: Callback): unknown[] {
  const last = array.length - 1;
  const mapped: unknown[] = [];
  for (const index of $range(0, last)) mapped[index] = convert(array[index], index, array);
  return filterWritten(mapped, last + 1, test);
}

/** Filters the `count` values of a list, some of which may be undefined. */
export function filterWritten(values: unknown[], count: number, test: Callback): unknown[] {
  const result: unknown[] = [];
  for (const index of $range(0, count - 1))
    if (test(values[index], index, values)) result.push(dense(values[index]));
  return result;
}

export function flatMap(array: unknown[], convert: Callback): unknown[] {
  return flat(map(array, convert));
}

function fold(
  array: unknown[],
  combine: Reducer,
  initial: unknown,
  first: number,
  last: number,
  step: number,
): unknown {
  if (initial === undefined && array.length === 0)
    throw new TypeError("Reduce of empty array with no initial value");
  let total = initial === undefined ? array[first] : initial;
  if (total === NO_VALUE) total = undefined;
  for (const index of $range(initial === undefined ? first + step : first, last, step))
    total = combine(total, array[index], index, array);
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

function compareAsText(left: unknown, right: unknown): number {
  return toText(left) < toText(right) ? -1 : 0;
}

/** Merges the sorted runs `start..middle` and `middle..end`. An element gives way only to a smaller one. */
function merge(
  from: unknown[],
  to: unknown[],
  start: number,
  middle: number,
  end: number,
  compare: Comparison,
): void {
  let [left, right] = [start, middle];
  for (const index of $range(start, end - 1)) {
    if (left < middle && (right >= end || !(compare(from[right], from[left]) < 0))) to[index] = from[left++];
    else to[index] = from[right++];
  }
}

export function toSorted(array: unknown[], compare: Comparison = compareAsText): unknown[] {
  const { length } = array;
  let [from, to]: unknown[][] = [slice(array), []];
  for (let width = 1; width < length; width *= 2) {
    for (const start of $range(0, length - 1, 2 * width))
      merge(from, to, start, math.min(start + width, length), math.min(start + 2 * width, length), compare);
    [from, to] = [to, from];
  }
  return from;
}

export function sort(array: unknown[], compare?: Comparison): unknown[] {
  const sorted = toSorted(array, compare);
  for (const index of $range(0, sorted.length - 1)) array[index] = sorted[index];
  return array;
}
