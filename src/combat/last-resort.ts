// No fight of a run lacks a way to win it: a hero with no card that can do harm is handed one, and enemies tire.
import { STATUSES } from "../content/combat/statuses";
import type { Effect } from "../content/combat/types";
import { WAY_FORWARD } from "../content/run/death";
import { cardOf, isCardKey } from "../cards/cards";
import { livingFoes, stacksOf } from "./amounts";
import { createCard } from "./piles";
import { listenFor, type Scene } from "./scene";
import { changeStacks } from "./statuses";
import type { CardKey } from "../cards/types";
import type { FightView } from "./types";

function harms({ kind, id, to, per, base, when, amount }: Effect): boolean {
  if (when !== undefined || (per === undefined ? amount : (base ?? 0)) === 0) return false;
  if (kind === "damage") return to !== "self";
  if (kind === "raise") return true;
  if (kind !== "status") return false;
  const trigger = STATUSES[id as string].trigger;
  return id === "poison" || (trigger?.on === "turnStart" && trigger.effects.some((effect) => harms(effect)));
}

function canHarm(fight: FightView, key: CardKey): boolean {
  const { corpses, effects, unplayable } = cardOf(key);
  if (unplayable === true || (corpses ?? 0) > fight.corpses || effects.at(0)?.kind === "sacrifice")
    return false;
  return effects.some((effect) => harms(effect) || (effect.kind === "explode" && fight.corpses > 0));
}

/** Call before the turn's draw, which could fill the hand. */
export function offerLastResort(scene: Scene): void {
  const { fight } = scene;
  if (fight.terms === undefined || fight.minions.length > 0) return;
  for (const pile of [fight.draw, fight.discard, fight.hand]) {
    for (const key of pile) if (canHarm(fight, key)) return;
  }
  if (isCardKey(WAY_FORWARD.card)) createCard(scene, WAY_FORWARD.card, "hand");
}

export function tireFoes(scene: Scene): void {
  const { fight } = scene;
  const weariness = fight.turn - WAY_FORWARD.wearyFrom + 1;
  if (fight.terms === undefined || weariness < 1) return;
  listenFor(fight, "weary");
  for (const foe of livingFoes(fight)) changeStacks(scene, foe, "weary", weariness - stacksOf(foe, "weary"));
}
