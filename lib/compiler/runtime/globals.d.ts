/**
 * A Lua table indexed as Lua indexes it, usually from 1, with no conversion of the key. Make one with `{}`.
 * It is the fastest column for a hot loop, and has no length and no methods.
 */
declare interface LuaArray<T> {
  [index: number]: T;
}

/** Prints through `log`, `log_warning` and `log_error`. */
declare const console: {
  log(this: void, ...values: unknown[]): void;
  warn(this: void, ...values: unknown[]): void;
  error(this: void, ...values: unknown[]): void;
};
