import { apiType, baseName, typeArguments } from "../core/api";
import { type Fields, truncate } from "../core/lua";
import type { Component } from "../entities/entity";
import { enumMember } from "../values/enums";
import { newValue } from "../values/value-type";
import { converterFor, isComponentRef, MISMATCH } from "./convert";
import { emulationOf } from "./emulation";
import { engineType } from "./engine-type";
import type { Instance } from "./instance";
import { describe, isPlainTable, type Property } from "./object-type";
import { plainLiteral } from "./signatures";

const ZEROES: Fields = { boolean: false, string: "", number: 0, float: 0, integer: 0, int32: 0 };

function valueFromSaved(instance: Instance, typeName: string, saved: Fields): unknown {
  const { fields, properties } = engineType(typeName);
  const value: Fields = {};
  for (const field of fields!) {
    const property = properties.get(field)!;
    value[field] = fromSaved(
      instance,
      property.type,
      usableSaved(instance, property, saved[field], typeName),
    );
  }
  return newValue(typeName, value);
}

function collectionFromSaved(instance: Instance, typeName: string, saved: unknown): unknown {
  const argumentTypes = typeArguments(typeName);
  const syncName = argumentTypes.length > 1 ? "SyncDictionary" : "SyncList";
  const name = baseName(typeName) === "SyncTable" ? syncName : baseName(typeName);
  const items = new LuaTable();
  for (const [key, item] of pairs(isPlainTable(saved) ? saved : {})) {
    items.set(key, fromSaved(instance, argumentTypes[argumentTypes.length - 1], item));
  }
  return emulationOf(name).construct?.(instance.space, items, argumentTypes);
}

/** From an entity's id, to which a component's may add `:TypeName`. */
function referenceFromSaved(
  instance: Instance,
  typeName: string,
  saved: string,
  isRelative: boolean,
): unknown {
  const [savedId, savedType] = string.match(saved, "^([^:]*):?(.*)");
  const relative = isRelative ? (instance as Partial<Component>).entity?.relative(savedId) : undefined;
  const id = relative?.id ?? savedId;
  if (typeName === "EntityRef") return newValue(typeName, { EntityId: id });
  if (isComponentRef(typeName))
    return newValue("ComponentRef", {
      EntityId: id,
      TypeName: savedType === "" ? typeName.slice(0, -3) : savedType,
    });
  const entity = instance.space.entities.byId(id);
  if (typeName === "Entity") return entity?.proxy;
  return (entity?.component(savedType) ?? entity?.component(typeName))?.proxy;
}

/** A value as Maker's files spell it, or nil for the type's zero. */
function fromSaved(instance: Instance, typeName: string, saved: unknown): unknown {
  if (ZEROES[typeName] !== undefined) {
    const converted = converterFor(typeName)(saved);
    return converted === MISMATCH ? converterFor(typeName)(ZEROES[typeName]) : converted;
  }
  if (apiType(typeName)?.kind === "Enum") {
    return enumMember(typeName, typeof saved === "number" ? truncate(saved) : (saved ?? 0));
  }
  if (
    string.find(typeName, "^%a*List<")[0] ||
    string.find(typeName, "^%a*Dictionary<")[0] ||
    baseName(typeName) === "SyncTable"
  ) {
    return collectionFromSaved(instance, typeName, saved);
  }
  const id = isPlainTable(saved) ? (saved.ComponentId ?? saved.EntityId) : saved;
  if (typeof id === "string" && typeName !== "any" && typeName !== "DataRef") {
    return referenceFromSaved(instance, typeName, id, isPlainTable(saved) && saved.IsRelative === true);
  }
  if (typeName === "DataRef" && typeof saved === "string") return newValue(typeName, { DataId: saved });
  if (isComponentRef(typeName)) return newValue("ComponentRef", { EntityId: "", TypeName: "" });
  if (emulationOf(typeName).fields)
    return valueFromSaved(instance, typeName, isPlainTable(saved) ? saved : {});
  return typeName === "any" ? saved : undefined;
}

/** `Vector2(0.5, 0.5)`, `FontType.Default` or `20`, as it would be saved. */
function savedFromDefault(typeName: string, text: string | undefined): unknown {
  const { fields } = emulationOf(typeName);
  if (text === undefined) return undefined;
  if (!fields) return plainLiteral(text) ?? string.match(text, "%.([%w_]+)$")[0];
  if (typeName === "CollisionGroup") return { Id: `MOD@${string.match(text, "%w+$")[0]}` };
  const saved: Fields = {};
  (string.match(text, "%((.*)%)")[0] ?? "").split(", ").forEach((part, index) => {
    saved[fields[index]] = plainLiteral(part);
  });
  return saved;
}

function scriptDefault(instance: Instance, property: Property): unknown {
  const declared = instance.space.scripts.codeOf(property.script!).defaults[property.name];
  if (!declared) return fromSaved(instance, property.type, undefined);
  const value = declared();
  const converted = property.convert(value);
  return converted === MISMATCH ? fromSaved(instance, property.type, value) : converted;
}

/** A file can hold a value of another type, as when a script's property has changed since it was saved. */
function usableSaved({ space }: Instance, property: Property, value: unknown, owner: string): unknown {
  if (value === undefined || baseName(property.type) === "table") return undefined;
  if (ZEROES[property.type] === undefined || property.convert(value) !== MISMATCH) return value;
  const problem = `${owner}.${property.name} is of type ${property.type}, but is saved as ${describe(value)}`;
  space.world.journal.warnOnce(space, `${problem}. Its default is used.`);
}

/** What a property holds before anything writes it: the saved value, else the declared default. */
export function initialValue(instance: Instance, property: Property): unknown {
  if (property.initial) return property.initial(instance);
  const saved = usableSaved(instance, property, instance.saved[property.name], instance.engineType.name);
  if (saved !== undefined) return fromSaved(instance, property.type, saved);
  if (property.script) return scriptDefault(instance, property);
  return fromSaved(instance, property.type, savedFromDefault(property.type, property.declaredDefault));
}
