import { dense } from "./holes";
import { StepIterator, append, indexSteps, isIterable, steps, type Step } from "./iteration";
import { clamped, relative, toWhole } from "./positions";
import { isArray, type Fields } from "./value";

export { join } from "./text";

declare const divide: LuaFloorDivision<number, number, number>;

/** Lua's stack has room for far more, but MSW's limit is not known. */
const MOST_UNPACKED = 200;

/** The usual positions, each as a Lua integer. A look-up costs less than a call. */
const SMALL: LuaArray<number | undefined> = {};
for (const position of $range(0, MOST_UNPACKED)) SMALL[position] = position;

const NOTHING: unknown[] = [];

/** An empty array that need not grow for its first elements: Lua rebuilds a table at 1, 2, 3, 5 and 9 of them. */
export function withRoom(count: number): unknown[] {
  return count >= 2
    ? [...table.unpack(NOTHING, 1, count < MOST_UNPACKED ? divide(count, 1) : MOST_UNPACKED)]
    : [];
}

export function of(values: unknown[]): unknown[] {
  return values;
}

/** The members of an object that is only like an array. */
function numberedSteps(source: LuaTable<string, unknown>): Step {
  const count = toWhole((source.get("length") as number | undefined) ?? 0);
  let index = -1;
  return () => {
    index++;
    if (index >= count) return $multi(undefined, undefined);
    return $multi(true, source.get(`${index}`));
  };
}

export function from(source: unknown, convert?: (value: unknown, index: number) => unknown): unknown[] {
  const isListed = typeof source === "string" || isIterable(source as Fields) || isArray(source);
  const step = isListed ? steps(source) : numberedSteps(source as LuaTable<string, unknown>);
  const array: unknown[] = [];
  for (const index of $range(0, Infinity)) {
    const [isMore, value] = step();
    if (isMore !== true) break;
    array[index] = dense(convert ? convert(value, index) : value);
  }
  return array;
}

/** The elements from `first` to `last`, which count from 1. A table that is made at its full size never has to grow. */
export function part(array: unknown[], first: number, last: number): unknown[] {
  if (last - first < MOST_UNPACKED) return [...table.unpack(array, first, last)];
  return table.move(array, first, last, 1, []);
}

export function copy(array: unknown[]): unknown[] {
  return array.length < MOST_UNPACKED ? [...table.unpack(array)] : part(array, 1, array.length);
}

export function copyWithRoom(array: unknown[], spare: number): unknown[] {
  const last = array.length + spare;
  return last < MOST_UNPACKED ? [...table.unpack(array, 1, last)] : part(array, 1, array.length);
}

export function filled(length: number, value: unknown): unknown[] {
  const array = withRoom(length);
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
  table.move(array, 1, array.length, values.length + 1);
  return table.move(values, 1, values.length, 1, array).length;
}

export function at(array: unknown[], position: number): unknown {
  const whole = toWhole(position);
  return array[whole < 0 ? array.length + whole : whole];
}

export function slice(array: unknown[], start?: number, end?: number): unknown[] {
  const { length } = array;
  const first = (SMALL[start ?? 0] ?? relative(start!, length)) + 1;
  let last = end === undefined ? length : (SMALL[end] ?? relative(end, length));
  if (last > length) last = length;
  return last - first < MOST_UNPACKED ? [...table.unpack(array, first, last)] : part(array, first, last);
}

export function splice(
  array: unknown[],
  start: number,
  count: number | undefined,
  values: unknown[],
): unknown[] {
  const { length } = array;
  const first = relative(start, length);
  const last = first + clamped(count ?? 0, length - first);
  const removed = part(array, first + 1, last);
  const growth = values.length - (last - first);
  table.move(array, last + 1, length, last + 1 + growth);
  for (const index of $range(length - 1, length + growth, -1)) array[index] = undefined as unknown;
  for (const index of $range(0, values.length - 1)) array[first + index] = values[index];
  return removed;
}

export function toSpliced(
  array: unknown[],
  start: number,
  count: number | undefined,
  values: unknown[],
): unknown[] {
  const result = copy(array);
  splice(result, start, count, values);
  return result;
}

export function copyWithin(array: unknown[], target: number, start?: number, end?: number): unknown[] {
  const [first, values] = [relative(target, array.length), slice(array, start, end)];
  return table.move(values, 1, math.min(values.length, array.length - first), first + 1, array);
}

export function concat(array: unknown[], others: unknown[]): unknown[] {
  return appendFlat(copy(array), others, 1);
}

function appendFlat(result: unknown[], values: unknown[], depth: number): unknown[] {
  for (const value of values) {
    if (!(depth >= 1 && isArray(value))) result.push(value);
    else if (depth >= 2) appendFlat(result, value, depth - 1);
    else append(result, value);
  }
  return result;
}

export function flat(array: unknown[], depth = 1): unknown[] {
  return appendFlat([], array, depth);
}

export function fill(array: unknown[], value: unknown, start = 0, end = Infinity): unknown[] {
  const first = relative(start, array.length);
  const last = relative(end, array.length) - 1;
  if (first <= last) dense(value);
  for (const index of $range(first, last)) array[index] = value;
  return array;
}

export function reverse(array: unknown[]): unknown[] {
  const last = array.length - 1;
  for (const low of $range(0, (last - 1) / 2)) {
    const value = array[low];
    array[low] = array[last - low];
    array[last - low] = value;
  }
  return array;
}

export function toReversed(array: unknown[]): unknown[] {
  return reverse(copy(array));
}

function withElement(array: unknown[], position: number, value: unknown): unknown[] {
  if (at(array, position) === undefined) throw new RangeError(`Invalid index : ${position}`);
  const result = copy(array);
  result[relative(position, array.length)] = dense(value);
  return result;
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
