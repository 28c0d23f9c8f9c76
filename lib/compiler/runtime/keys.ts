import { NO_KEYS, isManaged, keptKeys, recordMeta, type Fields, type Marks } from "./value";

/* A Lua table has no key whose value is nil, so an object keeps such keys in its marks. See value.ts. */

function copyOf(keys: LuaSet<string>): LuaSet<string> {
  const copy = new LuaSet<string>();
  for (const key of keys) copy.add(key);
  return copy;
}

/** The object's kept keys, as a set that no other object shares. */
function ownKeptKeys(object: Fields, kept: LuaSet<string>): LuaSet<string> {
  const managed = isManaged(object);
  if (!managed && kept !== NO_KEYS) return kept;
  const own = copyOf(kept);
  if (managed) (object as unknown as Marks).set(false, own);
  else setmetatable(object, recordMeta(own));
  return own;
}

/** Notes that the key was set to undefined. A table without marks may have a metatable of its own, and is left alone. */
export function keep(object: Fields, key: string): void {
  const kept = keptKeys(object);
  if (kept !== undefined && !kept.has(key)) ownKeptKeys(object, kept).add(key);
}

export function remove(object: Fields | undefined, key: string): void {
  if (object === undefined) return;
  object[key] = undefined;
  if (isManaged(object) && object.__record === true)
    for (const kind of ["__getters", "__setters"])
      if (object[kind] !== undefined) (object[kind] as Fields)[key] = undefined;
  const kept = keptKeys(object);
  if (kept?.has(key)) ownKeptKeys(object, kept).delete(key);
}

/** Declares the fields that every instance has, although they may hold undefined. */
export function keepFields(prototype: Fields, names: string[]): void {
  const kept = ownKeptKeys(prototype, keptKeys(prototype)!);
  for (const name of names) kept.add(name);
}
