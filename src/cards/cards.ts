import { CARDS } from "../content/cards/index";
import type { Effect } from "../content/combat/types";
import { FIGHT_RULES } from "../content/combat/rules";
import { isWholeBetween } from "../core/numbers";
import { idsOf } from "../core/records";
import { stitchedCard } from "./stitching";
import type { Card, CardKey } from "./types";

/** A key carries them in this order: "heirloomFemur+#4!" is upgraded, has grown by 4, and is free this turn. */
const UPGRADE_MARK = "+";
const GROWTH_MARK = "#";
const FREE_MARK = "!";

function withAmounts(effects: readonly Effect[], amounts: readonly number[]): Effect[] {
  return effects.map((effect, index) => ({ ...effect, amount: amounts[index] ?? effect.amount }));
}

function resolveCards(): Record<CardKey, Card> {
  const cards: Record<CardKey, Card> = {};
  for (const id of idsOf(CARDS)) {
    const def = CARDS[id];
    cards[id] = { ...def, id, upgraded: false };
    if (def.upgrade === undefined) continue;
    const effects = withAmounts(def.upgrade.effects ?? def.effects, def.upgrade.amounts ?? []);
    cards[id + UPGRADE_MARK] = { ...def, ...def.upgrade, effects, id, upgraded: true };
  }
  return cards;
}

const BY_KEY = resolveCards();

function grownBy(card: Card, growth: number): Card {
  const effects = card.effects.map((effect, index) => {
    if (index > 0) return effect;
    return effect.base === undefined
      ? { ...effect, amount: effect.amount + growth }
      : { ...effect, base: effect.base + growth };
  });
  return { ...card, effects, growth };
}

/** Kept once made, since a preview knows an effect by its identity. */
function readMarks(key: CardKey): Card | undefined {
  const [printed, digits] = paidKey(key).split(GROWTH_MARK);
  let card = BY_KEY[printed] ?? stitchedCard(printed, BY_KEY);
  if (card === undefined || card.isFree === true) return undefined;
  if (digits !== undefined) {
    const growth = Number(digits);
    if (!isWholeBetween(growth, 1, FIGHT_RULES.growthLimit)) return undefined;
    if (paidKey(key) !== keyOf(card.id, card.upgraded, Math.floor(growth))) return undefined;
    card = grownBy(card, Math.floor(growth));
  }
  BY_KEY[key] = key.endsWith(FREE_MARK) ? { ...card, cost: 0, corpses: undefined, isFree: true } : card;
  return BY_KEY[key];
}

function keyOf(id: string, upgraded: boolean, growth: number | undefined): CardKey {
  return id + (upgraded ? UPGRADE_MARK : "") + (growth === undefined ? "" : `${GROWTH_MARK}${growth}`);
}

export function cardOf(key: CardKey): Card {
  return BY_KEY[key] ?? (readMarks(key) as Card);
}

export function isCardKey(key: unknown): key is CardKey {
  return typeof key === "string" && cardOf(key) !== undefined;
}

/** The id in a key, whether or not the card exists. */
export function idInKey(key: CardKey): string {
  return paidKey(key).split(GROWTH_MARK)[0].split(UPGRADE_MARK)[0];
}

/** Undefined for a card that is upgraded already, or has no upgrade. */
export function upgradeOf(key: CardKey): CardKey | undefined {
  if (!isCardKey(key)) return undefined;
  const { id, upgrade, upgraded, growth } = cardOf(key);
  return upgrade === undefined || upgraded ? undefined : keyOf(id, true, growth);
}

export function grownKey(key: CardKey, gain: number): CardKey {
  const { id, upgraded, growth } = cardOf(key);
  return keyOf(id, upgraded, Math.min(FIGHT_RULES.growthLimit, (growth ?? 0) + gain));
}

/** An X cost cannot be waived, as it is what the card is made of. */
export function freeKey(key: CardKey): CardKey {
  const { spendsAll, unplayable } = cardOf(key);
  return spendsAll === true || unplayable === true ? key : paidKey(key) + FREE_MARK;
}

export function paidKey(key: CardKey): CardKey {
  return key.endsWith(FREE_MARK) ? key.slice(0, -1) : key;
}

/** The energy that playing it takes. */
export function costOf(card: Card, energy: number): number {
  return card.spendsAll === true ? energy : card.cost;
}

/** "2", or "X". */
export function costText(card: Card): string {
  return card.spendsAll === true ? "X" : `${card.cost}`;
}
