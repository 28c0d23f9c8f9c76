/** A table as the runtime sees it. */
export type Fields = Record<string, unknown>;

/*
 * A table inherits its marks under keys that no program can spell, because an object's own keys are strings:
 *   true:  it has a class or accessors, so its `__` members are the runtime's.
 *   false: the keys that exist even while they hold undefined. Arrays lack it, which tells `{}` from `[]`.
 */
export type Marks = LuaTable<boolean, unknown>;

export const NO_KEYS = new LuaSet<string>();

/** A metatable that marks a plain object. `pairs` and the engine do not see what it adds. */
export function recordMeta(kept: LuaSet<string>): never {
  const marks = new LuaTable() as Marks;
  marks.set(false, kept);
  return { __index: marks } as never;
}

export const RECORD = recordMeta(NO_KEYS);

export function isManaged(value: unknown): boolean {
  return type(value) === "table" && (value as Marks).get(true) === true;
}

export function keptKeys(value: unknown): LuaSet<string> | undefined {
  return type(value) === "table" ? (value as LuaTable<boolean, LuaSet<string>>).get(false) : undefined;
}

export function isTruthy(value: unknown): boolean {
  return value !== undefined && value !== false && value !== 0 && value !== "" && value === value;
}

export function orElse(value: unknown, other: unknown): unknown {
  return value ?? other;
}

export function isArray(value: unknown): value is unknown[] {
  if (type(value) !== "table") return false;
  if ((value as LuaArray<unknown>)[1] !== undefined) return true;
  const [key] = next(value as object);
  return key === undefined && (value as Marks).get(false) === undefined;
}

export function typeOf(value: unknown): string {
  const kind = type(value);
  if (kind === "nil") return "undefined";
  if (kind === "table")
    return isManaged(value) && (value as Fields).__meta !== undefined ? "function" : "object";
  return kind === "userdata" ? "object" : kind;
}

export function isObject(value: unknown): boolean {
  const kind = type(value);
  return kind === "table" || kind === "function" || kind === "userdata";
}

export function lengthOf(value: unknown): unknown {
  if (typeof value === "string" || isArray(value)) return value.length;
  if (type(value) === "function") error("A function has no length in mLua.", 2);
  return type(value) === "table" ? (value as LuaTable<string, unknown>).get("length") : undefined;
}

function hasAccessor(object: Fields, key: string): boolean {
  if (!isManaged(object)) return false;
  const { __getters, __setters } = object as Record<string, Fields | undefined>;
  return Boolean(__getters?.[key] || __setters?.[key]);
}

export function has(key: string, object: Fields): boolean {
  const marks = object as unknown as Marks;
  if (type(object) === "table" && marks.get(false) === NO_KEYS && marks.get(true) === undefined)
    return object[key] !== undefined;
  if (typeof key !== "string" || !(typeof object === "string" || isArray(object)))
    return object[key] !== undefined || keptKeys(object)?.has(key) === true || hasAccessor(object, key);
  const index = tonumber(key) ?? -1;
  return key === "length" || (index >= 0 && index < object.length && math.floor(index) === index);
}

export function countKeys(keys: LuaSet): number {
  let count = 0;
  for (let [key] = next(keys); key !== undefined; [key] = next(keys, key)) count++;
  return count;
}
