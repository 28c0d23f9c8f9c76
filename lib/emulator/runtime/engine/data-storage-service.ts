import { type Callback, type Packed } from "../core/lua";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance } from "../objects/instance";
import type { Space } from "../space";
import {
  batchSet,
  get,
  increase,
  LIMITS,
  type Place,
  remove,
  set,
  transactSet,
  update,
} from "../storage/requests";
import type { Request } from "../storage/store";
import { Collection, itemsOf } from "../values/collections";

type RequestMaker = (place: Place, args: unknown[]) => Request;

class Storage extends Instance {
  readonly place: Place;

  constructor(
    space: Space,
    kind: string,
    readonly name: string,
  ) {
    super(engineType(`${kind}DataStorage`), space);
    const isNameValid = name !== "" && name.length <= LIMITS.name;
    this.place = { store: space.world.store, storage: `${kind.toLowerCase()}/${name}`, isNameValid };
  }
}

const BY_KEY: Record<string, Callback> = {
  Get: get,
  Set: set,
  Update: update,
  Increase: increase,
  Delete: remove,
};
const BY_TABLE: Record<string, Callback> = { BatchSet: batchSet, TransactSet: transactSet };
const methods: Record<string, Callback> = {};

/** Adds the AndWait and Async forms of an operation. Only an Async callback of one key is told that key. */
function addOperation(name: string, makeRequest: RequestMaker): void {
  const isBatch = BY_TABLE[name] !== undefined;
  const start = ({ space, place }: Storage, args: unknown[], answer: Callback): void => {
    place.store.send(makeRequest(place, args), ({ code, value }) => {
      const result = isBatch ? new Collection("List", space, (value as string[]) ?? []).proxy : value;
      space.after(0, () => answer(code, result));
    });
  };
  methods[`${name}AndWait`] = (storage: Storage, ...args: unknown[]) =>
    storage.space.tasks.suspend((wake) => start(storage, args, wake));
  methods[`${name}Async`] = (storage: Storage, ...rest: unknown[]) => {
    const args = table.pack(...rest) as Packed;
    const callback = args[args.n - 1] as Callback | undefined;
    start(storage, args, (code, result) => {
      if (callback)
        storage.space.tasks.run(callback, code, isBatch ? result : args[0], isBatch ? undefined : result);
    });
  };
}

for (const [name, make] of pairs(BY_KEY)) {
  addOperation(name, (place, [key, first, second]) => make(place, key, first, second) as Request);
}
for (const [name, make] of pairs(BY_TABLE)) {
  addOperation(name, (place, [values]) => make(place, { ...itemsOf(values as Collection) }) as Request);
}

const nameOf = (storage: Storage): string => storage.name;
const openers: Record<string, Callback> = {};
for (const kind of ["User", "Global", "Creator", "Sortable"]) {
  emulate(`${kind}DataStorage`, { methods, getters: { UserId: nameOf, Name: nameOf } });
  openers[`Get${kind}DataStorage`] = ({ space }: Instance, name = "default") =>
    new Storage(space, kind, name).proxy;
}
emulate("DataStorageService", { methods: openers });
