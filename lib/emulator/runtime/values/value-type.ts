import { type Callback, type Fields, fail, type Results, single, withMetatable } from "../core/lua";
import { MISMATCH } from "../objects/convert";
import { emulationOf } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import type { Instance } from "../objects/instance";
import {
  describe,
  findMethod,
  noSuchMember,
  type ObjectType,
  refuseLength,
  refusePairs,
  typeOf,
} from "../objects/object-type";

const metatables: Record<string, Fields | undefined> = {};

export function isSameValue(left: Fields, right: Fields): boolean {
  const valueType = typeOf(left);
  if (valueType !== typeOf(right)) return false;
  for (const field of valueType!.fields!) if (left[field] !== right[field]) return false;
  return true;
}

function show(value: Fields): string {
  const parts = typeOf(value)!.fields!.map((field) => value[field]);
  return `(${parts.map((part) => (typeof part === "number" ? string.format("%.3f", part) : tostring(part))).join(", ")})`;
}

/** A reference has the members of what it refers to. */
function forwarding(typeName: string, target: Callback): { __index: Callback; __newindex: Callback } {
  const reach = (reference: Fields, key: string): Fields =>
    (target(reference) as Instance | undefined)?.proxy ??
    fail(`${key} was used on an ${typeName} whose target is not here. Ask isvalid first.`);
  return {
    __index: (reference, key) => {
      const proxy = reach(reference, key);
      const member = proxy[key];
      if (typeof member !== "function") return member;
      return (first: unknown, ...rest: unknown[]): Results =>
        (member as (...args: unknown[]) => Results)(rawequal(first, reference) ? proxy : first, ...rest);
    },
    __newindex: (reference, key, value) => (reach(reference, key)[key] = value),
  };
}

function accessors(valueType: ObjectType): { __index: unknown; __newindex: Callback } {
  const { getters, target } = emulationOf(valueType.name);
  if (target) return forwarding(valueType.name, target);
  // An engine method is shared by all values of its type, so it is bound to none.
  const findMember = (found: Fields, key: string): unknown =>
    (found[key] =
      findMethod(valueType, key)?.(undefined as unknown as Instance) ?? noSuchMember(valueType, key));
  const methods: Fields = withMetatable({}, { __index: findMember });
  return {
    __index: getters
      ? (value: Fields, key: string) => (getters[key] ? getters[key](value) : methods[key])
      : methods,
    __newindex: (value, key, given) => {
      const property = valueType.properties.get(key) ?? noSuchMember(valueType, key);
      const converted = property.readonly ? MISMATCH : property.convert(given);
      if (converted === MISMATCH) fail(`${valueType.name}.${key} cannot be given ${describe(given)}.`);
      if (property.set) property.set(value, converted);
      else rawset(value, key, converted);
    },
  };
}

function buildMetatable(typeName: string): Fields {
  const valueType = engineType(typeName);
  return {
    ...accessors(valueType),
    engineType: valueType,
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
