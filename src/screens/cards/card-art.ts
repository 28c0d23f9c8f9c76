import type { Card } from "../../combat/cards";
import { ART } from "../../content/art";
import type { Art, ArtId } from "../../content/art";
import type { Effect, EffectKind } from "../../content/combat/types";
import { STATUSES } from "../../content/combat/statuses";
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
};

function artIdOf(effect: Effect): ArtId | undefined {
  const { kind, id } = effect;
  if (kind === "raise") return id as ArtId;
  if (kind !== "status") return EFFECT_ART[kind];
  if (isIdIn(ART, id)) return id;
  const status = STATUSES[id as string];
  if (status.trigger !== undefined) return artIdOf(status.trigger.effects[0]);
  return status.harmful === true ? "debuff" : "buff";
}

/** A card's picture follows from what it does, so a new card needs no art. */
export function cardArt(card: Card): Art {
  const telling =
    card.effects.find((effect) => effect.kind === "raise") ??
    card.effects.find((effect) => artIdOf(effect) !== undefined);
  return ART[telling === undefined ? "skull" : (artIdOf(telling) as ArtId)];
}
