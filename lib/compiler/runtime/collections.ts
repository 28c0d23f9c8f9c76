import { part, withRoom } from "./array";
import { hole } from "./holes";
import { StepIterator } from "./iteration";
import { isArray } from "./value";

/*
 * Entries stand in two lists, in the order of insertion, and `__places` tells where each key is. The compiler
 * reads these fields itself (optimize/collections.ts), so that `map.get(key)` is `map.__values[map.__places[key]]`.
 * A loop keeps those two tables of a Map in locals, so they are never replaced.
 */

type Places = LuaTable<AnyNotNil, number | undefined>;
/** Gives the place, key and value of the next entry, or nothing at the end. */
type Walk = () => LuaMultiReturn<[number | undefined, unknown, unknown]>;

/** Stands for the key of a deleted entry until the lists are compacted. */
export const REMOVED = {};
/** Where a list of keys that was compacted keeps the list that replaced it. */
const SUCCESSOR = 0;
const REMOVED_WORTH_COMPACTING = 32;

/** Lua can look up nil and NaN, but not store under them. */
const UNDEFINED_KEY = {};
const NAN_KEY = {};
const FINDS_STAND_INS = {
  __index: (places: Places, key: unknown) =>
    key === undefined ? places.get(UNDEFINED_KEY) : key === key ? undefined : places.get(NAN_KEY),
};

function standIn(places: Places, key: unknown): AnyNotNil {
  setmetatable(places, FINDS_STAND_INS as never);
  return key === undefined ? UNDEFINED_KEY : NAN_KEY;
}

function roomFor({ size }: Collection): LuaArray<unknown> {
  return withRoom(size) as unknown as LuaArray<unknown>;
}

/** Closes the gaps. The keys move to a new list, and the old ones stay as they are, for any walk that is among them. */
function compact(collection: Collection): void {
  const { __keys: oldKeys, __values: oldValues, __places: places } = collection;
  const keys = roomFor(collection);
  const values = oldValues === oldKeys ? keys : oldValues;
  let count = 0;
  for (const place of $range(collection.__first, collection.__last)) {
    const key = oldKeys[place];
    if (key === REMOVED) continue;
    count++;
    keys[count] = key;
    values[count] = oldValues[place];
    if (key !== undefined && key === key) places.set(key as AnyNotNil, count);
    else places.set(standIn(places, key), count);
  }
  if (values === oldValues)
    for (const place of $range(count + 1, collection.__last)) values[place] = undefined;
  oldKeys[SUCCESSOR] = keys;
  collection.__keys = keys;
  collection.__values = values;
  collection.__first = 1;
  collection.__last = count;
}

function countKept(keys: LuaArray<unknown>, last: number): number {
  let count = 0;
  for (const place of $range(1, last)) if (keys[place] !== REMOVED) count++;
  return count;
}

/** As in JavaScript, a walk meets the entries that are added on its way, and not those that are deleted. */
export function walk(collection: Collection): Walk {
  let keys = collection.__keys;
  let passed = collection.__first - 1;
  return () => {
    while (keys !== collection.__keys) {
      passed = countKept(keys, passed);
      keys = keys[SUCCESSOR] as LuaArray<unknown>;
    }
    let place = passed + 1;
    while (keys[place] === REMOVED) place++;
    if (place > collection.__last) return $multi(undefined, undefined, undefined);
    passed = place;
    return $multi(place, keys[place], collection.__values[place]);
  };
}

function iterate(collection: Collection, pick: (key: unknown, value: unknown) => unknown): StepIterator {
  let step: Walk | undefined = walk(collection);
  return new StepIterator(() => {
    if (step === undefined) return $multi(undefined, undefined);
    const [place, key, value] = step();
    if (place !== undefined) return $multi(true, pick(key, value));
    step = undefined;
    return $multi(undefined, undefined);
  });
}

function listOf(collection: Collection, column: LuaArray<unknown>): LuaArray<unknown> {
  const { __keys: keys, __first: first, __last: last } = collection;
  const hasGap = collection.size < last - first + 1 || collection.__places.has(UNDEFINED_KEY);
  if (column === keys && !hasGap) return part(keys as unknown[], first, last) as unknown as LuaArray<unknown>;
  const list = roomFor(collection);
  let count = 0;
  for (const place of $range(first, last)) {
    if (keys[place] === REMOVED) continue;
    count++;
    list[count] = column[place] ?? hole();
  }
  return list;
}

export function listKeys(collection: Collection): LuaArray<unknown> {
  return listOf(collection, collection.__keys);
}

export function listValues(collection: Collection): LuaArray<unknown> {
  return listOf(collection, collection.__values);
}

