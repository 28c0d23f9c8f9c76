import { bound } from "./class";
import { has, isArray, type Fields } from "./value";

type Helper = (owner: unknown, a?: unknown, b?: unknown, c?: unknown) => unknown;

/** `name in object`, for the name of a method that arrays have. */
export function hasMethod(name: string, object: Fields): boolean {
  return isArray(object) || has(name, object);
}

/**
 * A method of a value that may be an array, a string, a number or an object, bound to that value.
 * `fixed` counts the parameters ahead of a rest parameter, which a helper takes as one array.
 */
export function methodOf(
  owner: unknown,
  name: string,
  ofArray: Helper | undefined,
  ofString: Helper | undefined,
  ofNumber: Helper | undefined,
  fixed: number | undefined,
): unknown {
  let helper = ofArray;
  if (typeof owner === "string") helper = ofString;
  else if (typeof owner === "number") helper = ofNumber;
  else if (!isArray(owner)) return bound(owner as Fields, name);
  if (helper === undefined) return undefined;
  if (fixed === undefined) return (a: unknown, b: unknown, c: unknown) => helper(owner, a, b, c);
  if (fixed === 0) return (...values: unknown[]) => helper(owner, values);
  // Only splice and toSpliced are left. Without a count they remove all the rest.
  return (start: unknown, count = Infinity, ...values: unknown[]) => helper(owner, start, count, values);
}
