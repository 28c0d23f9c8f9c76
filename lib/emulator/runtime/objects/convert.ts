import { apiType, baseName } from "../core/api";
import { type Fields, metatableOf, single, truncate } from "../core/lua";
import { emulationOf } from "./emulation";
import type { Instance } from "./instance";
import { type Converter, isA, isPlainTable } from "./object-type";

export const MISMATCH = {};
const INT32_LIMIT = 0x80000000;

const toInteger: Converter = (value) =>
  typeof value === "number" ? (truncate(value) ?? MISMATCH) : MISMATCH;
const toFunction: Converter = (value) => (typeof value === "function" ? value : MISMATCH);
const toAnything: Converter = (value) => value;

function toInt32(value: unknown): unknown {
  const integer = toInteger(value);
  return typeof integer === "number" && integer >= -INT32_LIMIT && integer < INT32_LIMIT ? integer : MISMATCH;
}

/** The engine takes a plain table where it declares a collection, and a collection where it declares a table. */
function toCollection(value: unknown): unknown {
  return isPlainTable(value) || isA(value, "Collection") ? value : MISMATCH;
}

/** A reference stands in for what it refers to. */
function toObject(typeName: string): Converter {
  return (value) => {
    const objectType = (getmetatable(value as object) as Fields | undefined)?.engineType;
    if (!objectType) return MISMATCH;
    if (objectType.ancestry[typeName]) return value;
    const target = emulationOf(objectType.name).target?.(value) as Fields | undefined;
    return target?.engineType.ancestry[typeName] ? target.proxy : MISMATCH;
  };
}

/** What a reference refers to stands in for it, and a bare RUID for a DataRef. */
function toReference(typeName: string, isTarget: (value: unknown) => boolean): Converter {
  return (value) =>
    isA(value, typeName) ? value : isTarget(value) ? emulationOf(typeName).construct!(value) : MISMATCH;
}

/** A lenient world gives UI transforms out as transforms, so it takes them back as such. */
function toTransform(value: unknown): unknown {
  const isTaken =
    isA(value, "UITransformComponent") && metatableOf<Instance>(value)!.space.world.settings.lenient;
  return isTaken ? value : toObject("TransformComponent")(value);
}

const CONVERTERS: Record<string, Converter | undefined> = {
  any: toAnything,
  K: toAnything,
  V: toAnything,
  boolean: (value) => (typeof value === "boolean" ? value : MISMATCH),
  string: (value) => (typeof value === "string" ? value : MISMATCH),
  number: (value) => (typeof value === "number" ? value : MISMATCH),
  float: (value) => (typeof value === "number" ? single(value) : MISMATCH),
  integer: toInteger,
  int32: toInt32,
  func: toFunction,
  IScriptFunction: toFunction,
  table: toCollection,
  List: toCollection,
  Dictionary: toCollection,
  Type: toObject("Type"),
  TransformComponent: toTransform,
  FastVector2: toObject("Vector2"),
  FastVector3: toObject("Vector3"),
  DataRef: toReference("DataRef", (value) => typeof value === "string"),
  EntityRef: toReference("EntityRef", (value) => isA(value, "Entity")),
  ComponentRef: toReference("ComponentRef", (value) => isA(value, "Component")),
  EventHandlerBase: (value) => (value === undefined || isA(value, "EventHandlerBase") ? value : MISMATCH),
  IScriptable: (value) => (isA(value, "Component") || isA(value, "Logic") ? value : MISMATCH),
  SyncTable: (value) => (isA(value, "SyncList") || isA(value, "SyncDictionary") ? value : MISMATCH),
};

/** `TextComponentRef` and `MyScriptRef` are ComponentRefs that name their component's type. */
export function isComponentRef(typeName: string): boolean {
  return typeName.endsWith("Ref") && typeName !== "EntityRef" && typeName !== "DataRef";
}

/** For a declared type, such as `int32` or `Vector2`. */
export function converterFor(typeName: string): Converter {
  const name = baseName(typeName);
  const known = CONVERTERS[isComponentRef(name) ? "ComponentRef" : name];
  if (known) return known;
  const toNamed = toObject(name);
  // A script's name: Nexon's own packages pass plain tables off as their structs.
  return apiType(name) ? toNamed : (value) => (isPlainTable(value) ? value : toNamed(value));
}

export function orNil(convert: Converter): Converter {
  return (value) => (value === undefined ? undefined : convert(value));
}

const NEVER_NIL = ["boolean", "number", "float", "integer", "int32", "SyncTable"];

/** For a type that a script declares, where everything but numbers and booleans may be nil. */
export function scriptConverterFor(typeName: string): Converter {
  const convert = converterFor(typeName);
  return NEVER_NIL.includes(baseName(typeName)) ? convert : orNil(convert);
}
