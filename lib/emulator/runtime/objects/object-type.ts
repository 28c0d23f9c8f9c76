import { type Callback, type Fields, fail } from "../core/lua";
import type { ScriptImage, ScriptMethod } from "../image";
import type { Instance } from "./instance";

/** Gives the value as the engine would hold it, or MISMATCH. */
export type Converter = (value: unknown) => unknown;
export type MethodBinder = (instance: Instance) => Callback;

export interface Property {
  name: string;
  type: string;
  convert: Converter;
  readonly?: boolean;
  sync?: "all" | "owner";
  /** The source text of an engine property's default. */
  declaredDefault?: string;
  /** The script that declares it, if not the engine. */
  script?: ScriptImage;
  /** Replaces the saved or default value. */
  initial?: Callback;
  get?: Callback;
  set?: Callback;
  /** The type that declares it, when nothing in the emulator acts on its value. */
  inertIn?: string;
  /** A faster way to copy its small value, where there is one. */
  overwrite?: Callback;
}

/** An engine type or a script. */
export interface ObjectType {
  name: string;
  kind: string;
  parent?: ObjectType;
  /** Its own name and every name it may stand in for. */
  ancestry: LuaSet<string>;
  properties: LuaMap<string, Property>;
  /** Only its own: look up through `parent`. */
  methods: LuaMap<string, MethodBinder>;
  script?: ScriptImage;
  /** A script's own methods and handlers. */
  declared?: LuaMap<string, Declared>;
  /** Set on small values such as vectors, which are bare tables of these fields. */
  fields?: string[];
}

export function newType(name: string, kind: string, parent?: ObjectType): ObjectType {
  const ancestry = new LuaSet<string>();
  const properties = new LuaMap<string, Property>();
  ancestry.add(name);
  if (parent) {
    for (const ancestor of parent.ancestry) ancestry.add(ancestor);
    for (const [key, property] of parent.properties) properties.set(key, property);
  }
  return { name, kind, parent, ancestry, properties, methods: new LuaMap() };
}

export function findMethod(objectType: ObjectType | undefined, name: string): MethodBinder | undefined {
  return objectType && (objectType.methods.get(name) ?? findMethod(objectType.parent, name));
}

export interface Declared {
  script: ScriptImage;
  method: ScriptMethod;
}

/** The nearest script's declaration of a method. */
export function findDeclared(objectType: ObjectType | undefined, name: string): Declared | undefined {
  if (!objectType?.script) return undefined;
  return objectType.declared!.get(name) ?? findDeclared(objectType.parent, name);
}

/** Undefined for plain Lua values. Every engine object's metatable names its type. */
export function typeOf(value: unknown): ObjectType | undefined {
  const metatable = getmetatable(value as object) as Fields | undefined;
  return metatable && rawget(metatable, "engineType");
}

export function isA(value: unknown, typeName: string): boolean {
  return typeOf(value)?.ancestry.has(typeName) === true;
}

export function isPlainTable(value: unknown): value is Fields {
  return type(value) === "table" && !typeOf(value);
}

/** For messages: "nil", "the number 3", "a Vector2". */
export function describe(value: unknown): string {
  if (value === undefined) return "nil";
  if (typeof value === "string") return `the string "${string.match(value, "^[%g ]*")[0].slice(0, 40)}"`;
  if (typeof value === "number" || typeof value === "boolean") return `the ${type(value)} ${value}`;
  return `a value of type ${typeOf(value)?.name ?? type(value)}`;
}

export function noSuchMember(objectType: ObjectType, key: unknown): never {
  const advice = objectType.script ? " Declare it as a property, or keep it in self._T." : "";
  fail(`${objectType.name} has no member ${tostring(key)}.${advice}`);
}

/** Engine objects are tables here, but not on the platform. */
export function refuseAsTable(operation: string, value: unknown): never {
  fail(`${operation} needs a table, but got ${describe(value)}.`);
}

export function refusePairs(value: unknown): never {
  refuseAsTable("pairs", value);
}

export function refuseLength(value: unknown): never {
  refuseAsTable("#", value);
}
