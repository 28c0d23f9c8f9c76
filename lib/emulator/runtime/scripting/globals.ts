import { isInEngine } from "../core/api";
import { type Fields, fail, notEmulated, withMetatable } from "../core/lua";
import { instanceOf } from "../objects/instance";
import { typeOf } from "../objects/object-type";
import type { LogLevel } from "../options";
import type { Space } from "../space";
import { luaLibrary } from "./lua-library";
import { describeHere } from "./trace";
import { typeGlobal } from "./type-globals";

function logger(space: Space, level: LogLevel): unknown {
  const { journal, catalog } = space.world;
  return (...args: unknown[]) => {
    const parts = table.pack(...args);
    for (const index of $range(0, parts.n - 1)) parts[index] = tostring(parts[index]);
    const text = table.concat(parts as string[], "\t");
    journal.write(space, level, level === "error" ? describeHere(catalog, text) : text);
    // A spec that calls a script directly may never play another frame.
    if (!space.tasks.current) journal.check();
  };
}

function isvalid(value: unknown): boolean {
  if (value === undefined) return false;
  const objectType = typeOf(value);
  return objectType === undefined || (instanceOf(value).state ?? "alive") === "alive";
}

function swapKeysAndValues(source: Fields): Fields {
  const swapped: Fields = {};
  for (const [key, value] of pairs(source)) swapped[value] = key;
  return swapped;
}

function findGlobal(space: Space, name: string): unknown {
  if (name === "CollisionGroups") notEmulated(name);
  if (name === "Environment") return space.singleton(name)!.proxy;
  const singleton =
    name.startsWith("_") && name !== "_Environment" ? space.singleton(name.slice(1)) : undefined;
  const objectType = space.world.catalog.findType(name);
  return singleton?.proxy ?? (objectType && typeGlobal(space, objectType)) ?? luaLibrary(space, name);
}

/** The environment of one space's scripts. Reading what mLua lacks is an error, and so is any write. */
export function createGlobals(space: Space): Fields {
  const known: Fields = {
    log: logger(space, "log"),
    print: logger(space, "log"),
    log_warning: logger(space, "warning"),
    log_error: logger(space, "error"),
    wait: (seconds: number) => space.tasks.wait(seconds),
    isvalid,
    enum: swapKeysAndValues,
  };
  const resolve = (_known: Fields, name: string): unknown => {
    // A script may ask whether its engine is new enough.
    if (!isInEngine(string.match(name, "^_?(.*)")[0], space.world.coreVersion)) return undefined;
    return (known[name] = findGlobal(space, name) ?? fail(`mLua has no global named ${name}.`));
  };
  const refuse = (_globals: Fields, name: string): never =>
    fail(`A script cannot create or change the global ${name}. Make it a local or a property.`);
  return withMetatable({}, { __index: withMetatable(known, { __index: resolve }), __newindex: refuse });
}
