import { relative, toWhole } from "./positions";

/** A test may give anything. Typed so, and held in a local, its result is judged without a call. */
type Verdict = boolean | number | string | undefined;
export type Test = (value: unknown, index: number, array: unknown[]) => Verdict;

export function indexOf(array: unknown[], wanted: unknown, start?: number): number {
  for (const index of $range(start === undefined ? 0 : relative(start, array.length), array.length - 1))
    if (array[index] === wanted) return index;
  return -1;
}

export function lastIndexOf(array: unknown[], wanted: unknown, start = -1): number {
  const whole = toWhole(start);
  for (const index of $range(math.min(whole < 0 ? array.length + whole : whole, array.length - 1), 0, -1))
    if (array[index] === wanted) return index;
  return -1;
}

export function includes(array: unknown[], wanted: unknown, start?: number): boolean {
  const first = start === undefined ? 0 : relative(start, array.length);
  if (wanted !== wanted) return findLastIndex(array, (value) => value !== value) >= first;
  for (const index of $range(first, array.length - 1)) if (array[index] === wanted) return true;
  return false;
}

export function findIndex(array: unknown[], test: Test): number {
  for (const index of $range(0, array.length - 1)) {
    const verdict = test(array[index], index, array);
    if (verdict) return index;
  }
  return -1;
}

export function findLastIndex(array: unknown[], test: Test): number {
  for (const index of $range(array.length - 1, 0, -1)) {
    const verdict = test(array[index], index, array);
    if (verdict) return index;
  }
  return -1;
}

export function find(array: unknown[], test: Test): unknown {
  for (const index of $range(0, array.length - 1)) {
    const value = array[index];
    const verdict = test(value, index, array);
    if (verdict) return value;
  }
}

export function findLast(array: unknown[], test: Test): unknown {
  for (const index of $range(array.length - 1, 0, -1)) {
    const value = array[index];
    const verdict = test(value, index, array);
    if (verdict) return value;
  }
}

export function some(array: unknown[], test: Test): boolean {
  for (const index of $range(0, array.length - 1)) {
    const verdict = array[index] !== undefined && test(array[index], index, array);
    if (verdict) return true;
  }
  return false;
}

export function every(array: unknown[], test: Test): boolean {
  for (const index of $range(0, array.length - 1)) {
    const verdict = array[index] === undefined || test(array[index], index, array);
    if (!verdict) return false;
  }
  return true;
}
