import { NO_KEYS, type Fields, type Marks } from "./value";

/** Sorted, a key that begins with a digit comes before this one. */
const AFTER_DIGITS = ":";

interface Sorted {
  names: string[];
  members: LuaSet<string>;
}

/** Most programs list objects of the same keys again and again. Each order is kept under the key that Lua gave first. */
let remembered = new LuaMap<AnyNotNil, Sorted>();
let rememberedNames = 0;
const MOST_REMEMBERED_NAMES = 2000;
const LONGEST_REMEMBERED = 200;

/** The usual object is no array, and has no class and no key that holds undefined. */
export function isPlain(object: Fields): boolean {
  if (type(object) !== "table" || (object as unknown as LuaArray<unknown>)[1] !== undefined) return false;
  const marks = object as unknown as Marks;
  return marks.get(true) === undefined && (marks.get(false) ?? NO_KEYS) === NO_KEYS;
}

function remember(first: string, names: string[]): void {
  rememberedNames += names.length;
  if (rememberedNames > MOST_REMEMBERED_NAMES) [remembered, rememberedNames] = [new LuaMap(), names.length];
  const members = new LuaSet<string>();
  for (const index of $range(0, names.length - 1)) members.add(names[index]);
  remembered.set(first, { names, members });
}

function sortedNames(object: Fields): string[] | undefined {
  const list: LuaArray<string> = {};
  let count = 0;
  for (const [name] of pairs(object)) {
    if (typeof name !== "string") return undefined;
    count++;
    list[count] = name;
  }
  const [names, first] = [list as string[], list[1]];
  table.sort(names);
  if (count > 0 && names[0] < AFTER_DIGITS) return undefined;
  if (count > 0 && count <= LONGEST_REMEMBERED) remember(first, names);
  return names;
}

/** The keys of a plain object in order, if all are names. The list is shared, and must not be changed. */
export function plainNames(object: Fields): string[] | undefined {
  if (!isPlain(object)) return undefined;
  let known: Sorted | undefined;
  let count = 0;
  for (const [name] of pairs(object)) {
    known ??= remembered.get(name);
    if (known === undefined || !known.members.has(name)) return sortedNames(object);
    count++;
  }
  return count === known?.names.length ? known.names : sortedNames(object);
}
