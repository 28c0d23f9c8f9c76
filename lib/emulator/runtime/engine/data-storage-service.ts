import { type Callback, type Fields, fail, type Packed, type Results } from "../core/lua";
import { converterFor, MISMATCH } from "../objects/convert";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance, objectOf } from "../objects/instance";
import { describe, isA } from "../objects/object-type";
import type { Space } from "../space";
import { CODES } from "../storage/codes";
import * as requests from "../storage/requests";
import type { Item, Page, Place, Slot } from "../storage/requests";
import type { Request, Stored } from "../storage/store";
import type { Version } from "../storage/versions";
import { type Collection, itemsOf, listOf } from "../values/collections";
import { dateFromEpoch } from "../values/date-time";
import { newValue } from "../values/value-type";
import { pagesOf } from "./pages";
import { ask, bothForms } from "./waiting";

class Storage extends Instance {
  readonly place: Place;

  constructor(
    space: Space,
    readonly kind: string,
    readonly name = "default",
  ) {
    super(engineType(`${kind}DataStorage`), space);
    const isNameValid = name !== "" && name.length <= requests.LIMITS.name;
    this.place = { store: space.world.store, storage: `${kind.toLowerCase()}/${name}`, isNameValid };
  }
}

/** A request, and what the script gets for its outcome's value. */
type Plan = [Request, Callback?];
type Planner = (receiver: never, ...args: never[]) => Plan;

function operation(name: string, plan: Planner, tellsFirstArgument: boolean): Record<string, Callback> {
  const start = (receiver: Instance, args: Packed, answer: Callback): void => {
    const [request, present] = plan(
      receiver as never,
      ...(table.unpack(args, 1, args.n) as LuaMultiReturn<never[]>),
    );
    ask(receiver.space, request, ({ code, value }) => answer(code, present ? present(value, code) : value));
  };
  return bothForms(name, start, (args, code, result): Results => {
    if (tellsFirstArgument && args.n > 0) return $multi(code, shown(args[0]), result);
    return $multi(code, result);
  });
}

function shown(argument: unknown): unknown {
  return type(argument) === "table" ? (rawget(argument as Fields, "proxy") ?? argument) : argument;
}

function keyInfo(Key = "", Version = "", Tag = ""): Slot {
  return newValue("DataStorageKeyInfo", { Key, Tag, Version });
}

function slotOf(key: unknown): Slot {
  if (typeof key === "string") return { Key: key };
  if (!isA(key, "DataStorageKeyInfo")) fail(`A storage key must be a string, not ${describe(key)}.`);
  const { Key, Tag, Version } = key as Slot;
  return { Key, Tag, Version };
}

function slotsOf(keys: Collection): Slot[] {
  return (itemsOf(keys) as unknown[]).map((key) => slotOf(key));
}

function itemPages({ space, kind }: Storage): Callback {
  const typeName = kind === "Sortable" ? "SortableDataStorageItem" : "DataStorageItem";
  const present = ({ Key, Version, Tag, value }: Item): object =>
    objectOf(space, typeName, { KeyInfo: keyInfo(Key, Version, Tag), Value: value }, undefined, ["Value"]);
  return (page: Page) => pagesOf(space, `${typeName}Pages`, page, present);
}

function itemsIn({ place: { store, storage } }: Storage, isWanted: (item: Item) => boolean): Item[] {
  return store
    .keysOf(storage)
    .map((Key) => store.versions.item(storage, { Key })!)
    .filter((item) => isWanted(item));
}

/** The script gets the keys that succeeded, which here are all or none. */
function writeMany(name: string, storage: Storage, keys: unknown[], parts: Request[]): Plan {
  const request = requests.batch(name, name.endsWith("Set") ? "Set" : "Delete", parts);
  const succeeded = (_outcomes: unknown, code: number): object =>
    listOf(storage.space, code === CODES.Ok ? keys : []);
  return [name.startsWith("Transact") ? requests.transaction(request) : request, succeeded];
}

function setMany(name: string): Planner {
  return (storage: Storage, given: Collection): Plan => {
    const values = itemsOf(given);
    const typeName = storage.kind === "Sortable" ? "integer" : "string";
    const keys = Object.keys(values) as string[];
    table.sort(keys, (a, b) => slotOf(a).Key < slotOf(b).Key);
    const parts = keys.map((key) => {
      const value = converterFor(typeName)(values[key]);
      if (value === MISMATCH) fail(`This storage holds ${typeName} values, not ${describe(values[key])}.`);
      return requests.set(storage.place, slotOf(key), value as Stored);
    });
    return writeMany(name, storage, keys, parts);
  };
}

function deleteMany(name: string): Planner {
  return (storage: Storage, keys: Collection): Plan => {
    const parts = slotsOf(keys).map((slot) => requests.remove(storage.place, slot));
    return writeMany(name, storage, [...(itemsOf(keys) as unknown[])], parts);
  };
}

function isDescending(direction: unknown): boolean {
  return tostring(direction) === "Descending";
}

