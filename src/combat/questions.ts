// Which effects ask the player something, and what they offer.
import type { FormationId } from "../content/arena/formations";
import { CARDS } from "../content/cards/index";
import { CARD_POOLS, FORMATION_STACKS } from "../content/combat/choices";
import type { CardDef, CardPool, Effect, EffectKind } from "../content/combat/types";
import { shuffle } from "../core/random";
import { idsOf } from "../core/records";
import { cardOf } from "../cards/cards";
import type { CardKey } from "../cards/types";
import type { FightState, FightView } from "./types";

export const FORMATION_IDS = idsOf<FormationId>(FORMATION_STACKS).reverse();

export type Subject = "minion" | "card" | "formation";

export const ASKS_FOR: Partial<Record<EffectKind, Subject>> = {
  slay: "minion",
  graft: "minion",
  empower: "minion",
  shield: "minion",
  unleash: "minion",
  twin: "minion",
  bury: "card",
  cull: "card",
  recall: "card",
  exhume: "card",
  discover: "card",
  formation: "formation",
};

const OFFERED_RARITIES = ["common", "uncommon", "rare"];

function does(card: CardDef, kind: EffectKind): boolean {
  return card.effects.some((effect) => effect.kind === kind);
}

/** A card that lasts one fight has nothing to grow for, and one that discovers could go on for ever. */
export function cardsOfPool(pool: CardPool): string[] {
  return idsOf(CARDS).filter((id) => {
    const card = CARDS[id];
    if (!OFFERED_RARITIES.includes(card.rarity) || card.spendsAll === true) return false;
    if (does(card, "grow") || does(card, "discover")) return false;
    const { build, type, rarity } = card;
    const matches =
      (pool.build ?? build) === build && (pool.type ?? type) === type && (pool.rarity ?? rarity) === rarity;
    return matches && (pool.does === undefined || does(card, pool.does));
  });
}

/** Two cards that fetch each other would never end, so none fetches its own kind. */
function fetchable(pile: readonly CardKey[], kind: EffectKind): CardKey[] {
  return [...new Set(pile)].filter((key) => !does(cardOf(key), kind));
}

/** The options that can be read off the table, which are all but those of `discover`. */
export function visibleOptions(fight: FightView, kind: EffectKind): string[] {
  if (ASKS_FOR[kind] === "minion") return fight.minions.map((minion) => minion.id);
  if (kind === "formation") return FORMATION_IDS.slice();
  if (kind === "recall") return fetchable(fight.discard, kind);
  return kind === "exhume" ? fetchable(fight.exhausted, kind) : [...new Set(fight.hand)];
}

export function dealOptions(fight: FightState, effect: Effect): string[] {
  if (effect.kind !== "discover") return visibleOptions(fight, effect.kind);
  const pool = cardsOfPool(CARD_POOLS[effect.id as string]);
  shuffle(fight.chances, pool);
  return pool.slice(0, effect.amount);
}
