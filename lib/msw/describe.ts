import { type Declaration, findAttribute, type Method, type Property, type Script } from "../mlua/script";
import type { ApiConstructor, ApiMethod, ApiProperty, ApiType } from "./api";

/** The declarations do not mark the calls that suspend. These are the ones that Nexon's documents name. */
const SUSPENDS = /AndWait|^MoveUsers?(To(Instance|Static)Room)?$|^GetPreferred(Width|Height)$/;

function flag(isSet: unknown): true | undefined {
  return isSet ? true : undefined;
}

/** The engine repeats some overloads, which differ only in types that scripts cannot see. */
function distinct<Item>(items: Item[]): Item[] | undefined {
  const unique = new Map(items.map((item) => [JSON.stringify(item), item]));
  return unique.size > 0 ? [...unique.values()] : undefined;
}

function marks({ hints }: Declaration): { sealed?: true; deprecated?: true } {
  return {
    sealed: flag(hints.includes("sealed")),
    deprecated: flag(hints.some((hint) => hint.startsWith("deprecated"))),
  };
}

function describeProperty(property: Property): ApiProperty {
  return {
    name: property.name,
    type: property.type,
    default: property.default?.text,
    readonly: flag(property.isReadonly),
    static: flag(property.isStatic),
    sync: flag(findAttribute(property, "Sync")),
    ...marks(property),
  };
}

function describeConstructor(method: Method): ApiConstructor {
  const params = method.params.map(({ name, type, default: initial, isVariadic }) => ({
    name,
    type,
    default: initial?.text,
    variadic: flag(isVariadic),
  }));
  return { params, deprecated: marks(method).deprecated };
}

function describeMethod(method: Method): ApiMethod {
  return {
    name: method.name,
    params: describeConstructor(method).params,
    returns: method.returns,
    execSpace: method.execSpace,
    static: flag(method.isStatic),
    releaseOnly: flag(findAttribute(method, "ReleaseOnly")),
    yields: flag(SUSPENDS.test(method.name)),
    ...marks(method),
  };
}

/** The signatures of a script or a declaration. What is false or empty is undefined, so JSON leaves it out. */
export function describeScript(script: Script): ApiType {
  const members = script.members.map(({ name, value }) => [name, value]);
  return {
    kind: script.kind,
    parent: script.parent,
    generics: distinct(script.generics),
    ...marks(script),
    members: members.length > 0 ? Object.fromEntries(members) : undefined,
    properties: distinct(script.properties.map(describeProperty)),
    constructors: distinct(script.constructors.map(describeConstructor)),
    methods: distinct(script.methods.map(describeMethod)),
    operators: distinct(script.operators.map(describeMethod)),
    events: distinct(script.emitters.flatMap(({ params }) => params.map(({ type }) => type))),
  };
}
