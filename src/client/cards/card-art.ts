import type { Card } from "../../cards/types";
import { ART } from "../../content/art";
import type { Art, ArtId, Look } from "../../content/art";
import type { Effect, EffectKind } from "../../content/combat/types";
import { POTIONS } from "../../content/combat/potions";
import { MINIONS } from "../../content/minions";
import { statusIcon } from "../kit/status-icon";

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

function artIdOf({ kind, id }: Effect): ArtId | undefined {
  if (kind === "raise") return id as ArtId;
  return kind === "status" ? statusIcon(id as string) : EFFECT_ART[kind];
}

/**
 * A card without a picture of its own shows what it does, so a new card needs no art. The badge is the first thing
 * that it does and its picture does not show.
 */
export function cardLook(card: Card): Look {
  const deeds = card.effects.flatMap((effect) => artIdOf(effect) ?? []);
  const art = card.art ?? deeds.find((id) => id in MINIONS) ?? deeds[0] ?? "skull";
  return { art, badge: deeds.find((id) => id !== art) };
}

export function potionArt(id: string): Art {
  const { kind } = POTIONS[id].effects[0];
  if (kind === "heal" || kind === "damage") return ART.potion;
  return kind === "mana" || kind === "block" || kind === "draw" ? ART.bluePotion : ART.greenPotion;
}
