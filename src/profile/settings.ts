import type { Settings } from "../core/profile-view";
import { COUNT, FLAG, mapOf, NAME, optional, record } from "./shape";

export const SAVED_SETTINGS = record<Settings>({
  language: optional(NAME),
  sound: FLAG,
  hints: FLAG,
  musicVolume: optional(COUNT),
  soundVolume: optional(COUNT),
  shake: optional(FLAG),
  flashes: optional(FLAG),
  damageNumbers: optional(FLAG),
  fightSpeed: optional(COUNT),
  avatar: optional(FLAG),
  keys: optional(mapOf(NAME)),
});
