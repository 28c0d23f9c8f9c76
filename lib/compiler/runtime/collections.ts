import { StepIterator } from "./iteration";

/** Lua takes neither nil nor NaN as a key. */
const UNDEFINED_KEY = {};
const NAN_KEY = {};

function slotOf(key: unknown): AnyNotNil {
  if (key === undefined) return UNDEFINED_KEY;
  return key === key ? (key as AnyNotNil) : NAN_KEY;
}

/** Entries are linked in the order of insertion. A removed one keeps its way back, for any loop that stands on it. */
interface Entry {
  key?: unknown;
  value?: unknown;
  previous?: Entry;
  next?: Entry;
  isRemoved?: boolean;
}

function entryAfter(entry: Entry): Entry | undefined {
  let live = entry;
  while (live.isRemoved) live = live.previous!;
  return live.next;
}

class Collection {
  /** Fields that Object.keys leaves out. */
  declare __unlisted: Record<string, boolean>;
  size = 0;
  protected readonly __entries = new LuaMap<AnyNotNil, Entry>();
  private readonly __head: Entry = {};
  private __tail = this.__head;

  has(key: unknown): boolean {
    return this.__entries.get(slotOf(key)) !== undefined;
  }

  delete(key: unknown): boolean {
    const entry = this.__entries.get(slotOf(key));
    if (entry === undefined) return false;
    this.__entries.delete(slotOf(key));
    entry.isRemoved = true;
    entry.previous!.next = entry.next;
    if (entry.next === undefined) this.__tail = entry.previous!;
    else entry.next.previous = entry.previous;
    this.size--;
    return true;
  }

  clear(): void {
    while (this.size > 0) this.delete(this.__tail.key);
  }

  forEach(visit: (value: unknown, key: unknown, collection: Collection) => void): void {
    for (let entry = this.__head.next; entry !== undefined; entry = entryAfter(entry))
      visit(entry.value, entry.key, this);
  }

  keys(): StepIterator {
    return this.__iterate((entry) => entry.key);
  }

  values(): StepIterator {
    return this.__iterate((entry) => entry.value);
  }

  entries(): StepIterator {
    return this.__iterate((entry) => [entry.key, entry.value]);
  }

  protected __put(key: unknown, value: unknown): this {
    const known = this.__entries.get(slotOf(key));
    if (known !== undefined) known.value = value;
    else {
      const entry = { key, value, previous: this.__tail };
      this.__entries.set(slotOf(key), entry);
      this.__tail.next = entry;
      this.__tail = entry;
      this.size++;
    }
    return this;
  }

  private __iterate(pick: (entry: Entry) => unknown): StepIterator {
    let entry: Entry | undefined = this.__head;
    return new StepIterator(() => {
      entry = entry && entryAfter(entry);
      return $multi(entry && true, entry && pick(entry));
    });
  }
}

Collection.prototype.__unlisted = { size: true };

export class Map extends Collection {
  constructor(entries?: Iterable<[unknown, unknown]>) {
    super();
    if (entries !== undefined) for (const [key, value] of entries) this.__put(key, value);
  }

  toString(): string {
    return "[object Map]";
  }

  get(key: unknown): unknown {
    return this.__entries.get(slotOf(key))?.value;
  }

  set(key: unknown, value: unknown): this {
    return this.__put(key, value);
  }

  [Symbol.iterator](): StepIterator {
    return this.entries();
  }
}

export class Set extends Collection {
  constructor(values?: Iterable<unknown>) {
    super();
    if (values !== undefined) for (const value of values) this.__put(value, value);
  }

  toString(): string {
    return "[object Set]";
  }

  add(value: unknown): this {
    return this.__put(value, value);
  }

  [Symbol.iterator](): StepIterator {
    return this.values();
  }
}
