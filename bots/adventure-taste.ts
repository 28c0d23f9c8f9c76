// What the sensible bot thinks that things are worth. It sees only what a player sees.
import type { Card } from "../src/cards/types";
import { cardOf } from "../src/cards/cards";
import type { CardKey } from "../src/cards/types";
import type { Build } from "../src/content/combat/types";
import { GOODS } from "../src/content/goods/index";
import type { Rarity } from "../src/content/run/gear";
import { nextFraction, type Random } from "../src/core/random";
import { idsOf } from "../src/core/records";
import { CARDS } from "../src/content/cards/index";
import { gearOf } from "../src/run/gear";
import type { Comparison, OfferView, RunView } from "../src/run/view";

export interface Taste {
  build: Build;
  /** A liking for each card that differs from run to run, so that the balance report samples them all. */
  whims: Record<string, number>;
}

const RARITY_WORTH: Record<string, number> = { common: 3, uncommon: 4.5, rare: 7 };
/** In points of power. */
const TRIGGER_WORTH: Partial<Record<Rarity, number>> = { epic: 12, legendary: 28 };
const PASSIVE_WORTH: Record<string, number | undefined> = { charm: 6, soulWard: 8, undying: 14 };

/** How many cards that open with each effect a build wants. */
const NEEDS: Record<Build, Record<string, number>> = {
  swarm: { raise: 7, command: 2, block: 5 },
  explosion: { explode: 4, corpses: 4, block: 6 },
  plague: { status: 8, block: 7 },
};

export function newTaste(build: Build, random: Random): Taste {
  const whims: Record<string, number> = {};
  for (const id of idsOf(CARDS)) whims[id] = nextFraction(random) * 3;
  return { build, whims };
}

function roleOf(card: Card): string {
  return card.effects[0]?.kind ?? "";
}

/** Above 0, the deck is better with it. */
export function cardWorth(taste: Taste, deck: readonly CardKey[], key: CardKey): number {
  const card = cardOf(key);
  const held = deck.map((other) => cardOf(other));
  const copies = held.filter((other) => other.id === card.id).length;
  const inRole = held.filter((other) => roleOf(other) === roleOf(card)).length;
  const fit = card.build === taste.build ? 4 : card.build === undefined ? 2.5 : -4;
  const need = inRole < (NEEDS[taste.build][roleOf(card)] ?? 0) ? 2.5 : 0;
  const worth = RARITY_WORTH[card.rarity] + fit + need + taste.whims[card.id] + (card.upgraded ? 2 : 0);
  return worth - copies * 2 - deck.length * 0.35;
}

function triggerWorth(id: string | undefined): number {
  return id === undefined ? 0 : (TRIGGER_WORTH[gearOf(id).rarity] ?? 0);
}

/** Above 0, it is better than what is worn. */
export function gearWorth(view: RunView, id: string, comparison: Comparison): number {
  const slot = gearOf(id).slot;
  const gain = comparison.power + triggerWorth(id) - triggerWorth(view.worn[slot]);
  return slot === "boots" || slot === "ring" ? gain * 0.7 : gain;
}

export function offerWorth(taste: Taste, view: RunView, { prize, comparison }: OfferView): number {
  switch (prize.kind) {
    case "card":
      return cardWorth(taste, view.deck, prize.id);
    case "gear":
      return gearWorth(view, prize.id, comparison as Comparison);
    case "gold":
      return prize.amount / (view.hero.level * 25);
    case "maxHp":
      return prize.amount;
    case "potion":
      return 1.5;
    case "passive":
      return PASSIVE_WORTH[prize.id] ?? (GOODS[prize.id]?.build === taste.build ? 12 : 8);
  }
}

/** The index of the best item, or -1 if none is worth more than `least`. */
export function bestOf<T>(
  items: readonly T[],
  least: number,
  worthOf: (item: T, index: number) => number,
): number {
  let best = -1;
  let bestWorth = least;
  items.forEach((item, index) => {
    const worth = worthOf(item, index);
    if (worth <= bestWorth) return;
    best = index;
    bestWorth = worth;
  });
  return best;
}
