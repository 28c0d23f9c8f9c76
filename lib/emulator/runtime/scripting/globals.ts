import { luaGlobalVerdict } from "../../../msw/names";
import { type Fields, fail, withMetatable } from "../core/lua";
import { emulationOf } from "../objects/emulation";
import { type Instance, instanceOf } from "../objects/instance";
import { typeOf } from "../objects/object-type";
import type { LogLevel } from "../options";
import type { Space } from "../space";
import { collisionGroupsGlobal } from "../values/collision-groups";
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
  if (objectType === undefined) return true;
  const target = objectType.fields && emulationOf(objectType.name).target;
  const instance = target ? (target(value) as Instance | undefined) : instanceOf(value);
  return instance !== undefined && (instance.state ?? "alive") === "alive";
}

function swapKeysAndValues(source: Fields): Fields {
  const swapped: Fields = {};
  for (const [key, value] of pairs(source)) swapped[value] = key;
  return swapped;
}

function findGlobal(space: Space, name: string): unknown {
  if (name === "CollisionGroups") return collisionGroupsGlobal(space);
  if (name === "Environment") return space.singleton(name)!.proxy;
  const singleton =
    name.startsWith("_") && name !== "_Environment" ? space.singleton(name.slice(1)) : undefined;
  const objectType = space.world.engine.lacks(name) ? undefined : space.world.catalog.findType(name);
  return singleton?.proxy ?? (objectType && typeGlobal(space, objectType)) ?? luaLibrary(space, name);
}

function warnOfGlobal(space: Space, name: string, problem: string): void {
  const { journal, catalog } = space.world;
  const subject = `global ${name}`;
  if (!journal.hasWarned(subject)) journal.warnOnce(space, describeHere(catalog, problem), subject);
}

/**
 * The environment of one space's scripts. Nexon's guide rules out globals of a script's own, yet its released games
 * have them, so each gets a warning. What mLua has cannot be replaced, and what it has taken out of Lua is an error.
 */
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
  const own: Fields = {};
  const resolve = (_known: Fields, name: string): unknown => {
    if (own[name] !== undefined) return own[name];
    if (luaGlobalVerdict(name) === "illegal") fail(`mLua has no global named ${name}.`);
    known[name] = findGlobal(space, name);
    // A script may ask whether its engine is new enough.
    if (rawget(known, name) === undefined && !space.world.engine.lacks(string.match(name, "^_?(.*)")[0]))
      warnOfGlobal(space, name, `mLua has no global named ${name}, so it reads as nil.`);
    return rawget(known, name);
  };
  const write = (_globals: Fields, name: string, value: unknown): void => {
    if (own[name] === undefined && (rawget(known, name) ?? findGlobal(space, name)) !== undefined)
      fail(`A script cannot change the global ${name}. Make it a local or a property.`);
    warnOfGlobal(space, name, `${name} is a global, which Nexon rules out. Make it a local or a property.`);
    own[name] = value;
  };
  known._G = withMetatable({}, { __index: known, __newindex: write });
  withMetatable(known, { __index: resolve });
  return known._G;
}
