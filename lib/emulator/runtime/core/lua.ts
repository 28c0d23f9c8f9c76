/* eslint-disable @typescript-eslint/no-explicit-any -- scripts are untyped; the engine's signatures check them */
export type Callback = (...args: any[]) => unknown;
export type Fields = Record<string, any>;
/* eslint-enable @typescript-eslint/no-explicit-any */

/** A function typed `unknown` would wrap several results in a table. */
export type Results = LuaMultiReturn<unknown[]>;

/** Arguments that may hold nil. */
export type Packed = unknown[] & { n: number };

/** Stops the calling script. The report adds the script's own file and line. */
export function fail(message: string): never {
  error(message, 0);
}

export function notEmulated(member: string): never {
  fail(`${member} exists in MapleStory Worlds, but the emulator does not emulate it.`);
}

export function metatableOf<T>(value: unknown): T | undefined {
  return getmetatable(value as object) as T | undefined;
}

export function withMetatable<T extends object>(value: T, metatable: object): T {
  return setmetatable(value, metatable as LuaMetatable<T>) as T;
}

/** Lua's own order changes from run to run. */
export function sortedKeys(fields: object): string[] {
  const keys = Object.keys(fields);
  table.sort(keys);
  return keys;
}

export function removeItem<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index >= 0) table.remove(list, index + 1);
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/** Drops the fraction, or gives undefined for what no integer holds. */
export function truncate(value: number): number | undefined {
  return math.tointeger(value < 0 ? math.ceil(value) : math.floor(value));
}

const SINGLE_SPLITTER = 2 ** 29 + 1;

/** Rounds to the 24 bits of the engine's floats by Veltkamp's split, which is far cheaper than string.pack. */
export function single(value: number): number {
  // Numbers pass without a call to `type`. A numeric string would survive the arithmetic, but not the comparison.
  if (!(value !== undefined && value === value * 1) && typeof value !== "number") {
    fail(`The engine needs a number here, but got ${type(value)}.`);
  }
  const split = value * SINGLE_SPLITTER;
  const rounded = split - (split - value);
  if (rounded === rounded) return rounded;
  return value;
}

/** Lua's `utf8`, whose typings would pass it a `self`. */
export const unicode = utf8 as unknown as {
  char(this: void, code: number): string;
  codepoint(this: void, text: string): number;
  len(this: void, text: string): number | undefined;
  offset(this: void, text: string, position: number): number | undefined;
};
