// After a death: one fight that pays what the lost gear would have sold for, and a second go at the revival's shopping.
import type { Refusal } from "./commands";
import { emptySlots, findWorn, outfit, setSlot } from "./equipment";
import { gearOf, priceOf, salePriceOf } from "./gear";
import { restoreHero } from "./hero";
import type { Death, Reward, RunState, ShopVisit } from "./state";

export function reckoningFor({ lost, owed }: Death): number {
  return lost.reduce((sum, id) => sum + salePriceOf(gearOf(id)), owed ?? 0);
}

/** Nothing to wear in some slot, and nothing to buy it with. */
function isDestitute(run: RunState): boolean {
  const empty = emptySlots(run);
  const hasSpare = run.bag.gear.some((id) => empty.includes(gearOf(id).slot));
  return empty.length > 0 && !hasSpare && run.gold < priceOf("common", 1);
}

/** Whether this place offers a fight: the Reckoning if one is owed, else the recovery fight to a destitute hero. */
export function canRecover(run: RunState): boolean {
  return run.shop?.place !== undefined && (run.shop.reckoning !== undefined || isDestitute(run));
}

/** It pays no XP, so that a death earns nothing. */
export function payReckoning(run: RunState, shop: ShopVisit): Reward {
  const gold = shop.reckoning as number;
  delete shop.reckoning;
  shop.offersRefit = true;
  run.gold += gold;
  return { gold, xp: 0, levelsGained: 0, choices: [] };
}

/** The shop takes back what the revival bought, at cost, and dresses the hero again from the whole purse. */
export function refit(run: RunState): Refusal | undefined {
  const shop = run.shop;
  if (shop?.offersRefit !== true || shop.floor !== run.floor) return "notNow";
  const returned = (shop.bought ?? [])
    .filter((id) => findWorn(run, id) !== undefined)
    .map((id) => gearOf(id));
  for (const { slot, price } of returned) {
    setSlot(run, slot, undefined);
    run.gold += price;
  }
  delete shop.bought;
  delete shop.offersRefit;
  delete run.reward;
  run.receipt = { ...outfit(run, false), refunded: returned.reduce((sum, { price }) => sum + price, 0) };
  restoreHero(run);
  run.phase = "receipt";
  return undefined;
}
