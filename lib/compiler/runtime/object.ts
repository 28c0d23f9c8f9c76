import { copy, withRoom } from "./array";
import { write } from "./class";
import { checkReach, dense } from "./holes";
import type { Step } from "./iteration";
import { remove } from "./keys";
import { isPlain, plainNames } from "./names";
import { NUMERALS, numberToText, toText } from "./text";
import {
  has,
  isArray,
  isManaged,
  keptKeys,
  lengthOf,
  NO_KEYS,
  RECORD,
  type Fields,
  type Marks,
} from "./value";

const RUNTIME_KEYS: Partial<Record<string, boolean>> = {
  __init: true,
  __meta: true,
  __super: true,
  __statics: true,
  __step: true,
};

/** Whole numbers come first and in order, as in JavaScript; the other keys are sorted, as Lua keeps no order. */
function comesFirst(left: string, right: string): boolean {
  return left.length === right.length ? left < right : left.length < right.length;
}

function isHidden(object: Fields, key: string): boolean {
  if (!isManaged(object)) return false;
  if (object.__meta !== undefined && (key === "name" || key === "prototype")) return true;
  return (
    string.sub(key, 1, 3) === "__#" ||
    RUNTIME_KEYS[key] === true ||
    (object.__unlisted as Fields | undefined)?.[key] === true
  );
}

/** The getters or the setters of an object literal, which are its own keys. */
function literalAccessors(object: Fields, kind: "__getters" | "__setters"): unknown {
  return (isManaged(object) && object.__record === true ? object[kind] : undefined) ?? NO_KEYS;
}

/** Every key of the object, in no order. */
function keySet(object: Fields): LuaSet<string> {
  const all = new LuaSet<string>();
  for (const owner of [
    object,
    literalAccessors(object, "__getters"),
    literalAccessors(object, "__setters"),
    keptKeys(object) ?? NO_KEYS,
  ])
    for (const [key] of pairs(owner as Fields)) if (typeof key !== "boolean") all.add(toText(key));
  return all;
}

export function keys(object: Fields): string[] {
  const names = plainNames(object);
  return names ? (copy(names) as string[]) : allKeys(object);
}

function allKeys(object: Fields): string[] {
  const numbers: string[] = [];
  const names: string[] = [];
  if (typeof object === "string" || isArray(object)) {
    for (const index of $range(0, (object as unknown as unknown[]).length - 1)) numbers.push(tostring(index));
    return numbers;
  }
  for (const name of keySet(object)) {
    const isWhole = name === "0" || string.find(name, "^[1-9]%d*$")[0] !== undefined;
    if (!isHidden(object, name)) (isWhole ? numbers : names).push(name);
  }
  table.sort(names);
  if (numbers.length === 0) return names;
  table.sort(numbers, comesFirst);
  for (const name of names) numbers.push(name);
  return numbers;
}

/** `object[key]` where either may be anything. */
export function readIndex(object: unknown, key: unknown): unknown {
  if (key === "length") return lengthOf(object);
  const index = typeof key === "string" ? tonumber(key) : key;
  if (typeof object === "string")
    return typeof index === "number" && index >= 0 && index < object.length
      ? string.sub(object, index + 1, index + 1)
      : undefined;
  if (typeof index === "number" && isArray(object)) return object[index];
  return (object as Fields)[toText(key)];
}

export function writeIndex(object: Fields, key: unknown, value: unknown): void {
  // A table from mLua that is still empty may be meant as either.
  const isList = isArray(object) && (key === 0 || object.length > 0);
  const index = typeof key === "string" && isList ? tonumber(key) : key;
  if (isList && key === "length") object.length = value as number;
  else if (isList && typeof index === "number") {
    checkReach(object, index + 1);
    object[index] = dense(value);
  } else write(object, toText(key), value);
}

/** `record[key]` for a `Record<number, T>`, which an array may stand for. */
export function readNumbered(object: Fields, key: number): unknown {
  if ((object as unknown as LuaArray<unknown>)[1] !== undefined || typeof object === "string")
    return readIndex(object, key);
  return object[NUMERALS[key] ?? numberToText(key)];
}

