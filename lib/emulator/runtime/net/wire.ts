import { type Fields, fail, metatableOf, withMetatable } from "../core/lua";
import { Component, Entity } from "../entities/entity";
import { Instance, instanceOf } from "../objects/instance";
import { describe, typeOf } from "../objects/object-type";
import type { Space } from "../space";
import { Collection } from "../values/collections";
import { copyValue } from "../values/value-type";

/** Names an object in terms that every space understands. With no entity, `typeName` is a Logic or a service. */
export interface Address {
  entityId?: string;
  typeName?: string;
}

/** Marks, as a metatable, a table on the wire that stands for an engine object. */
const REFERENCE = {};
const COLLECTION = {};
const RECORD = {};
const MAX_DEPTH = 100;

/** Traffic is an estimate, as the platform's encoding is not public: these and the bytes of every string. */
export const BYTES = { message: 24, number: 8, other: 2 };

export function addressOf(instance: Instance): Address {
  if (instance instanceof Entity) return { entityId: instance.id };
  return { entityId: (instance as Partial<Component>).entity?.id, typeName: instance.engineType.name };
}

export function locate(space: Space, { entityId, typeName }: Address): Instance | undefined {
  if (entityId === undefined) return space.singleton(typeName!);
  const entity = space.entities.byId(entityId);
  return typeName === undefined ? entity : entity?.component(typeName);
}

function packObject(value: unknown, depth: number): unknown {
  if (typeOf(value)!.fields) return copyValue(value);
  const instance = instanceOf(value);
  if (instance instanceof Entity || instance instanceof Component)
    return withMetatable(addressOf(instance), REFERENCE);
  if (["Event", "Struct"].includes(instance.engineType.kind)) {
    const values: Fields = {};
    for (const [name, { script }] of instance.engineType.properties)
      values[name] = script
        ? toWire(instance.values[name], depth + 1)
        : engineValueToWire(instance.values[name]);
    return withMetatable({ typeName: instance.engineType.name, values }, RECORD);
  }
  if (!(instance instanceof Collection))
    fail(`LEA-3036: ${describe(value)} cannot cross between server and client.`);
  const { engineType, items, itemTypes } = instance;
  return withMetatable({ typeName: engineType.name, items: toWire(items, depth + 1), itemTypes }, COLLECTION);
}

/** A copy that belongs to no space. Tables lose their metatables. */
export function toWire(value: unknown, depth = 0): unknown {
  if (type(value) === "function") fail("LEA-3036: a function cannot cross between server and client.");
  if (type(value) !== "table") return value;
  if (depth > MAX_DEPTH)
    fail("A table that contains itself, or is over 100 deep, cannot cross between server and client.");
  if (typeOf(value)) return packObject(value, depth);
  const copy: Fields = {};
  for (const [key, item] of pairs(value as Fields)) {
    if (typeof key !== "string" && typeof key !== "number")
      fail(`A table with ${describe(key)} as a key cannot cross between server and client.`);
    copy[key] = toWire(item, depth + 1);
  }
  return copy;
}

/** A fresh copy for one space. An entity that the space does not have arrives as nil. */
export function fromWire(space: Space, wire: unknown): unknown {
  if (type(wire) !== "table" || typeOf(wire)) return copyValue(wire);
  const fields = wire as Fields;
  if (metatableOf(wire) === REFERENCE) return locate(space, fields)?.proxy;
  if (metatableOf(wire) === COLLECTION) {
    return new Collection(fields.typeName, space, fromWire(space, fields.items) as Fields, fields.itemTypes)
      .proxy;
  }
  if (metatableOf(wire) === RECORD) {
    const record = new Instance(space.world.catalog.findType(fields.typeName)!, space);
    for (const [name] of record.engineType.properties)
      record.hold(name, fromWire(space, fields.values[name]));
    return record.proxy;
  }
  const copy: Fields = {};
  for (const [key, item] of pairs(fields)) copy[key] = fromWire(space, item);
  return copy;
}

export function sizeOf(wire: unknown): number {
  if (typeof wire === "string") return wire.length + BYTES.other;
  if (typeof wire === "number") return BYTES.number;
  if (type(wire) !== "table") return BYTES.other;
  if (typeOf(wire)) return BYTES.number * (typeOf(wire)!.fields?.length ?? 1);
  let size = BYTES.other;
  for (const [key, item] of pairs(wire as Fields))
    size += (typeof key === "string" ? sizeOf(key) : 0) + sizeOf(item);
  return size;
}

/** Enums may be the values of engine properties and arguments, but never a script's. */
export function engineValueToWire(value: unknown): unknown {
  return typeOf(value)?.kind === "Enum" ? value : toWire(value);
}
