// The outcomes for which the hero picks cards from the deck.
import { cardOf, upgradeOf } from "../../cards/cards";
import { isStitchable } from "../../cards/stitching";
import type { CardKey } from "../../cards/types";
import type { EventOption, Outcome } from "../../content/run/events/types";
import { removeFrom } from "../equipment";
import type { RunState } from "../state";
import { cardsOfKind } from "./needs";

export interface CardPick {
  count: number;
  among: CardKey[];
}

function pickOf(run: RunState, outcome: Outcome): CardPick | undefined {
  switch (outcome.kind) {
    case "stitch":
      return { count: 2, among: run.deck.filter((key) => isStitchable(cardOf(key))) };
    case "upgrade":
      return { count: 1, among: cardsOfKind(run, outcome.of).filter((key) => upgradeOf(key) !== undefined) };
    case "remove":
    case "copy":
    case "transform":
      return { count: 1, among: cardsOfKind(run, outcome.of) };
    default:
      return undefined;
  }
}

/** The build allows an option one such outcome. */
export function cardPickOf(run: RunState, { outcomes }: EventOption): CardPick | undefined {
  for (const outcome of outcomes) {
    const pick = pickOf(run, outcome);
    if (pick !== undefined) return pick;
  }
  return undefined;
}

/** The cards that a client named, if they answer the pick. */
export function readPicked(pick: CardPick | undefined, sent: unknown): CardKey[] | undefined {
  if (pick === undefined) return [];
  if (typeof sent !== "object" || (sent as unknown[]).length !== pick.count) return undefined;
  const left = [...pick.among];
  const picked = (sent as CardKey[]).slice(0, pick.count);
  return picked.length === pick.count && picked.every((key) => removeFrom(left, key)) ? picked : undefined;
}
