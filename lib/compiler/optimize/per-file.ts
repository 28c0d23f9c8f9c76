import type { Lowering } from "../lower/context";

/** Keeps answers for as long as their file is being lowered. */
export function perFile<Key, Value>(): (cx: Lowering) => Map<Key, Value> {
  const maps = new WeakMap<Lowering, Map<Key, Value>>();
  return (cx) => maps.get(cx) ?? maps.set(cx, new Map()).get(cx)!;
}
