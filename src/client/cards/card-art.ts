import type { Card } from "../../combat/cards";
import { ART } from "../../content/art";
import type { Art, ArtId } from "../../content/art";
import type { Effect, EffectKind } from "../../content/combat/types";
import { POTIONS } from "../../content/combat/potions";
import { STATUSES } from "../../content/combat/statuses";
import { MINIONS } from "../../content/minions";
import { isIdIn } from "../../core/records";

const EFFECT_ART: Partial<Record<EffectKind, ArtId>> = {
  damage: "sword",
  block: "shield",
  heal: "heal",
  fortify: "heart",
  corpses: "corpse",
  explode: "explosion",
  draw: "cards",
  create: "bone",
  energy: "energy",
  mana: "mana",
  command: "wedge",
  refine: "refine",
  multiplyPoison: "poison",
  empower: "strength",
  shield: "phalanx",
  unleash: "wedge",
  twin: "legion",
  graft: "bone",
  bury: "tombstone",
  cull: "fire",
  recall: "raise",
  exhume: "crypt",
  discover: "scroll",
  formation: "encircle",
  turncoat: "raise",
  execute: "blade",
};

const STATUS_ART: Record<string, ArtId> = {
  ranks: "legion",
  fervor: "wedge",
  volatile: "fire",
  bulwark: "crypt",
};

function artIdOf(effect: Effect): ArtId | undefined {
  const { kind, id } = effect;
  if (kind === "raise") return id as ArtId;
  if (kind !== "status") return EFFECT_ART[kind];
  if (isIdIn(ART, id)) return id;
  const status = STATUSES[id as string];
  if (status.trigger !== undefined) return artIdOf(status.trigger.effects[0]);
  return STATUS_ART[id as string] ?? "buff";
}

/** A card's picture follows from what it does, so a new card needs no art. */
export function cardArt(card: Card): Art {
  if (card.art !== undefined) return ART[card.art];
  const ids = card.effects.map((effect) => artIdOf(effect) ?? "skull");
  const minion = ids.find((id) => id in MINIONS);
  return ART[minion ?? ids.find((id) => id !== "skull") ?? "skull"];
}

export function potionArt(id: string): Art {
  const { kind } = POTIONS[id].effects[0];
  if (kind === "heal" || kind === "damage") return ART.potion;
  return kind === "mana" || kind === "block" || kind === "draw" ? ART.bluePotion : ART.greenPotion;
}