export function listEntries(collection: Collection): LuaArray<unknown> {
  const { __keys: keys, __values: values } = collection;
  const list = roomFor(collection);
  let count = 0;
  for (const place of $range(collection.__first, collection.__last)) {
    if (keys[place] === REMOVED) continue;
    count++;
    list[count] = [keys[place], values[place]];
  }
  return list;
}

/** For a key that is not there. In a Set, the value is the key. */
export function insert(collection: Collection, key: AnyNotNil, value: unknown): void {
  const place = collection.__last + 1;
  const places = collection.__places;
  collection.__last = place;
  collection.size++;
  collection.__values[place] = value;
  if (key !== undefined && key !== 0 && key === key) {
    places.set(key, place);
    collection.__keys[place] = key;
  } else {
    // The key -0 is kept as 0.
    places.set(key === 0 ? 0 : standIn(places, key), place);
    collection.__keys[place] = key === 0 ? 0 : key;
  }
}

export function remove(collection: Collection, key: AnyNotNil): boolean {
  const { __places: places, __keys: keys } = collection;
  const place = places.get(key);
  if (place === undefined) return false;
  if (key !== undefined && key === key) places.set(key, undefined);
  else places.set(standIn(places, key), undefined);
  // With nil, Lua would turn the list into a slower table.
  collection.__values[place] = false;
  keys[place] = REMOVED;
  const size = collection.size - 1;
  collection.size = size;
  if (place === collection.__first) {
    let first = place + 1;
    while (keys[first] === REMOVED) first++;
    collection.__first = first;
  }
  if (collection.__last > 4 * size + REMOVED_WORTH_COMPACTING) compact(collection);
  return true;
}

class Collection {
  /** Fields that Object.keys leaves out. */
  declare __unlisted: Record<string, boolean>;
  declare __class: unknown;
  size = 0;
  __places: Places = new LuaTable();
  __keys: LuaArray<unknown> = {};
  /** In a Set, these are the keys. */
  __values = this.__keys;
  /** The places of the oldest entry and of the newest, which may be deleted. */
  __first = 1;
  __last = 0;

  has(key: AnyNotNil): boolean {
    return this.__places.get(key) !== undefined;
  }

  delete(key: AnyNotNil): boolean {
    return remove(this, key);
  }

  clear(): void {
    const { __keys: keys, __places: places } = this;
    for (const place of $range(this.__first, this.__last)) {
      const key = keys[place];
      const stored = key !== undefined && key === key ? (key as AnyNotNil) : standIn(places, key);
      places.set(stored, undefined);
      keys[place] = REMOVED;
    }
    this.size = 0;
    compact(this);
  }

  forEach(visit: (value: unknown, key: unknown, collection: Collection) => void): void {
    for (const [, key, value] of walk(this) as unknown as LuaIterable<ReturnType<Walk>>)
      visit(value, key, this);
  }

  keys(): StepIterator {
    return iterate(this, (key) => key);
  }

  values(): StepIterator {
    return iterate(this, (_, value) => value);
  }

  entries(): StepIterator {
    return iterate(this, (key, value) => [key, value]);
  }
}

Collection.prototype.__unlisted = {
  size: true,
  __places: true,
  __keys: true,
  __values: true,
  __first: true,
  __last: true,
};

export class Map extends Collection {
  override __values: LuaArray<unknown> = {};

  constructor(entries?: Iterable<[AnyNotNil, unknown]>) {
    super();
    if (entries !== undefined) for (const [key, value] of entries) this.set(key, value);
  }

  toString(): string {
    return "[object Map]";
  }

  get(key: AnyNotNil): unknown {
    return this.__values[this.__places.get(key)!];
  }

  set(key: AnyNotNil, value: unknown): this {
    const place = this.__places.get(key);
    if (place === undefined) insert(this, key, value);
    else this.__values[place] = value;
    return this;
  }

  [Symbol.iterator](): StepIterator {
    return this.entries();
  }
}

export class Set extends Collection {
  constructor(values?: Iterable<AnyNotNil>) {
    super();
    if (values === undefined) return;
    if (!isArray(values) || this.__class !== Set)
      for (const value of values as Iterable<AnyNotNil>) this.add(value);
    else {
      const [list, places] = [values as AnyNotNil[], this.__places];
      for (const index of $range(0, list.length - 1))
        if (places.get(list[index]) === undefined) insert(this, list[index], list[index]);
    }
  }

  toString(): string {
    return "[object Set]";
  }

  add(key: AnyNotNil): this {
    if (this.__places.get(key) === undefined) insert(this, key, key);
    return this;
  }

  [Symbol.iterator](): StepIterator {
    return this.values();
  }
}
