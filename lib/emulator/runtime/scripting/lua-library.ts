import { LUA_FUNCTIONS } from "../../../msw/names";
import { clamp, type Fields, fail, notEmulated, truncate, type Results } from "../core/lua";
import { Random } from "../core/random";
import { instanceOf } from "../objects/instance";
import { isA, refuseAsTable, typeOf } from "../objects/object-type";
import type { Space } from "../space";
import type { Collection } from "../values/collections";

function onlyForTables(name: string): unknown {
  const original = (_G as Fields)[name] as (...args: unknown[]) => Results;
  return (value: unknown, second: unknown, third: unknown): Results => {
    if (getmetatable(value as object) !== undefined && typeOf(value)) refuseAsTable(name, value);
    return original(value, second, third);
  };
}

/** Engine objects are tables here, but not on the platform. */
const DISGUISES: Fields = {
  type: (value: unknown) => {
    const kind = type(value);
    return kind === "table" && typeOf(value) ? "userdata" : kind;
  },
  getmetatable: (value: object) =>
    type(value) === "table" && !typeOf(value) ? getmetatable(value) : undefined,
};
for (const name of ["next", "rawget", "rawlen", "rawset", "setmetatable"])
  DISGUISES[name] = onlyForTables(name);

const MATH_EXTRAS: Fields = {
  clamp,
  sign: (value: number) => (value > 0 ? 1 : value < 0 ? -1 : 0),
  almostequal: (a: number, b: number) => math.abs(a - b) <= 1e-6 * math.max(1, math.abs(a), math.abs(b)),
  pow: (base: number, exponent: number) => base ** exponent,
  log10: (value: number) => math.log(value, 10),
  sinh: (value: number) => (math.exp(value) - math.exp(-value)) / 2,
  cosh: (value: number) => (math.exp(value) + math.exp(-value)) / 2,
  tanh: (value: number) => 1 - 2 / (math.exp(2 * value) + 1),
  frexp: () => notEmulated("math.frexp"),
  ldexp: (fraction: number, exponent: number) => fraction * 2 ** exponent,
};

function clear(target: Fields): void {
  if (isA(target, "Collection")) return instanceOf<Collection>(target).clear();
  for (const [key] of pairs(target)) target[key] = undefined;
}

const TABLE_EXTRAS: Fields = {
  create: () => notEmulated("table.create"),
  /** Makes the first table a copy of the second. */
  initialize: (target: Fields, source: Fields) => {
    const entries = Object.entries(source);
    clear(target);
    if (isA(target, "SyncList")) table.sort(entries, (a, b) => a[0] < b[0]);
    for (const [key, value] of entries) target[key] = value;
  },
  keys: (source: Fields) => Object.keys(source),
  values: (source: Fields) => Object.values(source),
  clear,
};

const STRING_EXTRAS: Fields = {
  equals: (a: string, b: string) => a === b,
  compare: (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0),
};

function seededMath(space: Space): Fields {
  let random = space.random.fork();
  const library: Fields = { ...math, ...MATH_EXTRAS };
  // Some builds of Lua keep this one from 5.2.
  library.atan2 = undefined;
  // Chu Chu Burger finds a cell's row with it, which works only if it drops the fraction.
  if (space.world.settings.lenient)
    library.tointeger = (value: unknown) => (typeof value === "number" ? truncate(value) : undefined);
  library.randomseed = (seed: number) => void (random = new Random(seed));
  library.random = (first?: number, second?: number) => {
    if (first === undefined) return random.fraction();
    const [least, most] = second === undefined ? [1, first] : [first, second];
    const [from, to] = [math.tointeger(least), math.tointeger(most)];
    if (from === undefined || to === undefined || from > to)
      fail(`math.random has no integer from ${least} to ${most}.`);
    return random.between(from, to);
  };
  return library;
}

function virtualOs({ world }: Space): Fields {
  const now = (): number => math.floor(world.store.epochSeconds());
  return {
    clock: os.clock,
    difftime: os.difftime,
    time: (date?: LuaDateInfo) => (date ? os.time(date) : now()),
    date: (format = "%c", time = now()) => os.date(format, time),
  };
}

/** The part of Lua's library that mLua has. Each space gets its own tables, so nothing can be passed through them. */
export function luaLibrary(space: Space, name: string): unknown {
  if (name === "math") return seededMath(space);
  if (name === "os") return virtualOs(space);
  if (name === "table") return { ...table, ...TABLE_EXTRAS };
  if (name === "profiler") return { beginscope: () => {}, endscope: () => {} };
  if (name === "utf8") return { ...utf8 };
  if (name !== "string")
    return LUA_FUNCTIONS.includes(name) ? (DISGUISES[name] ?? (_G as Fields)[name]) : undefined;
  const library: Fields = { ...string, ...STRING_EXTRAS };
  library.dump = undefined;
  return library;
}
