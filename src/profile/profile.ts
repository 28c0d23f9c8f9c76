import { defaultSettings } from "../core/profile-view";
import type { ProfileView, Settings } from "../core/profile-view";
import type { RunState } from "../run/state";

/** Everything that is saved for a player. */
export interface Profile {
  coins: number;
  /** The rank bought of each meta upgrade. */
  meta: Record<string, number>;
  settings: Settings;
  run?: RunState;
}

export function newProfile(): Profile {
  return { coins: 0, meta: {}, settings: defaultSettings() };
}

export function viewOfProfile(profile: Profile): ProfileView {
  return { coins: profile.coins, meta: profile.meta, settings: profile.settings, runMode: profile.run?.mode };
}
