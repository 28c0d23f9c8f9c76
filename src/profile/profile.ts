import { defaultSettings } from "../core/profile-view";
import type { ProfileView, Settings } from "../core/profile-view";
import type { RunState } from "../run/state";
import { LEDGER } from "./ledger-shape";
import { nearestDeed } from "./ledger/deeds";
import { readLedger } from "./ledger/ledger";
import type { Ledger } from "./ledger/ledger";
import { DEPARTED } from "./restless";
import type { Departed } from "./restless";
import { RUN } from "./run-shape";
import { SAVED_SETTINGS } from "./settings";
import { COUNT, FLAG, mapOf, optional, record } from "./shape";
import { openStartsOf } from "./unlocks";

/** Everything that is saved for a player. */
export interface Profile {
  coins: number;
  /** The rank bought of each meta upgrade. */
  meta: Record<string, number>;
  settings: Settings;
  run?: RunState;
  ledger?: Ledger;
  restless?: Departed;
  /** A test start's profile, which has everything open and is never stored. */
  isTest?: boolean;
}

export const PROFILE = record<Profile>({
  coins: COUNT,
  meta: mapOf(COUNT),
  settings: SAVED_SETTINGS,
  run: optional(RUN),
  ledger: optional(LEDGER),
  restless: optional(DEPARTED),
  isTest: optional(FLAG),
});

export function newProfile(): Profile {
  return { coins: 0, meta: {}, settings: defaultSettings() };
}

export function viewOfProfile(profile: Profile): ProfileView {
  const ledger = readLedger(profile);
  return {
    coins: profile.coins,
    meta: profile.meta,
    settings: profile.settings,
    runMode: profile.run?.mode,
    starts: {
      adventure: openStartsOf(profile, "adventure"),
      hardcore: openStartsOf(profile, "hardcore"),
      survival: openStartsOf(profile, "survival"),
    },
    nearestDeed: nearestDeed(ledger),
    deeds: ledger.deeds,
    colour: ledger.colour,
  };
}
