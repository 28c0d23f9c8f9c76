import type { Language } from "./text";

/** What has a stock value, in PREFERENCES. */
export interface Preferences {
  /** Percent. */
  musicVolume: number;
  soundVolume: number;
  shake: boolean;
  flashes: boolean;
  damageNumbers: boolean;
  /** How fast a card fight is animated, in percent. The arena always runs at one speed. */
  fightSpeed: number;
  /** The player's own MapleStory avatar stands in for the hero. */
  avatar: boolean;
}

/** Whatever the player has not chosen is unset, so the creator's choice holds. */
export interface Settings extends Partial<Preferences> {
  language?: Language;
  /** Off silences the music too. */
  sound: boolean;
  hints: boolean;
  /** The key of each action that the player has moved. */
  keys?: Record<string, string>;
}

export function defaultSettings(): Settings {
  return { sound: true, hints: true };
}

export type StartMode = "adventure" | "hardcore" | "survival";

/** What a run of one mode may start with. */
export interface OpenStarts {
  /** Ids of LINEAGES. */
  lineages: string[];
  topToll: number;
  /** Only Survival has them. */
  grounds?: string[];
  /** Tonight's Grave has settled them all. */
  isDaily?: boolean;
}

export interface DeedProgress {
  /** An id of DEEDS. */
  id: string;
  progress: number;
}

/** What a player's own client is told of their profile, on the "profile" topic. */
export interface ProfileView {
  coins: number;
  /** The rank bought of each meta upgrade. */
  meta: Record<string, number>;
  settings: Settings;
  /** The mode of the Adventure in progress. */
  runMode?: string;
  starts: Record<StartMode, OpenStarts>;
  nearestDeed?: DeedProgress;
  /** In the order done. */
  deeds: string[];
  /** An id of LEGION_COLOURS. */
  colour?: string;
}

/** Why nothing more is saved on this visit. */
export type UnsavedReason = "unreachable" | "corrupt" | "newer" | "elsewhere" | "testStart";

/**
 * What a player's own client is told on the "save" topic. `saved` is the acknowledgement: storage holds all that the
 * player has done. `failing` is `saving` after a write has failed.
 */
export type SaveStatus = "loading" | "saving" | "saved" | "failing" | UnsavedReason;
