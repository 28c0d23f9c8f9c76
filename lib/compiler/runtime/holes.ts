/* A Lua array ends at its first nil. These stop a program where it would leave one inside. */

const NO_UNDEFINED =
  "An array cannot hold undefined. Leave the element out, or use a stand-in such as false.";

export function dense<T>(value: T): T {
  if (value === undefined) error(NO_UNDEFINED, 3);
  return value;
}

/** What `value or hole()` does when the value is missing. */
export function hole(): never {
  error(NO_UNDEFINED, 2);
}

const PAST_THE_END =
  "This writes past the end of an array, which would leave a hole. Fill it first, or use a Map.";

/** `position` counts from 1. */
export function checkReach(array: unknown[], position: number): void {
  if (position > array.length + 1) error(PAST_THE_END, 2);
}

/** What `array[position] += 1` starts from when there is no such element. */
export function missingNumber(array: unknown[], position: number): number {
  if (position > array.length + 1) error(PAST_THE_END, 2);
  return NaN;
}
