import { write } from "./class";
import { indexSteps, type Step } from "./iteration";
import { toText } from "./text";
import { isArray, lengthOf, markRecord, type Fields } from "./value";

/** Whole numbers come first and in order, as in JavaScript; the other keys are sorted, as Lua keeps no order. */
function comesFirst(left: string, right: string): boolean {
  return left.length === right.length ? left < right : left.length < right.length;
}

function isHidden(object: Fields, key: string): boolean {
  if (object.__class === undefined && object.__meta === undefined) return false;
  return string.sub(key, 1, 2) === "__" || (object.__unlisted as Fields | undefined)?.[key] === true;
}

function literalGetters(object: Fields): Fields | undefined {
  return object.__record === true ? (object.__getters as Fields | undefined) : undefined;
}

export function keys(object: Fields): string[] {
  const numbers: string[] = [];
  const names: string[] = [];
  if (typeof object === "string" || isArray(object)) {
    for (const index of $range(0, (object as unknown as unknown[]).length - 1)) numbers.push(tostring(index));
    return numbers;
  }
  for (const owner of [object, literalGetters(object) ?? {}])
    for (const [key] of pairs(owner)) {
      const name = toText(key);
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
  if (typeof key === "number" && isArray(object) && (key === 0 || object.length > 0)) object[key] = value;
  else write(object, toText(key), value);
}

export function values(object: Fields): unknown[] {
  const result: unknown[] = [];
  for (const key of keys(object)) result.push(readIndex(object, key));
  return result;
}

export function entries(object: Fields): [string, unknown][] {
  const result: [string, unknown][] = [];
  for (const key of keys(object)) result.push([key, readIndex(object, key)]);
  return result;
}

export function fromEntries(source: Iterable<[unknown, unknown]>): Fields {
  const object: Fields = {};
  for (const [key, value] of source) object[toText(key)] = value;
  return recordIfEmpty(object);
}

function recordIfEmpty(object: Fields): Fields {
  return isArray(object) ? markRecord(object) : object;
}

/** The steps of for-in, which skips a key that was deleted on the way. */
export function keySteps(object: Fields | undefined): Step {
  const names = object === undefined ? [] : keys(object);
  const step = indexSteps(names, (index) => names[index]);
  return () => {
    let [isMore, key] = step();
    while (isMore && readIndex(object, key) === undefined) [isMore, key] = step();
    return $multi(isMore, key);
  };
}

export function copyEntries(target: Fields, source: unknown): void {
  if (typeof source === "string" || type(source) === "table")
    for (const [key, value] of entries(source as Fields)) write(target, key, value);
}

/** Spreads an object; `false` and undefined add nothing. */
export function copyInto(target: Fields, source: Fields | undefined): void {
  if (type(source) !== "table") return;
  if (source!.__lookup !== undefined) return copyEntries(target, source);
  for (const [key, value] of pairs(source!)) target[key] = value;
}

export function assign(objects: Fields[]): Fields {
  for (const index of $range(1, objects.length - 1)) copyEntries(objects[0], objects[index]);
  return objects[0];
}

export function without(source: Fields, taken: string[]): Fields {
  const rest: Fields = {};
  for (const key of keys(source)) if (!taken.includes(key)) rest[key] = source[key];
  return recordIfEmpty(rest);
}

export function remove(object: Fields | undefined, key: string): void {
  if (object === undefined) return;
  object[key] = undefined;
  recordIfEmpty(object);
}

export function hasOwn(object: Fields, key: string): boolean {
  if (object[key] === undefined || object.__class === undefined) return object[key] !== undefined;
  for (const [own] of pairs(object)) if (own === key) return true;
  return false;
}

export function is(left: unknown, right: unknown): boolean {
  if (left === 0 && right === 0) return 1 / left === 1 / right;
  return left === right || (left !== left && right !== right);
}
