import { type Fields, fail, withMetatable } from "../core/lua";
import type { Watch } from "../net/sync";
import { coerce, tolerate } from "../scripting/leniency";
import type { Space } from "../space";
import { overwriteValue } from "../values/value-type";
import { MISMATCH } from "./convert";
import type { Listener } from "./events";
import { warnOfInertWrite } from "./inert";
import { initialValue } from "./initial-value";
import {
  describe,
  findDeclared,
  findMethod,
  noSuchMember,
  type ObjectType,
  type Property,
  refuseLength,
  refusePairs,
  typeOf,
} from "./object-type";

const NOTHING_SAVED: Fields = {};
/** The key under which a table of values names its instance. No script can spell it. */
const OWNER = {} as unknown as string;

export function instanceOf<T extends Instance = Instance>(proxy: unknown): T {
  return getmetatable(proxy as object) as unknown as T;
}

export function ownerOfValues(values: Fields): Instance {
  return values[OWNER];
}

const VALUES_METATABLE = {
  __index: (values: Fields, key: string) => (values[OWNER] as Instance).resolve(key),
};

function write(proxy: object, key: string, value: unknown): void {
  const instance = getmetatable(proxy) as unknown as Instance;
  const property = instance.engineType.properties.get(key);
  if (!property) return instance.writeUndeclared(key, value);
  if (property.readonly) fail(`${instance.engineType.name}.${key} is read-only.`);
  let converted = property.convert(value);
  if (converted === MISMATCH) {
    const problem = `${instance.engineType.name}.${key} is of type ${property.type}, but was given ${describe(value)}.`;
    converted = property.convert(coerce(property.type, value, problem));
  }
  if (property.inertIn) warnOfInertWrite(instance, property.inertIn, key, converted);
  instance.store(property, converted);
}

function useDestroyed(proxy: object, key: unknown): never {
  fail(`${tostring(key)} was used on a destroyed ${instanceOf(proxy).engineType.name}. Ask isvalid first.`);
}

function readDoomed(proxy: object, key: string): unknown {
  const { engineType, values } = instanceOf(proxy);
  if (findDeclared(engineType, key))
    fail(`LEA-2011: ${key} was called on a ${engineType.name} that is being destroyed. Destroy it last.`);
  return values[key];
}

function show(proxy: object): string {
  return instanceOf(proxy).engineType.name;
}

/**
 * An engine object or a script's copy in one space. Scripts hold the empty `proxy`, and this object is its
 * metatable: a read costs two table look-ups and no call, while every write is checked.
 */
export class Instance {
  readonly proxy: Fields = withMetatable({}, this);
  /** Properties and bound methods, each filled in at its first use. Writes here are not checked or synced. */
  readonly values: Fields = withMetatable({ [OWNER]: this }, VALUES_METATABLE);
  __index: unknown = this.values;
  __newindex: unknown = write;
  __tostring: unknown = show;
  __pairs: unknown = refusePairs;
  __len: unknown = refuseLength;
  /** Doomed is queued for destruction. */
  state: "alive" | "doomed" | "gone" = "alive";
  /** Present when this side sends the instance's synced properties to the other. */
  watches?: LuaMap<string, Watch>;
  listeners?: LuaMap<string, readonly Listener[]>;
  /** Who sent the Server call that is running, for `__base`. */
  sender?: string;
  /** What its emulation keeps beside its properties. */
  inner?: unknown;
  /** Properties that hold nil, which `values` cannot tell from those not yet read. */
  private blanks?: LuaSet<string>;

  constructor(
    readonly engineType: ObjectType,
    readonly space: Space,
    readonly saved: Fields = NOTHING_SAVED,
  ) {}

  /** Reads what `values` does not hold yet. */
  resolve(key: string): unknown {
    const property = this.engineType.properties.get(key);
    const { engine } = this.space.world;
    if (engine.missingNames.has(key) && engine.lacksMember(this.engineType, key))
      noSuchMember(this.engineType, key);
    if (property) return property.get ? property.get(this) : this.readFirst(property);
    const member =
      findMethod(this.engineType, key)?.(this) ?? (key === "_T" && this.engineType.script ? {} : undefined);
    if (!member) return this.readUndeclared(key);
    this.values[key] = member;
    return member;
  }

  /**
   * Writes a value that is already of the property's type. The engine keeps its own vectors: it copies the
   * numbers in, and whoever read the property earlier sees them.
   */
  store(property: Property, value: unknown): void {
    if (property.sync && this.watches) this.space.sync.watch(this, property);
    if (property.set) property.set(this, value);
    else if (property.overwrite) property.overwrite(this.values[property.name], value);
    else if (
      property.script ||
      type(value) !== "table" ||
      !typeOf(value)?.fields ||
      !this.values[property.name]
    )
      this.hold(property.name, value);
    else overwriteValue(this.values[property.name], value as Fields);
  }

  /** Writes as the engine does, read-only or not. */
  set(name: string, value: unknown): void {
    this.store(this.engineType.properties.get(name)!, value);
  }

  /** Maple Duel asks `self[name] ~= nil` to learn whether it has a method. What the compiler writes never may. */
  readUndeclared(key: unknown): unknown {
    const { name, script } = this.engineType;
    if (!script || script.source || !this.space.world.settings.lenient) noSuchMember(this.engineType, key);
    tolerate("undeclared read", `${name} has no member ${tostring(key)}, so it reads as nil.`);
    return undefined;
  }

  writeUndeclared(key: unknown, _value: unknown): void {
    noSuchMember(this.engineType, key);
  }

  /** Its properties can be read until it goes, but a creator reports that its script's methods fail at once. */
  doom(): void {
    this.state = "doomed";
    if (this.engineType.script) this.__index = readDoomed;
  }

  revive(): void {
    this.state = "alive";
    this.__index = this.values;
  }

  dispose(): void {
    this.state = "gone";
    this.__index = useDestroyed;
    this.__newindex = useDestroyed;
    this.listeners = undefined;
  }

  /** Keeps a value as it is, for a setter to call. */
  hold(name: string, value: unknown): void {
    this.values[name] = value;
    if (value === undefined) (this.blanks ??= new LuaSet()).add(name);
  }

  private readFirst(property: Property): unknown {
    if (this.blanks?.has(property.name)) return undefined;
    const value = initialValue(this, property);
    this.hold(property.name, value);
    // Whoever holds a vector or a SyncTable can change it without a write.
    if (property.sync && this.watches && type(value) === "table") this.space.sync.watch(this, property);
    return value;
  }
}

/** An engine object whose properties are these. `blanks` names those that may be nil. */
export function objectOf(
  space: Space,
  typeName: string,
  values: Fields,
  inner?: unknown,
  blanks?: string[],
): Fields {
  const instance = new Instance(space.world.catalog.findEngineType(typeName)!, space);
  for (const [key, value] of pairs(values)) instance.hold(key, value);
  for (const key of blanks ?? []) if (values[key] === undefined) instance.hold(key, undefined);
  instance.inner = inner;
  return instance.proxy;
}
