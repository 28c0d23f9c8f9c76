import { NO_KEYS, isManaged, keptKeys, recordMeta, type Fields, type Marks } from "./value";

/* A Lua table has no key whose value is nil, so an object keeps such keys in its marks. See value.ts. */

/** The sets that plain objects share, each with the metatables that keep one key more. */
const SHARED = new LuaMap<LuaSet<string>, LuaMap<string, object>>();
SHARED.set(NO_KEYS, new LuaMap());
const MOST_SHARED = 500;
let sharedCount = 0;

function copyOf(keys: LuaSet<string>): LuaSet<string> {
  const copy = new LuaSet<string>();
  for (const key of keys) copy.add(key);
  return copy;
}

/** The object's kept keys, as a set that no other object shares. */
function ownKeptKeys(object: Fields, kept: LuaSet<string>): LuaSet<string> {
  const managed = isManaged(object);
  if (!managed && !SHARED.has(kept)) return kept;
  const own = copyOf(kept);
  if (managed) (object as unknown as Marks).set(false, own);
  else setmetatable(object, recordMeta(own));
  return own;
}

function sharedMeta(kept: LuaSet<string>, key: string): object | undefined {
  const further = SHARED.get(kept);
  if (further === undefined || further.has(key) || sharedCount === MOST_SHARED) return further?.get(key);
  const keys = copyOf(kept);
  keys.add(key);
  sharedCount++;
  SHARED.set(keys, new LuaMap());
  further.set(key, recordMeta(keys));
  return further.get(key);
}

/** Notes that the key was set to undefined. A table without marks may have a metatable of its own, and is left alone. */
export function keep(object: Fields, key: string): void {
  const kept = keptKeys(object);
  if (kept === undefined || kept.has(key)) return;
  const meta = (object as unknown as Marks).get(true) === true ? undefined : sharedMeta(kept, key);
  if (meta === undefined) ownKeptKeys(object, kept).add(key);
  else setmetatable(object, meta as never);
}

export function remove(object: Fields | undefined, key: string): void {
  if (object === undefined) return;
  object[key] = undefined;
  if (type(object) !== "table") return;
  const marks = object as unknown as Marks;
  if (marks.get(true) === true && object.__record === true)
    for (const kind of ["__getters", "__setters"])
      if (object[kind] !== undefined) (object[kind] as Fields)[key] = undefined;
  const kept = marks.get(false) as LuaSet<string> | undefined;
  if (kept?.has(key)) ownKeptKeys(object, kept).delete(key);
}

/** Declares the fields that every instance has, although they may hold undefined. */
export function keepFields(prototype: Fields, names: string[]): void {
  const kept = ownKeptKeys(prototype, keptKeys(prototype)!);
  for (const name of names) kept.add(name);
}
