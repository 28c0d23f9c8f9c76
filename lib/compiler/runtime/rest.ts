/*
 * A rest parameter is nine plain ones. A caller that knows its callee passes PACKED and then a whole array.
 * Any other passes the values one by one, and leaves a long list here for a callee whose slots are all taken.
 */
export const PACKED = {};

let lastSpread: unknown[] = [];

export function spread(values: unknown[]): LuaMultiReturn<unknown[]> {
  lastSpread = values;
  return table.unpack(values);
}

function longList(fixed: number, ninth: unknown): unknown[] {
  if (lastSpread[fixed + 8] !== ninth)
    error("Over 8 rest arguments cannot be passed this way. Pass an array.", 3);
  const values: unknown[] = [];
  for (const index of $range(fixed, lastSpread.length - 1)) values.push(lastSpread[index]);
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
  if (a === PACKED) return b;
  if (i !== undefined) return longList(fixed, i);
  const values = [a, b, c, d, e, f, g, h];
  for (const index of $range(1, 7))
    if (values[index] !== undefined && values[index - 1] === undefined)
      error("A rest parameter is an array, which cannot hold undefined. Use a stand-in such as false.", 2);
  return values;
}
