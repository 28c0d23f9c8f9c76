import { relative, toWhole } from "./positions";

export type Test = (value: unknown, index: number, array: unknown[]) => unknown;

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
  if (wanted === wanted) return indexOf(array, wanted, start) >= 0;
  return findLastIndex(array, (value) => value !== value) >= relative(start ?? 0, array.length);
}

export function findIndex(array: unknown[], test: Test): number {
  for (const index of $range(0, array.length - 1)) if (test(array[index], index, array)) return index;
  return -1;
}

export function findLastIndex(array: unknown[], test: Test): number {
  for (const index of $range(array.length - 1, 0, -1)) if (test(array[index], index, array)) return index;
  return -1;
}

export function find(array: unknown[], test: Test): unknown {
  return array[findIndex(array, test)];
}

export function findLast(array: unknown[], test: Test): unknown {
  return array[findLastIndex(array, test)];
}

export function some(array: unknown[], test: Test): boolean {
  for (const index of $range(0, array.length - 1))
    if (array[index] !== undefined && test(array[index], index, array)) return true;
  return false;
}

export function every(array: unknown[], test: Test): boolean {
  for (const index of $range(0, array.length - 1))
    if (array[index] !== undefined && !test(array[index], index, array)) return false;
  return true;
}
