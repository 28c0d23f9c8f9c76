import { type Fields, notEmulated, single, withMetatable } from "../core/lua";
import { emulationOf } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import type { Instance } from "../objects/instance";
import { findMethod, noSuchMember, refuseLength, refusePairs, typeOf } from "../objects/object-type";

const metatables: Record<string, Fields | undefined> = {};

export function isSameValue(left: Fields, right: Fields): boolean {
  const valueType = typeOf(left);
  return valueType === typeOf(right) && valueType!.fields!.every((field) => left[field] === right[field]);
}

function show(value: Fields): string {
  const parts = typeOf(value)!.fields!.map((field) => value[field]);
  return `(${parts.map((part) => (typeof part === "number" ? string.format("%.3f", part) : tostring(part))).join(", ")})`;
}

function buildMetatable(typeName: string): Fields {
  const valueType = engineType(typeName);
  const refuse = (_value: unknown, key: string): never =>
    emulationOf(typeName).forwards
      ? notEmulated(`Reaching ${key} through ${typeName}`)
      : noSuchMember(valueType, key);
  // An engine method is shared by all values of its type, so it is bound to none.
  const findMember = (methods: Fields, key: string): unknown =>
    (methods[key] = findMethod(valueType, key)?.(undefined as unknown as Instance) ?? refuse(methods, key));
  return {
    engineType: valueType,
    __index: withMetatable({}, { __index: findMember }),
    __newindex: refuse,
    __pairs: refusePairs,
    __len: refuseLength,
    __eq: isSameValue,
    __tostring: show,
  };
}

/** The metatable of a small value, such as a vector, which is a bare table of its fields. */
export function valueMetatable(typeName: string): Fields {
  return (metatables[typeName] ??= buildMetatable(typeName));
}

export function newValue<T extends object>(typeName: string, fields: T): T {
  return withMetatable(fields, valueMetatable(typeName));
}

/** Copies a small value. Anything else comes back as it is. */
export function copyValue<T>(value: T): T {
  const valueType = typeOf(value);
  if (!valueType?.fields) return value;
  const copy: Fields = {};
  for (const field of valueType.fields) copy[field] = copyValue((value as Fields)[field]);
  return newValue(valueType.name, copy) as T;
}

export function overwriteValue(target: Fields, source: Fields): void {
  const { fields, properties } = (getmetatable(target) as Fields).engineType;
  for (const field of fields as string[]) {
    target[field] = properties[field].type === "float" ? single(source[field]) : copyValue(source[field]);
  }
}
