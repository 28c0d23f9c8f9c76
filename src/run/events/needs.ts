// What an event can ask about the deck and the run's past.
import type { Card } from "../../cards/types";
import { cardOf } from "../../cards/cards";
import type { CardKey } from "../../cards/types";
import type { CardKind, Need } from "../../content/run/events/types";
import type { RunState } from "../state";

function isOfKind(card: Card, kind: CardKind): boolean {
  if (kind === "upgraded") return card.upgraded;
  if (kind === "raising") return card.effects.some((effect) => effect.kind === "raise");
  return kind === "any" || kind === card.type || kind === card.rarity || kind === card.build;
}

export function cardsOfKind(run: RunState, kind: CardKind): CardKey[] {
  return run.deck.filter((key) => isOfKind(cardOf(key), kind));
}

/** How much of it the hero has. A mark counts 1. */
export function progressOf(run: RunState, need: Need): number {
  const { record } = run;
  if (need.kind === "mark") return record.marks?.includes(need.id) === true ? 1 : 0;
  if (need.kind === "cards") return cardsOfKind(run, need.of).length;
  return need.of === "questsDone" ? record.questsDone.length : (record[need.of] ?? 0);
}

export function isMet(run: RunState, need: Need | undefined): boolean {
  return need === undefined || progressOf(run, need) >= (need.kind === "mark" ? 1 : need.least);
}
