import { type Callback, type Fields, fail, sortedKeys } from "../core/lua";
import { converterFor, MISMATCH } from "../objects/convert";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance, instanceOf } from "../objects/instance";
import { describe, isPlainTable } from "../objects/object-type";
import { coerce, tolerate } from "../scripting/leniency";
import type { Space } from "../space";

/** A list or a dictionary. It can be indexed, counted and walked, but it is not a table. */
export class Collection extends Instance {
  /** Goes up with every change, which is how Sync notices one. */
  version = 0;
  readonly isList = this.engineType.name.endsWith("List");
  override __len: unknown = (): number => this.count();
  override __pairs: unknown = () => this.walk();

  constructor(
    typeName: string,
    space: Space,
    public items: Fields,
    readonly itemTypes: string[] = [],
  ) {
    super(engineType(typeName), space);
  }

  get list(): unknown[] {
    return this.items as unknown[];
  }

  count(): number {
    return this.isList ? this.list.length : Object.keys(this.items).length;
  }

  keys(): string[] {
    return this.isList
      ? this.list.map((_, index) => (index + 1) as unknown as string)
      : sortedKeys(this.items);
  }

  clear(): void {
    this.items = {};
    this.version++;
  }

  /** Checks a new item, or a key, and counts the change. */
  admit(value: unknown, typeName: string | undefined = this.itemTypes[this.itemTypes.length - 1]): unknown {
    const convert = converterFor(typeName ?? "any");
    const converted = convert(value);
    this.version++;
    if (converted !== MISMATCH) return converted;
    return convert(
      coerce(typeName, value, `This ${this.engineType.name} holds ${typeName}, not ${describe(value)}.`),
    );
  }

  override readUndeclared(key: unknown): unknown {
    return this.isList && typeof key !== "number" ? super.readUndeclared(key) : this.items[key as string];
  }

  override writeUndeclared(key: unknown, value: unknown): void {
    if (this.engineType.name.startsWith("ReadOnly")) fail(`A ${this.engineType.name} cannot be changed.`);
    if (this.isList && !(typeof key === "number" && key >= 1 && key <= this.count() + 1)) {
      return tolerate("list index", `A list of ${this.count()} has no place for ${describe(key)}.`);
    }
    const checkedKey = this.admit(key, this.isList ? "integer" : this.itemTypes[0]);
    this.items[checkedKey as string] = value === undefined ? undefined : this.admit(value);
  }

  private walk(): Callback {
    const keys = this.keys();
    let index = 0;
    return (): LuaMultiReturn<[unknown, unknown]> => {
      const key = keys[index++];
      return $multi(key, key && this.items[key]);
    };
  }
}

/** The entries of an argument that may be a collection or a plain table. */
export function itemsOf(argument: Collection | Fields): Fields {
  if (isPlainTable(argument) && !rawget(argument as Fields, "proxy")) return argument;
  return (rawget(argument as Fields, "proxy") ? (argument as Collection) : instanceOf<Collection>(argument))
    .items;
}

export function listOf(space: Space, items: unknown[], typeName = "List"): Fields {
  return new Collection(typeName, space, items).proxy;
}

function removeAt(list: Collection, position: number): boolean {
  if (position < 1 || position > list.count()) return false;
  table.remove(list.list, position);
  list.version++;
  return true;
}

const COMMON: Record<string, Callback> = {
  ToTable: (collection: Collection) => ({ ...collection.items }),
  Clear: (collection: Collection) => collection.clear(),
};

const LIST_METHODS: Record<string, Callback> = {
  ...COMMON,
  Contains: ({ list }: Collection, item) => list.includes(item),
  IndexOf: ({ list }: Collection, item) => (list.includes(item) ? list.indexOf(item) + 1 : -1),
  AddRange: (list: Collection, items) => {
    for (const item of itemsOf(items) as unknown[]) list.list.push(list.admit(item));
  },
  Add: (list: Collection, item) => void list.list.push(list.admit(item)),
  Insert: (list: Collection, position, item) => table.insert(list.list, position, list.admit(item)),
  Remove: (list: Collection, item) => removeAt(list, list.list.indexOf(item) + 1),
  RemoveAt: (list: Collection, position) => {
    if (!removeAt(list, position)) fail(`A list of ${list.count()} has no item ${position}.`);
  },
};

const DICTIONARY_METHODS: Record<string, Callback> = {
  ...COMMON,
  ContainsKey: ({ items }: Collection, key) => items[key] !== undefined,
  ContainsValue: ({ items }: Collection, value) => Object.values(items).includes(value),
  TryGetValue: ({ items }: Collection, key): LuaMultiReturn<[boolean, unknown]> =>
    $multi(items[key] !== undefined, items[key]),
  Add: (dictionary: Collection, key, value) => dictionary.writeUndeclared(key, value),
  Remove: (dictionary: Collection, key) => dictionary.writeUndeclared(key, undefined),
};

for (const name of [
  "List",
  "ReadOnlyList",
  "SyncList",
  "Dictionary",
  "ReadOnlyDictionary",
  "SyncDictionary",
]) {
  emulate(name, {
    standsFor: ["Collection"],
    construct: (space, items, itemTypes) => new Collection(name, space, items, itemTypes).proxy,
    methods: name.endsWith("List") ? LIST_METHODS : DICTIONARY_METHODS,
    getters: {
      Count: (collection: Collection) => collection.count(),
      Keys: (dictionary: Collection) => dictionary.keys(),
      Values: (dictionary: Collection) => dictionary.keys().map((key) => dictionary.items[key]),
    },
  });
}
