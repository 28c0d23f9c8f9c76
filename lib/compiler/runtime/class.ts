import { keep } from "./keys";
import { isManaged, keptKeys, NO_KEYS, type Fields, type Marks } from "./value";

type Method = (
  a?: unknown,
  b?: unknown,
  c?: unknown,
  d?: unknown,
  e?: unknown,
  f?: unknown,
  g?: unknown,
  h?: unknown,
  i?: unknown,
  j?: unknown,
  k?: unknown,
  l?: unknown,
  m?: unknown,
  n?: unknown,
  o?: unknown,
  p?: unknown,
  q?: unknown,
) => unknown;

/** What holds members: a prototype, a class for its static ones, or an object literal with accessors. */
interface Owner {
  [member: string]: unknown;
  /** The functions that take their object as a first argument, shared along a chain of classes. See `detached`. */
  __methods?: LuaMap<Method, Method | true>;
  /** `false` hides the accessor of a parent. */
  __getters?: Partial<Record<string, Method | false>>;
  __setters?: Partial<Record<string, Method | false>>;
  /** Who last defined each accessor, shared along a chain of classes. */
  __accessors?: Record<string, Owner>;
  /** The metatable through which the members are inherited. */
  __lookup?: { __index: unknown };
  __class?: Class;
}

interface Class extends Owner {
  prototype: Owner;
  __super?: Class;
  __meta: { __index: unknown };
}

/** Getters need a function for __index. Classes without any keep a table there, which is much faster. */
function lookupThrough(members: Owner): (object: Owner, key: string) => unknown {
  const getters = members.__getters!;
  return (object, key) => {
    const getter = getters[key];
    return getter ? getter(object) : members[key];
  };
}

function inherit<T extends object>(object: T, parent: object | undefined): T {
  if (parent !== undefined) setmetatable(object, { __index: parent } as never);
  return object;
}

function createOwner(parent: Owner | undefined): Owner {
  const owner: Owner = inherit({}, parent);
  if (parent === undefined) {
    (owner as unknown as Marks).set(true, true);
    (owner as unknown as Marks).set(false, NO_KEYS);
  }
  owner.__methods = parent?.__methods ?? new LuaMap();
  // A copy, because every look-up of a method misses here first.
  if (parent?.__getters) {
    owner.__getters = {};
    for (const [name, getter] of pairs(parent.__getters)) owner.__getters[name] = getter;
  }
  owner.__setters = parent?.__setters && inherit({}, parent.__setters);
  owner.__lookup = { __index: owner.__getters ? lookupThrough(owner) : owner };
  return owner;
}

export function defineClass(name: string, parent: Class | undefined): Class {
  const prototype = createOwner(parent?.prototype);
  // Static members are inherited through a table of their own, so that static getters work as others do.
  const statics = createOwner(parent);
  const made = { name, prototype, __super: parent, __meta: prototype.__lookup! };
  prototype.__class = setmetatable(made, statics.__lookup as never) as Class;
  (made as Owner).__statics = statics;
  // So `instance[Class]` is true for its own class and each above it.
  (prototype as unknown as LuaSet<object>).add(made);
  return made;
}

function holderOf(owner: Owner): Owner {
  return (owner.__statics as Owner | undefined) ?? owner;
}

/** Gives a class's method for itself. It is bounded, because a function may define a class each time that it runs. */
export const METHODS = new LuaMap<Method, Method>();
const MOST_METHODS = 10_000;
let methodCount = 0;

export function defineMethod(owner: Owner, name: string, method: Method): void {
  owner[name] = method;
  owner.__methods!.set(method, true);
  if (++methodCount <= MOST_METHODS) METHODS.set(method, method);
}

/** A member that an owner defines hides both halves of an accessor that it inherits. */
function claim(holder: Owner, name: string): void {
  holder.__accessors ??= {};
  if (holder.__accessors[name] === holder) return;
  holder.__accessors[name] = holder;
  if (holder.__getters?.[name]) holder.__getters[name] = false;
  if (holder.__setters?.[name]) holder.__setters[name] = false;
}

export function defineGetter(owner: Owner, name: string, getter: Method): void {
  const holder = holderOf(owner);
  claim(holder, name);
  holder.__getters ??= {};
  holder.__getters[name] = getter;
  holder.__lookup!.__index = lookupThrough(holder);
}

export function defineSetter(owner: Owner, name: string, setter: Method): void {
  const holder = holderOf(owner);
  claim(holder, name);
  holder.__setters ??= {};
  holder.__setters[name] = setter;
}