/** `record[key] = value` for a `Record<number, T>`, which an array may stand for. */
export function writeNumbered(object: Fields, key: unknown, value: unknown): void {
  if ((object as unknown as LuaArray<unknown>)[1] !== undefined) return writeIndex(object, key, value);
  const name = NUMERALS[key as number] ?? toText(key);
  if (value !== undefined && object.__lookup === undefined) object[name] = value;
  else write(object, name, value);
}

export function values(object: Fields): unknown[] {
  const names = plainNames(object);
  return names
    ? names.map((name) => object[name])
    : allKeys(object).map((key) => dense(readIndex(object, key)));
}

/** For a loop over `Object.values`, which needs no array and so can give undefined: the values, and their count. */
export function listedValues(object: Fields): LuaMultiReturn<[unknown[], number]> {
  const names = plainNames(object);
  const all = names ?? allKeys(object);
  const found = withRoom(all.length);
  for (const index of $range(0, all.length - 1))
    found[index] = names ? object[all[index]] : readIndex(object, all[index]);
  return $multi(found, all.length);
}

/** `Object.values(object).filter(test)`, the usual way to drop undefined values. */
export function filterValues(object: Fields, test: (value: unknown, index: number) => unknown): unknown[] {
  const result: unknown[] = [];
  const all = entries(object);
  for (const index of $range(0, all.length - 1))
    if (test(all[index][1], index)) result.push(dense(all[index][1]));
  return result;
}

export function entries(object: Fields): [string, unknown][] {
  const names = plainNames(object);
  return names
    ? names.map((name) => [name, object[name]])
    : allKeys(object).map((key) => [key, readIndex(object, key)]);
}

export function fromEntries(source: Iterable<[unknown, unknown]>): Fields {
  const object: Fields = setmetatable({}, RECORD);
  for (const [key, value] of source) write(object, toText(key), value);
  return object;
}

/** The steps of for-in, which skips a key that was deleted on the way. */
export function keySteps(object: Fields | undefined): Step {
  const names = object === undefined ? [] : (plainNames(object) ?? allKeys(object));
  const isText = typeof object === "string";
  let passed = 0;
  return () => {
    while (passed < names.length) {
      const key = names[passed];
      passed++;
      if (isText || object![key] !== undefined || has(key, object!)) return $multi(true, key);
    }
    return $multi(undefined, undefined);
  };
}

export function copyEntries(target: Fields, source: unknown): void {
  if (typeof source === "string" || type(source) === "table")
    for (const [key, value] of entries(source as Fields)) write(target, key, value);
}

/** Spreads an object; `false` and undefined add nothing. */
export function copyInto(target: Fields, source: Fields | undefined): void {
  if (type(source) !== "table") return;
  const marks = source as unknown as Marks;
  if (marks.get(true) === true) return copyEntries(target, source);
  for (const [key, value] of pairs(source!)) target[key] = value;
  const kept = marks.get(false) as LuaSet<string> | undefined;
  if (kept === undefined || kept === NO_KEYS) return;
  for (const key of kept) if (source![key] === undefined) write(target, key, undefined);
}

/** Spreads into an object that has accessors, which a key of the same name replaces. */
export function copyOver(target: Fields, source: unknown): void {
  const copy: Fields = setmetatable({}, RECORD);
  copyEntries(copy, source);
  for (const key of keys(copy)) remove(target, key);
  copyEntries(target, copy);
}

export function assign(objects: Fields[]): Fields {
  const target = objects[0];
  const isPlainTarget = isPlain(target);
  for (const index of $range(1, objects.length - 1)) {
    const source = objects[index];
    if (isPlainTarget && isPlain(source)) for (const [key, value] of pairs(source)) target[key] = value;
    else copyEntries(target, source);
  }
  return target;
}

/** Fills `rest`, which is empty, with all but the keys that a pattern has taken. */
export function without(source: Fields, taken: LuaSet<string>, rest: Fields): Fields {
  setmetatable(rest, RECORD);
  if (isPlain(source)) {
    for (const [key, value] of pairs(source)) if (!taken.has(key)) rest[key] = value;
  } else for (const key of keys(source)) if (!taken.has(key)) write(rest, key, readIndex(source, key));
  return rest;
}

export function hasOwn(object: Fields, key: string): boolean {
  return isManaged(object) ? keySet(object).has(key) : has(key, object);
}

export function is(left: unknown, right: unknown): boolean {
  if (left === 0 && right === 0) return 1 / left === 1 / right;
  return left === right || (left !== left && right !== right);
}
