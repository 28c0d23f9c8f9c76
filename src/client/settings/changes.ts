// A change of settings holds at once, and the server then saves it.
import type { Settings } from "../../core/profile-view";
import type { Requests } from "../../protocol/requests";
import { groupWith, isFreeKey } from "../../protocol/settings";
import type { FreeKey, KeyMoves, MovableAction, SettingChanges } from "../../protocol/settings";
import { keyName } from "../input/bindings";
import { redrawKeyCaps } from "../input/targets";
import { currentSettings, useSettings } from "../kit/preferences";
import { latest, subscribe } from "../link/inbox";
import { request } from "../link/requests";

let unanswered = 0;
/** The profile had not loaded when these were sent. */
let refused: (() => void)[] = [];

function adopt(settings: Settings): void {
  useSettings(settings);
  redrawKeyCaps();
}

/** A view that was sent before the last change arrived would undo that change for a moment. */
function adoptSaved(): void {
  const profile = latest("profile");
  if (profile === undefined) return;
  const again = refused;
  refused = [];
  for (const send of again) send();
  if (unanswered === 0) adopt(profile.settings);
}

export function followSettings(): void {
  subscribe("profile", () => adoptSaved());
}

function save<Kind extends "changeSettings" | "moveKeys" | "resetKeys">(
  kind: Kind,
  body: Requests[Kind],
): void {
  const isEarly = latest("profile") === undefined;
  unanswered += 1;
  request(kind, body, (refusal) => {
    unanswered -= 1;
    if (refusal !== undefined && isEarly) refused.push(() => save(kind, body));
    adoptSaved();
  });
}

export function changeSettings(changes: SettingChanges): void {
  adopt({ ...currentSettings(), ...changes });
  save("changeSettings", changes);
}

/** An action of the same screen that had the key gets this one's in exchange, and is given back. */
export function moveKey(action: MovableAction, key: FreeKey): MovableAction | undefined {
  const old = keyName(action);
  const holder = groupWith(action).find((other) => other !== action && keyName(other) === key);
  const moves: KeyMoves = { [action]: key };
  if (holder !== undefined && isFreeKey(old)) moves[holder] = old;
  adopt({ ...currentSettings(), keys: { ...currentSettings().keys, ...moves } });
  save("moveKeys", moves);
  return holder;
}

export function resetKeys(): void {
  const stock = { ...currentSettings() };
  delete stock.keys;
  adopt(stock);
  save("resetKeys", {});
}
