import { LANGUAGES } from "../../content/languages";
import { PREFERENCES } from "../../content/preferences";
import { defaultSettings } from "../../core/profile-view";
import type { Preferences, Settings } from "../../core/profile-view";
import { idsOf, isIdIn } from "../../core/records";
import { say } from "../../core/text";
import type { Language, Text, TextValues } from "../../core/text";

let settings: Settings & Preferences = { ...PREFERENCES, ...defaultSettings() };
let worldLanguage: Language = "ko";

export function useSettings(chosen: Settings): void {
  settings = { ...PREFERENCES, ...chosen };
}

/** The language of players who have not chosen one. */
export function useWorldLanguage(chosen: Language): void {
  worldLanguage = chosen;
}

/** Read it at each use: the settings page can change it in the middle of a fight. */
export function currentSettings(): Readonly<Settings & Preferences> {
  return settings;
}

/** What a card fight's animations multiply time by. */
export function fightSpeed(): number {
  return settings.fightSpeed / 100;
}

/** A save may name a language that the creator has since taken out. */
export function currentLanguage(): Language {
  return isIdIn(LANGUAGES, settings.language) ? settings.language : worldLanguage;
}

export function nextLanguage(): Language {
  const offered = idsOf(LANGUAGES);
  return offered[(offered.indexOf(currentLanguage()) + 1) % offered.length];
}

/** The text in this player's language. */
export function tr(text: Text, values?: TextValues): string {
  return say(text, currentLanguage(), values);
}
