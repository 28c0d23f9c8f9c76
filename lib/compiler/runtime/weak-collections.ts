/* Whether MSW honours `__mode` is not known, so these hold their keys strongly. */

class WeakCollection {
  protected readonly __values = new LuaMap<object, unknown>();
  protected readonly __keys = new LuaSet<object>();

  has(key: object): boolean {
    return this.__keys.has(key);
  }

  delete(key: object): boolean {
    if (!this.__keys.has(key)) return false;
    this.__keys.delete(key);
    this.__values.delete(key);
    return true;
  }
}

(WeakCollection.prototype as { __unlisted?: object }).__unlisted = { __values: true, __keys: true };

export class WeakMap extends WeakCollection {
  constructor(entries?: Iterable<[object, unknown]>) {
    super();
    if (entries !== undefined) for (const [key, value] of entries) this.set(key, value);
  }

  toString(): string {
    return "[object WeakMap]";
  }

  get(key: object): unknown {
    return this.__values.get(key);
  }

  set(key: object, value: unknown): this {
    this.__keys.add(key);
    this.__values.set(key, value);
    return this;
  }
}

export class WeakSet extends WeakCollection {
  constructor(keys?: Iterable<object>) {
    super();
    if (keys !== undefined) for (const key of keys) this.add(key);
  }

  toString(): string {
    return "[object WeakSet]";
  }

  add(key: object): this {
    this.__keys.add(key);
    return this;
  }
}
