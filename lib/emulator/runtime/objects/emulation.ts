import type { Callback } from "../core/lua";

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
  /** On the platform it also has the members of what it refers to. */
  forwards?: boolean;
  /** Other types that it may stand in for. */
  standsFor?: string[];
  /** Properties that reach the clients although their declaration does not say so. */
  synced?: string[];
  /** Methods that take nil and destroyed objects, and so get their arguments as the script gave them. */
  unchecked?: string[];
  /** The events that the emulator raises on this type's behalf. */
  raises?: string[];
}

const emulations: Record<string, Emulation | undefined> = {};
const raisedEvents = new LuaSet<string>();
const NOTHING: Emulation = {};

export function emulate(typeName: string, emulation: Emulation): void {
  emulations[typeName] = emulation;
  for (const event of emulation.raises ?? []) raisedEvents.add(event);
}

export function emulationOf(typeName: string): Emulation {
  return emulations[typeName] ?? NOTHING;
}

export function isRaised(eventName: string): boolean {
  return raisedEvents.has(eventName);
}