/** These have the plain form and the `ByInfo` one, where the engine declares it. Their callbacks are told the key. */
const BY_KEY: Record<string, Planner> = {
  BatchGet: (storage: Storage, keys: Collection) => [
    requests.batchGet(storage.place, slotsOf(keys)),
    itemPages(storage),
  ],
  GetPages: (storage: Storage, tag: string) => {
    const find = (): Item[] => itemsIn(storage, ({ Tag }) => tag !== "" && Tag === tag);
    const group = storage.kind === "Sortable" ? "ListSorted" : "List";
    return [requests.listing(storage.place, "GetPages", group, find), itemPages(storage)];
  },
  GetVersions: ({ place, space }: Storage, key: string, direction: object, from: Fields, to: Fields) => {
    const find = (): Version[] => {
      const within = place.store.versions.of(place.storage, key).filter(({ createdAt }) => {
        const { Elapsed } = dateFromEpoch(createdAt);
        return from.Elapsed <= Elapsed && Elapsed <= to.Elapsed;
      });
      return isDescending(direction) ? within.reverse() : within;
    };
    const present = ({ name, createdAt }: Version): object =>
      objectOf(space, "DataStorageVersionInfo", { Version: name, CreateTime: dateFromEpoch(createdAt) });
    const pages = (page: Page): unknown => pagesOf(space, "DataStorageVersionPages", page, present);
    return [requests.listing(place, "GetVersions", "List", find), pages];
  },
};
const { get, set, update, increase, remove } = requests;
for (const [name, make] of pairs({
  Get: get,
  Set: set,
  Update: update,
  Increase: increase,
  Delete: remove,
})) {
  BY_KEY[name] = ({ place }: Storage, key: unknown, first: never, second: never) => [
    (make as (...args: unknown[]) => Request)(place, slotOf(key), first, second),
  ];
}

const OF_MANY: Record<string, Planner> = {
  BatchSet: setMany("BatchSet"),
  TransactSet: setMany("TransactSet"),
  BatchDelete: deleteMany("BatchDelete"),
  TransactDelete: deleteMany("TransactDelete"),
  GetSorted: (storage: Storage, direction: object, least: number, most: number) => {
    const find = (): Item[] => {
      const items = itemsIn(storage, ({ value }) => least <= (value as number) && (value as number) <= most);
      table.sort(items, (a, b) => (a.value === b.value ? a.Key < b.Key : a.value < b.value));
      return isDescending(direction) ? items.reverse() : items;
    };
    return [requests.listing(storage.place, "GetSorted", "ListSorted", find), itemPages(storage)];
  },
};

const methods: Record<string, Callback> = {};
for (const [name, plan] of pairs({ ...BY_KEY, ...OF_MANY })) {
  for (const form of [name as string, `${name}ByInfo`])
    Object.assign(methods, operation(form, plan, BY_KEY[name] !== undefined));
}

function listStorages(kind: string): Planner {
  return ({ space }: Instance) => {
    const { place } = new Storage(space, kind);
    const prefix = `${kind.toLowerCase()}/`;
    const find = (): string[] => place.store.storages().filter((storage) => storage.startsWith(prefix));
    const open = (storage: string): object => new Storage(space, kind, storage.slice(prefix.length)).proxy;
    const pages = (page: Page): unknown => pagesOf(space, `${kind}DataStoragePages`, page, open);
    return [requests.listing(place, "GetStorages", "ListStorage", find), pages];
  };
}

const nameOf = (storage: Storage): string => storage.name;
for (const kind of ["User", "Global", "Creator", "Sortable"]) {
  const typeName = `${kind}DataStorage`;
  const erase = ({ space }: Instance, name: string): Plan => [
    requests.deleteStorage(new Storage(space, kind, name).place),
  ];
  emulate(typeName, { methods, getters: { UserId: nameOf, Name: nameOf } });
  emulate("DataStorageService", {
    methods: {
      [`Get${typeName}`]: ({ space }: Instance, name) => new Storage(space, kind, name).proxy,
      ...operation(`Get${typeName}Pages`, listStorages(kind), false),
      ...operation(`Delete${typeName}`, erase, true),
    },
  });
}

/** The deprecated storage gives no codes. */
emulate("DataStorage", {
  methods: {
    GetAsync: ({ inner }: Instance, key, callback) => methods.GetAsync(inner, key, callback),
    SetAsync: ({ inner }: Instance, key, value, callback) => methods.SetAsync(inner, key, value, callback),
    GetAndWait: ({ inner }: Instance, key) =>
      (methods.GetAndWait as (...args: unknown[]) => Results)(inner, key)[1],
    SetAndWait: ({ inner }: Instance, key, value) =>
      (methods.SetAndWait as (...args: unknown[]) => Results)(inner, key, value)[0] === CODES.Ok,
  },
});
emulate("DataStorageService", {
  methods: {
    GetDataStorage: ({ space }: Instance, name) =>
      objectOf(space, "DataStorage", {}, new Storage(space, "Global", name)),
  },
});
emulate("DataStorageKeyInfo", { fields: ["Key", "Tag", "Version"], construct: keyInfo });
