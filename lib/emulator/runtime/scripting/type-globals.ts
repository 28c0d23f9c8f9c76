import { type ApiType, apiType } from "../core/api";
import { type Callback, type Fields, fail, notEmulated, type Packed, withMetatable } from "../core/lua";
import { emulationOf } from "../objects/emulation";
import { checkedFunction } from "../objects/engine-method";
import { Instance } from "../objects/instance";
import { newType, noSuchMember, type ObjectType, refusePairs } from "../objects/object-type";
import { applySignature, signatureOf } from "../objects/signatures";
import type { Space } from "../space";
import { enumMember, requireEnumMember } from "../values/enums";
import { tolerate } from "./leniency";

const TYPE_TYPE = newType("Type", "Misc");

/** An engine event's constructor sets the properties that its parameters are named after. */
function eventConstructor(space: Space, eventType: ObjectType, declared: ApiType): Callback {
  const signatures = declared.constructors!.map(({ params }) => signatureOf(params));
  return (...rest: unknown[]) => {
    const args = table.pack(...rest) as Packed;
    const event = new Instance(eventType, space);
    applySignature(eventType.name, signatures, args).params.forEach(({ name }, index) => {
      const property = declared.properties?.find((other) => other.name.toLowerCase() === name.toLowerCase());
      if (property && args[index] !== undefined) event.set(property.name, args[index]);
    });
    return event.proxy;
  };
}

function constructorOf(space: Space, objectType: ObjectType): Callback {
  const { name, kind } = objectType;
  const declared = objectType.script ? undefined : apiType(name);
  if (!declared && kind !== "Component" && kind !== "Logic") {
    return (...rest: unknown[]) => {
      const [args, { proxy }] = [table.pack(...rest) as Packed, new Instance(objectType, space)];
      if (args.n === 0) return proxy;
      tolerate("constructor", `${name}() takes no arguments. Set its properties once it is made.`);
      objectType.script!.properties.forEach((property, index) => {
        if (args[index] !== undefined) proxy[property.name] = args[index];
      });
      return proxy;
    };
  }
  if (!declared?.constructors) return () => fail(`${name} has no constructor.`);
  if (kind === "Event") return eventConstructor(space, objectType, declared);
  const { construct, create, fields } = emulationOf(name);
  if (create) return checkedFunction(name, declared.constructors, (...args) => create(space, ...args));
  if (!construct || !fields) return () => notEmulated(`${name}()`);
  return checkedFunction(name, declared.constructors, construct);
}

function staticMethod(typeName: string, key: string): Callback | undefined {
  const overloads =
    apiType(typeName)?.methods?.filter((method) => method.static && method.name === key) ?? [];
  if (overloads.length === 0) return undefined;
  const { statics, methods } = emulationOf(typeName);
  const body = statics?.[key] ?? methods?.[key] ?? (() => notEmulated(`${typeName}.${key}`));
  return checkedFunction(`${typeName}.${key}`, overloads, body);
}

function readStatic(space: Space, objectType: ObjectType, cache: Fields, key: string): unknown {
  const { name, kind } = objectType;
  if (apiType(name)?.properties?.some((property) => property.static && property.name === key)) {
    return (emulationOf(name).staticGetters?.[key] ?? notEmulated(`${name}.${key}`))(space);
  }
  if (kind !== "Enum") return (cache[key] = staticMethod(name, key) ?? noSuchMember(objectType, key));
  if (key === "CastFrom") return (value: unknown) => requireEnumMember(name, value);
  return (cache[key] =
    (typeof key === "string" ? enumMember(name, key) : undefined) ?? noSuchMember(objectType, key));
}

/** What a type's name means in a script: its constructor, its static members, and a key for events and components. */
export function typeGlobal(space: Space, objectType: ObjectType): object {
  const construct = constructorOf(space, objectType);
  const read = (cache: Fields, key: string): unknown => readStatic(space, objectType, cache, key);
  return withMetatable(
    {},
    {
      engineType: TYPE_TYPE,
      denotes: objectType,
      __index: withMetatable({}, { __index: read }),
      __newindex: (_global: object, key: string) => fail(`${objectType.name}.${key} cannot be assigned.`),
      __call:
        emulationOf(objectType.name).fastPaths?.call ??
        ((_global: object, ...args: unknown[]) => construct(...args)),
      __tostring: () => objectType.name,
      __pairs: (global: object) => {
        if (objectType.kind !== "Enum" || !space.world.settings.lenient) return refusePairs(global);
        tolerate("enum walk", `pairs was given the enum ${objectType.name}, and finds nothing in it.`);
        return () => {};
      },
    },
  );
}
