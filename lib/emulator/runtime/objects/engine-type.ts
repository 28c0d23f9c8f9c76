import { type ApiProperty, type ApiType, apiType } from "../core/api";
import { type Callback, notEmulated } from "../core/lua";
import { converterFor, orNil } from "./convert";
import { emulationOf } from "./emulation";
import { engineMethod } from "./engine-method";
import { isInert } from "./inert";
import { type Converter, newType, type ObjectType, type Property } from "./object-type";

const built: Record<string, ObjectType | undefined> = {};

function propertyConverter(typeName: string): Converter {
  const convert = converterFor(typeName);
  if (typeName === "Entity" || typeName.startsWith("func")) return orNil(convert);
  return convert;
}

function propertyOf(typeName: string, kind: string, declared: ApiProperty): Property {
  const { name } = declared;
  const emulation = emulationOf(typeName);
  const property: Property = {
    name,
    type: declared.type,
    convert: propertyConverter(declared.type),
    readonly: declared.readonly,
    declaredDefault: declared.default,
    initial: emulation.initials?.[name],
    get: emulation.getters?.[name],
    set: emulation.setters?.[name],
    inertIn: kind === "Component" && isInert(typeName, name) ? typeName : undefined,
    overwrite: emulationOf(declared.type).fastPaths?.overwrite,
  };
  // A getter would hide whatever was stored.
  if (property.get) property.set ??= () => notEmulated(`Writing ${typeName}.${name}`);
  if (!property.get && (declared.sync || emulation.synced?.includes(name))) property.sync = "all";
  // Components and events store what they are given. Anything else would have to be computed.
  const isStored =
    (kind === "Component" && !declared.readonly) || kind === "Event" || declared.sync || !!property.set;
  if (!isStored && declared.default === undefined)
    property.initial ??= () => notEmulated(`${typeName}.${name}`);
  return property;
}

function build(name: string, declared: ApiType): ObjectType {
  const objectType = newType(name, declared.kind, declared.parent ? engineType(declared.parent) : undefined);
  const emulation = emulationOf(name);
  objectType.fields = emulation.fields;
  for (const other of emulation.standsFor ?? []) objectType.ancestry.add(other);
  for (const property of declared.properties ?? []) {
    if (!property.static) objectType.properties.set(property.name, propertyOf(name, declared.kind, property));
  }
  const methods = (declared.methods ?? []).filter((method) => !method.static);
  for (const { name: methodName } of methods) {
    let shared: Callback | undefined;
    const overloads = (): typeof methods => methods.filter((method) => method.name === methodName);
    objectType.methods.set(methodName, () => (shared ??= engineMethod(name, overloads())));
  }
  return objectType;
}

export function findEngineType(name: string): ObjectType | undefined {
  const declared = apiType(name);
  return declared && (built[name] ??= build(name, declared));
}

export function engineType(name: string): ObjectType {
  return findEngineType(name) ?? error(`The engine's API table has no type ${name}.`);
}
