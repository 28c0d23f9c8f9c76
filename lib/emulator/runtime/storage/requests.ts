import { CODES } from "./codes";
import type { CreditGroup, Outcome, Request, Store, Stored } from "./store";

/** One named storage in the store. */
export interface Place {
  store: Store;
  storage: string;
  isNameValid: boolean;
}

/** A key, with its tag and version when it came as a DataStorageKeyInfo. */
export interface Slot {
  Key: string;
  Tag?: string;
  Version?: string;
}

export interface Item extends Slot {
  value: Stored;
}

/** The value of a request that lists. */
export interface Page<T = unknown> {
  items: T[];
  next?: (this: void) => Request;
}

/** In UTF-8 bytes, but for the last two, which count keys. */
export const LIMITS = {
  name: 64,
  key: 100,
  label: 64,
  set: 300_000,
  update: 50_000,
  transaction: 20,
  batchGet: 25,
};
const BYTES_PER_CREDIT = 4000;

function sizeOf(value: Stored | undefined): number {
  return typeof value === "string" ? value.length : 0;
}

function costOf(value: Stored | undefined): number {
  return math.max(1, math.ceil(sizeOf(value) / BYTES_PER_CREDIT));
}

function isValid(place: Place, { Key, Tag, Version }: Slot, value?: Stored, limit = LIMITS.set): boolean {
  const isKeyValid = typeof Key === "string" && Key !== "" && Key.length <= LIMITS.key;
  return (
    place.isNameValid &&
    isKeyValid &&
    math.max(sizeOf(Tag), sizeOf(Version)) <= LIMITS.label &&
    sizeOf(value) <= limit
  );
}

function read({ store, storage }: Place, slot: Slot): Stored | undefined {
  return store.versions.read(storage, slot);
}

function write({ store, storage }: Place, slot: Slot, value: Stored): Outcome {
  store.versions.write(storage, slot, value);
  return { code: CODES.Ok, value };
}

export function get(place: Place, slot: Slot): Request {
  const perform = (): Outcome => {
    const value = read(place, slot);
    return { code: value === undefined ? place.store.settings.missingCode : CODES.Ok, value };
  };
  const cost = costOf(read(place, slot));
  return { operation: "Get", keys: [slot.Key], group: "Get", cost, isValid: isValid(place, slot), perform };
}

export function set(place: Place, slot: Slot, value: Stored): Request {
  return {
    operation: "Set",
    keys: [slot.Key],
    group: "Set",
    cost: costOf(value),
    isValid: isValid(place, slot, value),
    perform: () => ({ code: write(place, slot, value).code }),
  };
}

/** Compare-and-set. It fails on a key never written, as no atomic create is known. */
export function update(place: Place, slot: Slot, expected: Stored, value: Stored): Request {
  return {
    ...set(place, slot, value),
    operation: "Update",
    isValid: isValid(place, slot, value, LIMITS.update) && sizeOf(expected) <= LIMITS.update,
    perform: () =>
      read(place, slot) === expected ? write(place, slot, value) : { code: CODES.UpdateApiFailed },
  };
}

export function increase(place: Place, slot: Slot, delta: number): Request {
  const perform = (): Outcome => write(place, slot, ((read(place, slot) as number) ?? 0) + delta);
  return { ...set(place, slot, delta), operation: "Increase", perform };
}

export function remove(place: Place, slot: Slot): Request {
  const perform = (): Outcome => {
    place.store.put(place.storage, slot.Key, undefined);
    return { code: CODES.Ok };
  };
  return { ...get(place, slot), operation: "Delete", group: "Delete", perform };
}

/** Several requests of one group as one. Its outcome's value is their outcomes. */
export function batch(operation: string, group: CreditGroup, parts: Request[]): Request {
  return {
    operation,
    group,
    keys: parts.flatMap(({ keys }) => keys),
    cost: math.max(
      1,
      parts.reduce((sum, { cost }) => sum + cost, 0),
    ),
    isValid: parts.every((part) => part.isValid),
    perform: () => ({ code: CODES.Ok, value: parts.map((part) => part.perform()) }),
  };
}

export function transaction(request: Request): Request {
  const isSmallEnough = request.keys.length <= LIMITS.transaction;
  return { ...request, cost: 2 * request.cost, isValid: request.isValid && isSmallEnough };
}

/** Each page is fetched, and paid for, when the script moves to it. A key never written comes with no value: Maple Duel fills in a new player's save so. */
export function batchGet(place: Place, slots: Slot[]): Request {
  const [now, later] = [slots.slice(0, LIMITS.batchGet), slots.slice(LIMITS.batchGet)];
  const perform = (): Outcome => {
    const items = now.map((slot) => place.store.versions.item(place.storage, slot) ?? slot);
    const page: Page = { items, next: later.length > 0 ? () => batchGet(place, later) : undefined };
    return { code: CODES.Ok, value: page };
  };
  return {
    ...batch(
      "BatchGet",
      "Get",
      now.map((slot) => get(place, slot)),
    ),
    perform,
  };
}

/** A list as it stands when the request lands, at one credit a page. */
export function listing(place: Place, operation: string, group: CreditGroup, find: () => unknown[]): Request {
  const perform = (): Outcome => {
    const [all, size] = [find(), place.store.settings.pageSize];
    const next = (): Request => listing(place, operation, group, () => all.slice(size));
    const page: Page = { items: all.slice(0, size), next: all.length > size ? next : undefined };
    return { code: CODES.Ok, value: page };
  };
  return { operation, keys: [], group, cost: 1, isValid: place.isNameValid, perform };
}

export function deleteStorage({ store, storage, isNameValid }: Place): Request {
  const perform = (): Outcome => {
    for (const key of store.keysOf(storage)) store.put(storage, key, undefined);
    return { code: CODES.Ok };
  };
  return {
    operation: "DeleteStorage",
    keys: [],
    group: "DeleteStorage",
    cost: 1,
    isValid: isNameValid,
    perform,
  };
}
