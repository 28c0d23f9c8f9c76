import { type Fields, sortedKeys } from "../core/lua";
import { CODES } from "./codes";
import type { Outcome, Request, Store, Stored } from "./store";

/** One named storage in the store. */
export interface Place {
  store: Store;
  storage: string;
  isNameValid: boolean;
}

/** In UTF-8 bytes, but for the keys of a transaction. */
export const LIMITS = { name: 64, key: 100, set: 300_000, update: 50_000, transaction: 20 };
const BYTES_PER_CREDIT = 4000;

function sizeOf(value: Stored | undefined): number {
  return typeof value === "string" ? value.length : 0;
}

function costOf(value: Stored | undefined): number {
  return math.max(1, math.ceil(sizeOf(value) / BYTES_PER_CREDIT));
}

function isValid(place: Place, key: unknown, value?: Stored, limit = LIMITS.set): boolean {
  return (
    place.isNameValid &&
    typeof key === "string" &&
    key !== "" &&
    key.length <= LIMITS.key &&
    sizeOf(value) <= limit
  );
}

function write({ store, storage }: Place, key: string, value: Stored | undefined): Outcome {
  store.put(storage, key, value);
  return { code: CODES.Ok, value };
}

export function get(place: Place, key: string): Request {
  const { store, storage } = place;
  const perform = (): Outcome => {
    const value = store.get(storage, key);
    return { code: value === undefined ? store.settings.missingCode : CODES.Ok, value };
  };
  const cost = costOf(store.get(storage, key));
  return { operation: "Get", keys: [key], group: "Get", cost, isValid: isValid(place, key), perform };
}

export function set(place: Place, key: string, value: Stored): Request {
  const perform = (): Outcome => ({ code: write(place, key, value).code });
  return {
    operation: "Set",
    keys: [key],
    group: "Set",
    cost: costOf(value),
    isValid: isValid(place, key, value),
    perform,
  };
}

/** Compare-and-set. It fails on a key never written, as no atomic create is known. */
export function update(place: Place, key: string, expected: Stored, value: Stored): Request {
  return {
    ...set(place, key, value),
    operation: "Update",
    isValid: isValid(place, key, value, LIMITS.update) && sizeOf(expected) <= LIMITS.update,
    perform: () =>
      place.store.get(place.storage, key) === expected
        ? write(place, key, value)
        : { code: CODES.UpdateApiFailed },
  };
}

export function increase(place: Place, key: string, delta: number): Request {
  const perform = (): Outcome =>
    write(place, key, ((place.store.get(place.storage, key) as number) ?? 0) + delta);
  return { ...set(place, key, delta), operation: "Increase", perform };
}

export function remove(place: Place, key: string): Request {
  const perform = (): Outcome => write(place, key, undefined);
  return {
    operation: "Delete",
    keys: [key],
    group: "Delete",
    cost: 1,
    isValid: isValid(place, key),
    perform,
  };
}

/** Its outcome's value is the keys that were written. */
export function batchSet(place: Place, values: Fields): Request {
  const keys = sortedKeys(values);
  return {
    operation: "BatchSet",
    keys,
    group: "Set",
    cost: keys.reduce((sum, key) => sum + costOf(values[key]), 0),
    isValid: keys.every((key) => isValid(place, key, values[key])),
    perform: () => {
      for (const key of keys) write(place, key, values[key]);
      return { code: CODES.Ok, value: keys };
    },
  };
}

export function transactSet(place: Place, values: Fields): Request {
  const batch = batchSet(place, values);
  const isSmallEnough = batch.keys.length <= LIMITS.transaction;
  return {
    ...batch,
    operation: "TransactSet",
    cost: 2 * batch.cost,
    isValid: batch.isValid && isSmallEnough,
  };
}
