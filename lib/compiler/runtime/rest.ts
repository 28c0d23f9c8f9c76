import { dense } from "./holes";

/*
 * A rest parameter is nine plain ones. A caller that knows its callee passes PACKED and then a whole array.
 * Any other passes the values one by one, and leaves a long list here for a callee whose slots are all taken.
 */
export const PACKED = {};

let lastSpread: unknown[] = [];
let lastCount = 0;

/** `count` is given when the values are written out, because then some may be undefined. */
export function spread(values: unknown[], count = values.length): LuaMultiReturn<unknown[]> {
  lastSpread = values;
  lastCount = count;
  return table.unpack(values, 1, count);
}

function longList(fixed: number, ninth: unknown): unknown[] {
  if (lastSpread[fixed + 8] !== ninth)
    error("Over 8 rest arguments cannot be passed this way. Pass an array.", 3);
  const values: unknown[] = [];
  for (const index of $range(fixed, lastCount - 1)) values.push(dense(lastSpread[index]));
  return values;
}

/** `fixed` counts the parameters before the rest. */
export function gather(
  fixed: number,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  e: unknown,
  f: unknown,
  g: unknown,
  h: unknown,
  i: unknown,
): unknown {
  if (i !== undefined) return longList(fixed, i);
  if (
    (e ?? f ?? g ?? h) === undefined &&
    a !== undefined &&
    b !== undefined &&
    (c !== undefined || d === undefined)
  )
    return [a, b, c, d];
  const values = [a, b, c, d, e, f, g, h];
  for (const index of $range(1, 7))
    if (values[index] !== undefined && values[index - 1] === undefined)
      error("A rest parameter is an array, which cannot hold undefined. Use a stand-in such as false.", 2);
  return values;
}
