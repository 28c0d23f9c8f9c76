import { copy, reverse } from "./array";
import { toText } from "./text";

declare const divide: LuaFloorDivision<number, number, number>;

type Comparison = (left: unknown, right: unknown) => number;

/** Below this many elements, inserting each is quicker than merging. */
const SHORT_RUN = 5;

function compareAsText(left: unknown, right: unknown): number {
  return toText(left) < toText(right) ? -1 : 0;
}

function sortShortRun(list: LuaArray<unknown>, first: number, last: number, compare: Comparison): void {
  for (const next of $range(first + 1, last)) {
    const value = list[next];
    let place = next;
    while (place > first && compare(value, list[place - 1]) < 0) {
      list[place] = list[place - 1];
      place--;
    }
    list[place] = value;
  }
}

/** Sorts a run of `to`, using up the same run of its copy `from`. An element gives way only to a smaller one. */
function sortRun(
  from: LuaArray<unknown>,
  to: LuaArray<unknown>,
  first: number,
  last: number,
  compare: Comparison,
): void {
  if (last - first < SHORT_RUN) return sortShortRun(to, first, last, compare);
  const middle = divide(first + last, 2);
  sortRun(to, from, first, middle, compare);
  sortRun(to, from, middle + 1, last, compare);
  let left = first;
  let right = middle + 1;
  let early = from[left];
  let late = from[right];
  for (const place of $range(first, last)) {
    if (compare(late, early) < 0) {
      to[place] = late;
      if (right === last) {
        for (const rest of $range(left, middle)) to[rest + last - middle] = from[rest];
        return;
      }
      right++;
      late = from[right];
    } else {
      to[place] = early;
      if (left === middle) {
        for (const rest of $range(right, last)) to[rest] = from[rest];
        return;
      }
      left++;
      early = from[left];
    }
  }
}

export function toSorted(array: unknown[], compare: Comparison = compareAsText): unknown[] {
  const sorted = copy(array);
  if (array.length <= SHORT_RUN) sortShortRun(sorted, 1, array.length, compare);
  else sortRun(copy(array), sorted, 1, array.length, compare);
  return sorted;
}

export function sort(array: unknown[], compare?: Comparison): unknown[] {
  const sorted = toSorted(array, compare);
  table.move(sorted, 1, sorted.length, 1, array);
  return array;
}

/* Lua's own sort is not stable, which cannot show among equal strings or numbers. */

export function sortTexts(texts: string[]): string[] {
  table.sort(texts);
  return texts;
}

/** `sign` is 1 for `(a, b) => a - b`, and -1 for `b - a`. */
export function sortNumbers(numbers: number[], sign: number): unknown[] {
  for (const index of $range(0, numbers.length - 1)) {
    const value = numbers[index];
    if (value !== value || (value === 0 && 1 / value < 0))
      return sort(numbers, (a, b) => sign * ((a as number) - (b as number)));
  }
  table.sort(numbers);
  return sign < 0 ? reverse(numbers) : numbers;
}
