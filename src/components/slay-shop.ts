import type { Purchase } from "../run/auto-buy";
import type { Gear } from "../run/gear";
import { quoteBestSet, quoteItems } from "../run/shop-quotes";

/** The gear shop's arithmetic, for any script on either side. It changes no player's gold or gear. */
export class SlayShop extends Logic {
  /** Every piece of item level `level` or less that costs no more than `gold`. */
  GetAvailableItems(level: integer, gold: integer): Gear[] {
    return quoteItems(level, gold);
  }

  /** The exact best set for the named slots: most of them filled, then most power, then least gold. */
  AutoBuy(level: integer, gold: integer, emptySlots: string[]): Purchase {
    return quoteBestSet(level, gold, emptySlots);
  }
}
