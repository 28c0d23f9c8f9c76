import type { Preferences } from "../core/profile-view";

/** What a player has until they change it on the settings page. */
export const PREFERENCES: Preferences = {
  musicVolume: 50,
  soundVolume: 100,
  shake: true,
  flashes: true,
  damageNumbers: true,
  fightSpeed: 100,
  avatar: false,
};
