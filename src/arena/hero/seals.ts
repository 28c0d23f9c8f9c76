// Sealed orders. Sealing is an order like any other, given before the first tick, so the server replays it too.
import { cardOf } from "../../cards/cards";
import type { CardKey } from "../../cards/types";
import { SEAL_MOMENTS, SEALS, type SealAction } from "../../content/arena/seals";
import type { MinionId } from "../../content/bestiary";
import type { Effect } from "../../content/combat/types";
import type { ArenaEffect, ArenaMoment } from "../../content/goods/types";
import { addCue } from "../cues";
import type { Arena } from "../state";
import { ticksOf } from "../time";
import { applyEffect } from "./passive-effects";

/** In the order of the sealing screen. */
export const SEAL_ACTIONS: readonly SealAction[] = ["summon", "explode", "formation"];

/** Undefined for what the arena has no form of. What grows with a counter keeps only its base. */
export function sealedForm({
  kind,
  id,
  to,
  per,
  base,
  when,
  amount,
  hits = 1,
}: Effect): ArenaEffect | undefined {
  const total = (per === undefined ? amount : (base ?? 0)) * hits;
  const { radius, damageFactor } = SEALS;
  if (total === 0 || when !== undefined) return undefined;
  if (kind === "block")
    return { kind: "shield", amount: total * SEALS.shieldFactor, seconds: SEALS.shieldSeconds };
  if (kind === "raise") return { kind: "raise", amount: total, id: id as MinionId };
  if (to === "self") return undefined;
  if (kind === "damage") return { kind: "blast", amount: total * damageFactor, radius };
  return kind === "status" && id === "poison" ? { kind: "cloud", amount: total, radius } : undefined;
}

/** Empty for a card that cannot be sealed. */
export function sealedEffects(key: CardKey): ArenaEffect[] {
  const { effects, unplayable } = cardOf(key);
  const forms: ArenaEffect[] = [];
  for (const effect of unplayable === true ? [] : effects) {
    const form = sealedForm(effect);
    if (form !== undefined) forms.push(form);
  }
  return forms;
}

export function handOf({ setup }: Arena): CardKey[] {
  return setup.mode === "ambush" ? (setup.hand ?? []) : [];
}

export function canSeal(arena: Arena): boolean {
  return (
    arena.tick === 0 &&
    arena.outcome === undefined &&
    handOf(arena).some((key) => sealedEffects(key).length > 0)
  );
}

/** The `choice` of the order `seal`. */
export function sealChoice(action: SealAction, place: number): number {
  return place * SEAL_ACTIONS.length + SEAL_ACTIONS.indexOf(action);
}

/** A card holds one seal, and a seal one card. Sealing it where it is takes it back. */
export function seal(arena: Arena, choice: number): void {
  const { seals } = arena.carried;
  const action = SEAL_ACTIONS[choice % SEAL_ACTIONS.length];
  const place = Math.floor(choice / SEAL_ACTIONS.length);
  const card = handOf(arena).at(place);
  if (!canSeal(arena) || card === undefined || sealedEffects(card).length === 0) return;
  const holder = SEAL_ACTIONS.find((other) => seals[other]?.place === place);
  if (holder !== undefined) delete seals[holder];
  if (holder !== action) seals[action] = { card, place, readyAt: 0 };
}

export function playSeals(arena: Arena, moment: ArenaMoment): void {
  for (const action of SEAL_ACTIONS) {
    const sealed = arena.carried.seals[action];
    if (sealed === undefined || SEAL_MOMENTS[action] !== moment || arena.tick < sealed.readyAt) continue;
    sealed.readyAt = arena.tick + ticksOf(SEALS.cooldown);
    addCue(arena.cues, "sealPlayed", arena.hero, 0, action);
    for (const effect of sealedEffects(sealed.card)) applyEffect(arena, effect, arena.hero);
  }
}
