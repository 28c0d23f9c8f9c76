import { dense } from "./holes";
import { StepIterator, append, indexSteps, isIterable, toArray } from "./iteration";
import { clamped, relative, toWhole } from "./positions";
import { isArray, type Fields } from "./value";

export { join } from "./text";

export function of(values: unknown[]): unknown[] {
  return values;
}

export function from(source: unknown, convert?: (value: unknown, index: number) => unknown): unknown[] {
  const isCounted = typeof source !== "string" && !isIterable(source as Fields) && !isArray(source);
  const values = isCounted ? [] : toArray(source);
  const array: unknown[] = [];
  const count = isCounted ? toWhole((source as LuaTable<string, number>).get("length")) : values.length;
  for (const index of $range(0, count - 1))
    array[index] = dense(convert ? convert(values[index], index) : values[index]);
  return array;
}

export function filled(length: number, value: unknown): unknown[] {
  const array: unknown[] = [];
  if (length > 0) dense(value);
  for (const index of $range(0, length - 1)) array[index] = value;
  return array;
}

export function setLength(array: unknown[], length: number): void {
  if (length > array.length)
    error("An array cannot be lengthened, which would leave holes. Push the elements.", 2);
  for (const index of $range(array.length - 1, length, -1)) array[index] = undefined as unknown;
}

export function push(array: unknown[], values: unknown[]): number {
  return append(array, values).length;
}

export function pop(array: unknown[]): unknown {
  return table.remove(array);
}

export function shift(array: unknown[]): unknown {
  return array.length > 0 ? table.remove(array, 1) : undefined;
}

export function unshift(array: unknown[], values: unknown[]): number {
  splice(array, 0, 0, values);
  return array.length;
}

export function at(array: unknown[], position: number): unknown {
  const whole = toWhole(position);
  return array[whole < 0 ? array.length + whole : whole];
}

export function slice(array: unknown[], start = 0, end = Infinity): unknown[] {
  const part: unknown[] = [];
  const first = relative(start, array.length);
  for (const index of $range(first, relative(end, array.length) - 1)) part[index - first] = array[index];
  return part;
}

export function splice(
  array: unknown[],
  start: number,
  count: number | undefined,
  values: unknown[],
): unknown[] {
  const first = relative(start, array.length);
  const last = first + clamped(count ?? 0, array.length - first);
  const [removed, tail] = [slice(array, first, last), slice(array, last)];
  setLength(array, first);
  append(append(array, values), tail);
  return removed;
}

export function toSpliced(
  array: unknown[],
  start: number,
  count: number | undefined,
  values: unknown[],
): unknown[] {
  const copy = slice(array);
  splice(copy, start, count, values);
  return copy;
}

export function copyWithin(array: unknown[], target: number, start = 0, end = Infinity): unknown[] {
  const [first, part] = [relative(target, array.length), slice(array, start, end)];
  for (const index of $range(0, math.min(part.length, array.length - first) - 1))
    array[first + index] = part[index];
  return array;
}

export function concat(array: unknown[], others: unknown[]): unknown[] {
  return append(slice(array), flat(others));
}

export function flat(array: unknown[], depth = 1): unknown[] {
  const result: unknown[] = [];
  for (const value of array) {
    if (depth >= 1 && isArray(value)) append(result, depth >= 2 ? flat(value, depth - 1) : value);
    else result.push(value);
  }
  return result;
}

export function fill(array: unknown[], value: unknown, start = 0, end = Infinity): unknown[] {
  const first = relative(start, array.length);
  const last = relative(end, array.length) - 1;
  if (first <= last) dense(value);
  for (const index of $range(first, last)) array[index] = value;
  return array;
}

export function reverse(array: unknown[]): unknown[] {
  for (let low = 0, high = array.length - 1; low < high; low++, high--)
    [array[low], array[high]] = [array[high], array[low]];
  return array;
}

export function toReversed(array: unknown[]): unknown[] {
  return reverse(slice(array));
}

function withElement(array: unknown[], position: number, value: unknown): unknown[] {
  if (at(array, position) === undefined) throw new RangeError(`Invalid index : ${position}`);
  const copy = slice(array);
  copy[relative(position, array.length)] = dense(value);
  return copy;
}
export { withElement as with };

export function keys(array: unknown[]): StepIterator {
  return new StepIterator(indexSteps(array, (index) => index));
}

export function values(array: unknown[]): StepIterator {
  return new StepIterator(indexSteps(array, (index) => array[index]));
}

export function entries(array: unknown[]): StepIterator {
  return new StepIterator(indexSteps(array, (index) => [index, array[index]]));
}
