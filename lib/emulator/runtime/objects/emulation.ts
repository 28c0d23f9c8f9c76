import type { Callback, Fields } from "../core/lua";

type Members = Record<string, Callback | undefined>;

/**
 * How one engine type behaves. Its signatures come from the API table, so arguments arrive checked, with
 * their defaults filled in. Every function gets the receiver first. The receiver, entities and components
 * arrive as the emulator's own objects; a result must be what scripts see, which is `instance.proxy`.
 */
export interface Emulation {
  methods?: Members;
  /** Called with no receiver. A value type's methods serve as its static methods too. */
  statics?: Members;
  staticGetters?: Members;
  getters?: Members;
  setters?: Members;
  /** A property's first value, where that is not simply the saved one. */
  initials?: Members;
  construct?: Callback;
  /** Marks a small value and lists its fields in the constructor's order. */
  fields?: string[];
  /** For the values that are made and assigned hundreds of times a frame: a constructor that checks its own
   * arguments and gets the type first, and a copy from one value into another. */
  fastPaths?: { call: Callback; overwrite: Callback };
  /** A constructor for what is not a small value. It gets the space first. */
  create?: Callback;
  /** For a reference: what it refers to, whose members it has too. */
  target?: Callback;
  /** Methods that keep their state, if any, and have no effect. The first call gives a warning. */
  inert?: Members;
  /** Runs in every frame of a space that has such components, and gets them, the space and the delta. */
  frame?: Callback;
  /** Other types that it may stand in for. */
  standsFor?: string[];
  /** Properties that reach the clients although their declaration does not say so. */
  synced?: string[];
  /** Methods that take nil and destroyed objects, and so get their arguments as the script gave them. */
  unchecked?: string[];
  /** Parameters that take nil although they declare no default. */
  mayBeNil?: string[];
  /** The events that the emulator raises on this type's behalf. */
  raises?: string[];
}

const emulations: Record<string, Emulation | undefined> = {};
const raisedEvents = new LuaSet<string>();
const MEMBER_TABLES = ["methods", "inert", "getters", "setters", "initials", "statics"];
const NOTHING: Emulation = {};

/** The component types that have a `frame`, in the order in which they run. */
export const ACTING_TYPES: string[] = [];

/** Several files may each emulate a part of one type. */
export function emulate(typeName: string, emulation: Emulation): void {
  const whole: Fields = (emulations[typeName] ??= {});
  for (const [key, part] of pairs(emulation as Fields))
    whole[key] = whole[key] && MEMBER_TABLES.includes(key) ? { ...whole[key], ...part } : part;
  for (const event of emulation.raises ?? []) raisedEvents.add(event);
  if (emulation.frame) ACTING_TYPES.push(typeName);
}

export function emulationOf(typeName: string): Emulation {
  return emulations[typeName] ?? NOTHING;
}

/** How a call of a type's own method ends. */
export function supportOf(typeName: string, method: string): "emulated" | "stored" | "refused" {
  const { methods, statics, inert } = emulationOf(typeName);
  return (methods?.[method] ?? statics?.[method]) ? "emulated" : inert?.[method] ? "stored" : "refused";
}

export function isRaised(eventName: string): boolean {
  return raisedEvents.has(eventName);
}
