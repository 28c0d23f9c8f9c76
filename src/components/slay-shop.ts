import { SLOTS } from "../content/run/gear";
import { LEVELS } from "../content/run/hero";
import { autoBuy, availableItems } from "../run/auto-buy";
import type { Purchase } from "../run/auto-buy";
import type { Gear } from "../run/gear";

/** A creator's script may pass anything: what is no number, or NaN, or below 0, counts as 0. */
function wholeUpTo(value: unknown, most: number): number {
  return typeof value === "number" && value > 0 ? Math.floor(Math.min(value, most)) : 0;
}

/** The gear shop's arithmetic, for any script on either side. It changes no player's gold or gear. */
export class SlayShop extends Logic {
  /** Every piece of item level `level` or less that costs no more than `gold`. */
  GetAvailableItems(level: integer, gold: integer): Gear[] {
    return availableItems(wholeUpTo(level, LEVELS.top), wholeUpTo(gold, Number.MAX_SAFE_INTEGER));
  }

  /** The exact best set for the named slots: most of them filled, then most power, then least gold. */
  AutoBuy(level: integer, gold: integer, emptySlots: string[]): Purchase {
    const slots = typeof emptySlots === "object" ? SLOTS.filter((slot) => emptySlots.includes(slot)) : [];
    return autoBuy(wholeUpTo(level, LEVELS.top), wholeUpTo(gold, Number.MAX_SAFE_INTEGER), slots);
  }
}
