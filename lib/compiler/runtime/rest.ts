/*
 * A rest parameter is eight plain ones. A caller that knows its callee passes PACKED and then a whole array,
 * which has no limit; any other caller passes the values one by one.
 */

export const PACKED = {};
const SLOTS = 8;

export function gather(
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  e: unknown,
  f: unknown,
  g: unknown,
  h: unknown,
): unknown {
  return a === PACKED ? b : [a, b, c, d, e, f, g, h];
}

export function checked(values: unknown[], fixed: number): unknown[] {
  if (values.length > fixed + SLOTS)
    error(
      "A function value takes at most 8 rest arguments. Pass an array, or call the function by its own name.",
      2,
    );
  return values;
}
