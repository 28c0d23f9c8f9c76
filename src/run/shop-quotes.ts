// The gear shop's answers to a creator's script.
import { SLOTS } from "../content/run/gear";
import { LEVELS } from "../content/run/hero";
import { autoBuy, availableItems } from "./auto-buy";
import type { Purchase } from "./auto-buy";
import type { Gear } from "./gear";

/** A creator's script may pass anything: what is no number, or NaN, or below 0, counts as 0. */
function wholeUpTo(value: unknown, most: number): number {
  return typeof value === "number" && value > 0 ? Math.floor(Math.min(value, most)) : 0;
}

export function quoteItems(level: number, gold: number): Gear[] {
  return availableItems(wholeUpTo(level, LEVELS.top), wholeUpTo(gold, Number.MAX_SAFE_INTEGER));
}

export function quoteBestSet(level: number, gold: number, emptySlots: string[]): Purchase {
  const slots = typeof emptySlots === "object" ? SLOTS.filter((slot) => emptySlots.includes(slot)) : [];
  return autoBuy(wholeUpTo(level, LEVELS.top), wholeUpTo(gold, Number.MAX_SAFE_INTEGER), slots);
}
