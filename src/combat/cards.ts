import { CARDS } from "../content/cards/index";
import type { CardDef, Effect } from "../content/combat/types";
import { idsOf } from "../core/records";
import { stitchedCard } from "./stitching";
import type { CardKey } from "./types";

/** A row of the card table, with its upgrade applied if the key asks for it. */
export interface Card extends CardDef {
  id: string;
  upgraded: boolean;
}

const UPGRADE_MARK = "+";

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

/** Kept once made, since a preview knows an effect by its identity. */
function stitched(key: CardKey): Card | undefined {
  const card = stitchedCard(key, BY_KEY);
  if (card !== undefined) BY_KEY[key] = card;
  return card;
}

export function cardOf(key: CardKey): Card {
  return BY_KEY[key] ?? stitched(key);
}

export function isCardKey(key: unknown): key is CardKey {
  return typeof key === "string" && cardOf(key) !== undefined;
}

/** Undefined for a card that is upgraded already, or has no upgrade. */
export function upgradeOf(key: CardKey): CardKey | undefined {
  return isCardKey(key + UPGRADE_MARK) ? key + UPGRADE_MARK : undefined;
}