export function defineStaticField(owner: Owner, name: string, value: unknown): void {
  claim(holderOf(owner), name);
  owner[name] = value;
}

function accessorsOf(object: Owner): Owner {
  if (!isManaged(object)) {
    const holder = createOwner(undefined);
    (holder as unknown as Marks).set(false, keptKeys(object) ?? NO_KEYS);
    holder.__statics = holder;
    holder.__record = true;
    setmetatable(object, holder.__lookup as never);
  }
  return object;
}

export function defineOwnGetter(object: Owner, name: string, getter: Method): void {
  object[name] = undefined;
  defineGetter(accessorsOf(object), name, getter);
}

export function defineOwnSetter(object: Owner, name: string, setter: Method): void {
  object[name] = undefined;
  defineSetter(accessorsOf(object), name, setter);
}

export function readInherited(parent: Owner, name: string, object: Owner): unknown {
  const getter = parent.__getters?.[name];
  return getter ? getter(object) : parent[name];
}

/** A caller that knows the class hands the method its object, which a plain function does not take. */
function ignoringObject(plain: Method): Method {
  return (_, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p) =>
    plain(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
}

function replaceMethod(object: Owner, name: string, plain: Method): void {
  const method = ignoringObject(plain);
  object.__methods!.set(method, plain);
  object[name] = method;
}

export function writeInherited(parent: Owner, name: string, object: Owner, value: unknown): void {
  if (isManaged(parent)) {
    const setter = parent.__setters?.[name];
    if (setter) return void setter(object, value);
    if (parent.__getters?.[name]) error(`Cannot set property ${name}, which has only a getter`, 3);
    if (type(value) === "function" && takesObject(object, object[name] as Method))
      return replaceMethod(object, name, value as Method);
  }
  object[name] = value;
  if (value === undefined) keep(object, name);
}

export function write(object: Owner, name: string, value: unknown): void {
  const isPlain =
    value !== undefined && (type(object) !== "table" || (object as unknown as Marks).get(true) === undefined);
  if (isPlain) object[name] = value;
  else writeInherited(object, name, object, value);
}

export function isInstance(value: unknown, wanted: Class): boolean {
  const marks = value as LuaTable<boolean | Class, unknown>;
  return type(value) === "table" && marks.get(wanted) === true && marks.get(true) === true;
}

/** `instanceof` with a right side that may be anything. */
export function isInstanceOfValue(value: unknown, wanted: Class): boolean {
  if (type(wanted) !== "table" && type(wanted) !== "function")
    error("The right side of instanceof is not a class", 2);
  return isInstance(value, wanted);
}

/** The engine binds its objects' methods when they are read, so only those of classes count. */
function takesObject(object: Fields, member: Method | undefined): boolean {
  return member !== undefined && isManaged(object) && (object as Owner).__methods!.has(member);
}

/** A member that is missing from METHODS, as a function that takes the object first. */
export function asMethod(object: Fields, name: string): Method | undefined {
  const member = object[name] as Method | undefined;
  return member === undefined || takesObject(object, member) ? member : ignoringObject(member);
}

/** Calls a member that may be a class's method or a plain function. */
export function invoke(
  object: Fields,
  name: string,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
): unknown {
  const member = object[name] as Method;
  if (METHODS.has(member)) return member(object, a, b, c, d);
  return takesObject(object, member) ? member(object, a, b, c, d) : member(a, b, c, d);
}

/** The same for a member that is already read. */
export function callOn(
  object: Fields,
  member: Method,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
): unknown {
  return takesObject(object, member) ? member(object, a, b, c, d) : member(a, b, c, d);
}

function withObject(method: Method, object: Fields | undefined): Method {
  return (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p) =>
    method(object, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
}

/** A member as a function that is called on this object. */
export function boundTo(object: Fields, member: Method): Method {
  return takesObject(object, member) ? withObject(member, object) : member;
}

export function bound(object: Fields, name: string): Method {
  return boundTo(object, object[name] as Method);
}

/** Reads a member as JavaScript does: a method is the same function each time, and has lost its object. */
export function detached(object: Fields, name: string): unknown {
  const member = object[name] as Method;
  if (type(member) !== "function" || !takesObject(object, member)) return member;
  const methods = (object as Owner).__methods!;
  if (methods.get(member) === true) methods.set(member, withObject(member, undefined));
  return methods.get(member);
}
