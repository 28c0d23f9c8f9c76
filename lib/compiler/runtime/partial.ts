import { append } from "./iteration";

/** `f.bind(undefined, ...leading)`. */
export function withLeading(callee: (...values: unknown[]) => unknown, leading: unknown[]): unknown {
  return (...later: unknown[]) => callee(...append(append([], leading), later));
}
