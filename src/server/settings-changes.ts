// The requests of the settings page. Each names only what it changes.
import { LANGUAGES } from "../content/languages";
import type { Settings } from "../core/profile-view";
import { isIdIn } from "../core/records";
import { FIGHT_SPEEDS, groupWith, isFreeKey, VOLUMES } from "../protocol/settings";
import type { KeyMoves, SettingChanges } from "../protocol/settings";
import type { Arguments, Refusal } from "../run/commands";
import type { Session } from "./session";

type Check = (value: unknown) => boolean;

const isFlag: Check = (value) => typeof value === "boolean";
const isVolume: Check = (value) => VOLUMES.includes(value as number);

const CHECKS: Record<keyof SettingChanges, Check> = {
  language: (value) => isIdIn(LANGUAGES, value),
  sound: isFlag,
  hints: isFlag,
  musicVolume: isVolume,
  soundVolume: isVolume,
  shake: isFlag,
  flashes: isFlag,
  damageNumbers: isFlag,
  fightSpeed: (value) => FIGHT_SPEEDS.includes(value as number),
  avatar: isFlag,
};

function change(session: Session, changed: (settings: Settings) => Settings): Refusal | undefined {
  const { profile } = session;
  if (profile === undefined) return "notNow";
  profile.settings = changed(profile.settings);
  session.profileChanged(true);
  return undefined;
}

function fitsThroughout(body: Arguments, fits: (name: string, value: unknown) => boolean): boolean {
  const entries = Object.entries(body);
  return entries.length > 0 && entries.every(([name, value]) => fits(name, value));
}

export function changeSettings(session: Session, body: Arguments): Refusal | undefined {
  const fits = (name: string, value: unknown): boolean => {
    const check = isIdIn(CHECKS, name) ? CHECKS[name] : undefined;
    return check !== undefined && check(value);
  };
  if (!fitsThroughout(body, fits)) return "noSuchThing";
  return change(session, (settings) => ({ ...settings, ...(body as SettingChanges) }));
}

export function moveKeys(session: Session, body: Arguments): Refusal | undefined {
  if (!fitsThroughout(body, (action, key) => groupWith(action).length > 0 && isFreeKey(key)))
    return "noSuchThing";
  return change(session, (settings) => ({ ...settings, keys: { ...settings.keys, ...(body as KeyMoves) } }));
}

export function resetKeys(session: Session): Refusal | undefined {
  if (session.profile?.settings.keys === undefined) return "notNow";
  return change(session, (settings) => {
    const stock = { ...settings };
    delete stock.keys;
    return stock;
  });
}
