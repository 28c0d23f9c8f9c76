/** A table as the runtime sees it. */
export type Fields = Record<string, unknown>;

/** Lua has one empty table. An object that may be empty inherits this mark, so that it is not taken for `[]`. */
const RECORD = { __index: { __record: true } };

export function markRecord<T extends object>(object: T): T {
  setmetatable(object, RECORD);
  return object;
}

export function isTruthy(value: unknown): boolean {
  return value !== undefined && value !== false && value !== 0 && value !== "" && value === value;
}

export function isArray(value: unknown): value is unknown[] {
  if (type(value) !== "table") return false;
  if ((value as LuaArray<unknown>)[1] !== undefined) return true;
  const [key] = next(value as object);
  return key === undefined && (value as Fields).__class === undefined && (value as Fields).__record !== true;
}

export function typeOf(value: unknown): string {
  const kind = type(value);
  if (kind === "nil") return "undefined";
  if (kind === "table") return (value as Fields).__meta === undefined ? "object" : "function";
  return kind === "userdata" ? "object" : kind;
}

export function isObject(value: unknown): boolean {
  const kind = type(value);
  return kind === "table" || kind === "function" || kind === "userdata";
}

export function lengthOf(value: unknown): unknown {
  if (typeof value === "string" || isArray(value)) return value.length;
  return type(value) === "table" ? (value as LuaTable<string, unknown>).get("length") : undefined;
}

export function has(key: string, object: Fields): boolean {
  if (typeof key !== "string" || !isArray(object)) return object[key] !== undefined;
  return key === "length" || object[tonumber(key) ?? -1] !== undefined;
}
