import type { Language } from "./text";

export interface Settings {
  /** Unset until the player chooses; the creator's setting holds until then. */
  language?: Language;
  sound: boolean;
  hints: boolean;
}

export function defaultSettings(): Settings {
  return { sound: true, hints: true };
}

/** What a player's own client is told of their profile, on the "profile" topic. */
export interface ProfileView {
  coins: number;
  /** The rank bought of each meta upgrade. */
  meta: Record<string, number>;
  settings: Settings;
  /** The mode of the Adventure in progress. */
  runMode?: string;
}
