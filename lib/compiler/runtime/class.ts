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
  __getters?: Partial<Record<string, Method>>;
  __setters?: Partial<Record<string, Method>>;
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
  return (object, key) => {
    const getter = members.__getters![key];
    return getter === undefined ? members[key] : getter(object);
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
  owner.__getters = parent?.__getters && inherit({}, parent.__getters);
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
  return made;
}

function holderOf(owner: Owner): Owner {
  return (owner.__statics as Owner | undefined) ?? owner;
}

export function defineMethod(owner: Owner, name: string, method: Method): void {
  owner[name] = method;
  owner.__methods!.set(method, true);
}

export function defineGetter(owner: Owner, name: string, getter: Method): void {
  const holder = holderOf(owner);
  holder.__getters ??= {};
  holder.__getters[name] = getter;
  holder.__lookup!.__index = lookupThrough(holder);
}

export function defineSetter(owner: Owner, name: string, setter: Method): void {
  const holder = holderOf(owner);
  holder.__setters ??= {};
  holder.__setters[name] = setter;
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
  defineGetter(accessorsOf(object), name, getter);
}

export function defineOwnSetter(object: Owner, name: string, setter: Method): void {
  defineSetter(accessorsOf(object), name, setter);
}

export function readInherited(parent: Owner, name: string, object: Owner): unknown {
  const getter = parent.__getters?.[name];
  return getter === undefined ? parent[name] : getter(object);
}

export function writeInherited(parent: Owner, name: string, object: Owner, value: unknown): void {
  const setter = isManaged(parent) ? parent.__setters?.[name] : undefined;
  if (setter !== undefined) return void setter(object, value);
  object[name] = value;
  if (value === undefined) keep(object, name);
}

export function write(object: Owner, name: string, value: unknown): void {
  writeInherited(object, name, object, value);
}

export function isInstance(value: unknown, wanted: Class): boolean {
  let own = isManaged(value) ? (value as Owner).__class : undefined;
  while (own !== undefined && own !== wanted) own = own.__super;
  return own !== undefined;
}

/** The engine binds its objects' methods when they are read, so only those of classes count. */
function takesObject(object: Fields, member: Method | undefined): boolean {
  return member !== undefined && isManaged(object) && (object as Owner).__methods!.has(member);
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
  return takesObject(object, member) ? member(object, a, b, c, d) : member(a, b, c, d);
}

function withObject(method: Method, object: Fields | undefined): Method {
  return (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p) =>
    method(object, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
}

/** Reads a member as a function that is called on this object. */
export function bound(object: Fields, name: string): Method {
  const member = object[name] as Method;
  return takesObject(object, member) ? withObject(member, object) : member;
}

/** Reads a member as JavaScript does: a method is the same function each time, and has lost its object. */
export function detached(object: Fields, name: string): unknown {
  const member = object[name] as Method;
  if (type(member) !== "function" || !takesObject(object, member)) return member;
  const methods = (object as Owner).__methods!;
  if (methods.get(member) === true) methods.set(member, withObject(member, undefined));
  return methods.get(member);
}
