// Two raising cards sewn into one. Its key, such as "stitchwork&raise+&shambler&", is all that a save needs.
import type { Effect } from "../content/combat/types";
import type { Card, CardKey } from "./types";

const BASE = "stitchwork";
const SEAM = "&";

function raisings({ effects }: Card): Effect[] {
  return effects.filter(({ kind, per, when }) => kind === "raise" && per === undefined && when === undefined);
}

export function isStitchable(card: Card): boolean {
  return card.rarity !== "special" && card.effects.at(0)?.kind === "raise" && raisings(card).length > 0;
}

export function stitchedKey(first: CardKey, second: CardKey): CardKey {
  return [BASE, first, second, ""].join(SEAM);
}

/** It raises what both did, for the dearer one's price. Undefined if the key names no such pair among `cards`. */
export function stitchedCard(key: CardKey, cards: Record<CardKey, Card | undefined>): Card | undefined {
  const parts = key.split(SEAM);
  if (parts.length !== 4 || key !== stitchedKey(parts[1], parts[2])) return undefined;
  const base = cards[BASE];
  const first = cards[parts[1]];
  const second = cards[parts[2]];
  if (base === undefined || first === undefined || second === undefined) return undefined;
  if (!isStitchable(first) || !isStitchable(second)) return undefined;
  return {
    ...base,
    cost: Math.max(first.cost, second.cost),
    corpses: Math.max(first.corpses ?? 0, second.corpses ?? 0),
    exhaust: first.exhaust === true || second.exhaust === true,
    effects: [...raisings(first), ...raisings(second)].map((effect) => ({ ...effect })),
  };
}
