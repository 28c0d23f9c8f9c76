import { Clock } from "../core/clock";
import { type Callback, type Fields, sortedKeys, withMetatable } from "../core/lua";
import { Random } from "../core/random";
import { TokenBucket } from "../net/rate-limits";
import { CODES } from "./codes";
import { type Fault, Faults } from "./faults";
import { Versions } from "./versions";

export type Stored = string | number;
export type CreditGroup = keyof typeof CREDITS;
/** By storage, such as `user/<id>` or `global/<name>`, and then by key. */
type Contents = Record<string, Record<string, Stored | undefined> | undefined>;

export interface StoreSettings {
  seed: number;
  /** The mean seconds of a round trip. Each way varies by half, so requests can overtake each other. */
  delay: number;
  /** The share of requests that meet a random fault. */
  faultRate: number;
  /** Nexon's sources disagree on the code for a key never written: 0 or 1000002. */
  missingCode: number;
  /** Items on a page of a list. The platform does not publish its own. */
  pageSize: number;
  /** Hears every write as it lands: the storage, the key, the new value and the old. */
  onWrite?: Callback;
}

export interface Outcome {
  code: number;
  value?: unknown;
}

export interface Request {
  operation: string;
  keys: string[];
  /** Absent for what costs no credit. */
  group?: CreditGroup;
  cost: number;
  isValid: boolean;
  perform: (this: void) => Outcome;
}

/** Per minute, for the whole world. Twice that can be banked. */
const CREDITS = {
  Get: { base: 100, perUser: 10 },
  Set: { base: 100, perUser: 10 },
  Delete: { base: 50, perUser: 2 },
  ListSorted: { base: 50, perUser: 2 },
  List: { base: 10, perUser: 2 },
  ListStorage: { base: 10, perUser: 2 },
  DeleteStorage: { base: 10, perUser: 2 },
};
/** 1 January 2026. */
const FIRST_EPOCH_SECONDS = 1_767_225_600;

function copyContents(contents: Contents): Contents {
  const copy: Contents = {};
  for (const [storage, values] of pairs(contents))
    if (next(values)[0] !== undefined) copy[storage] = { ...values };
  return copy;
}

/** The platform's data storage, which every server of a world shares. */
export class Store {
  readonly settings: StoreSettings;
  readonly clock = new Clock();
  /** Credits used, and requests refused for the lack of them. */
  readonly spent: Record<string, number> = withMetatable(
    { Get: 0, Set: 0, Delete: 0, refused: 0 },
    { __index: () => 0 },
  );
  readonly versions: Versions = new Versions(this);
  /** What all of a world's servers keep in memory, such as shared variables, by its owner's own name for it. */
  readonly memory: Record<string, Fields | undefined> = {};
  private contents: Contents = {};
  private epoch = FIRST_EPOCH_SECONDS;
  private readonly random: Random;
  private readonly faults: Faults;
  private readonly banks: Record<string, TokenBucket | undefined> = {};

  constructor(options: Partial<StoreSettings> = {}) {
    this.settings = { seed: 1, delay: 0.1, faultRate: 0, missingCode: CODES.Ok, pageSize: 25, ...options };
    this.random = new Random(this.settings.seed);
    this.faults = new Faults(this.random.fork());
  }

  /** The wall clock that scripts see. */
  epochSeconds(): number {
    return this.epoch + this.clock.time;
  }

  get(storage: string, key: string): Stored | undefined {
    return this.contents[storage]?.[key];
  }

  keysOf(storage: string): string[] {
    return sortedKeys(this.contents[storage] ?? {});
  }

  /** The storages that hold something. */
  storages(): string[] {
    return sortedKeys(this.contents).filter((storage) => next(this.contents[storage]!)[0] !== undefined);
  }

  /** Nil deletes. */
  put(storage: string, key: string, value: Stored | undefined): void {
    const old = this.get(storage, key);
    (this.contents[storage] ??= {})[key] = value;
    if (value === undefined) this.versions.forget(storage, key);
    this.settings.onWrite?.(storage, key, value, old);
  }

  fail(fault: Fault): void {
    this.faults.stage(fault);
  }

  /** Ends the staged faults and the random ones. */
  heal(): void {
    this.faults.clear();
    this.settings.faultRate = 0;
  }

  /** The data and the time, as plain tables. */
  export(): { time: number; contents: Contents } {
    return { time: math.ceil(this.epochSeconds()), contents: copyContents(this.contents) };
  }

  import({ time, contents }: { time?: number; contents?: Contents }): void {
    this.contents = copyContents(contents ?? {});
    this.epoch = math.max(this.epoch, (time ?? 0) - this.clock.time);
  }

  /** Once sent, a request is out of its server's hands: it lands even if that server dies. */
  send(request: Request, reply: (outcome: Outcome) => void): void {
    const refusal = this.refusalOf(request);
    const fault = refusal ?? this.faults.next(request.operation, request.keys, this.settings.faultRate) ?? {};
    this.after(this.oneWay() + (fault.delay ?? 0), () => {
      if (fault.lands && fault.late !== undefined)
        this.after(fault.late + this.settings.delay, request.perform);
      else if (fault.lands && fault.code) request.perform();
      const outcome = fault.code ? { code: CODES[fault.code] } : request.perform();
      this.after(this.oneWay(), () => reply(outcome));
    });
  }

  private refusalOf({ isValid, group, cost }: Request): Fault | undefined {
    if (!isValid) return { code: "BadRequest" };
    if (!group) return undefined;
    const users = this.clock.worlds.reduce((count, world) => count + world.clients.length, 0);
    const perMinute = CREDITS[group].base + CREDITS[group].perUser * users;
    const isPaid = (this.banks[group] ??= new TokenBucket()).take(
      cost,
      this.clock.time,
      2 * perMinute,
      perMinute / 60,
      perMinute,
    );
    this.spent[isPaid ? group : "refused"] += isPaid ? cost : 1;
    return isPaid ? undefined : { code: "ResourceExhausted" };
  }

  private oneWay(): number {
    return (this.settings.delay / 2) * (0.5 + this.random.fraction());
  }

  private after(seconds: number, action: () => void): void {
    this.clock.schedule.at(this.clock.time + seconds, action);
  }
}
