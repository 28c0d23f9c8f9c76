import { SLOTS } from "../content/run/gear";
import { HERO } from "../content/run/hero";
import type { Loot } from "../content/run/rewards";
import { PRICES_PER_LEVEL, SHOPS, type ShopKind } from "../content/run/shops";
import { isWholeBetween } from "../core/numbers";
import { emptySlots, outfit, removeFrom, wear, wearRefusal } from "./equipment";
import { gearOf, priceOf } from "./gear";
import { levelOf } from "./levels";
import { isOfferedInMode, rollPrizes } from "./loot";
import { grantPrize, priceOfPrize, prizeRefusal } from "./prizes";
import { streamFor } from "./streams";
import type { Arguments, Refusal } from "./commands";
import type { Prize, RevivalPlace, RunState, ShopVisit } from "./state";

export function openShop(run: RunState, kind: ShopKind, place?: RevivalPlace): void {
  run.phase = "shop";
  run.shop = { kind, floor: run.floor, sold: [], cardRemoved: false };
  if (place !== undefined) run.shop.place = place;
}

export function visitOf(run: RunState): ShopVisit {
  return run.shop as ShopVisit;
}

export function stockOf(run: RunState): Prize[] {
  const visit = visitOf(run);
  const shop = SHOPS[visit.kind];
  const random = streamFor(run, "stock", [run.act, run.path[visit.floor], run.record.deaths]);
  const smithy = (shop.smith ? SLOTS : []).map((slot): Loot => ({ kind: "gear", rarity: "common", slot }));
  const wares = shop.stock.filter((loot) => isOfferedInMode(run, loot));
  return [...rollPrizes(run, random, smithy), ...rollPrizes(run, random, wares)];
}

function wareOf(prize: Prize): string {
  return `${prize.kind} ${"id" in prize ? prize.id : prize.amount}`;
}

/** Makes a change that may raise the hero's level. A ware that it replaces with a finer one is for sale again. */
export function restockAfter<Result>(run: RunState, change: () => Result): Result {
  const before = stockOf(run);
  const result = change();
  const after = stockOf(run);
  const visit = visitOf(run);
  visit.sold = visit.sold.filter(
    (index) => index < before.length && wareOf(before[index]) === wareOf(after[index]),
  );
  return result;
}

export function buyRefusal(run: RunState, index: number, prize: Prize): Refusal | undefined {
  if (visitOf(run).sold.includes(index)) return "soldOut";
  return prizeRefusal(run, prize) ?? (priceOfPrize(run, prize) > run.gold ? "noGold" : undefined);
}

export function buy(run: RunState, command: Arguments): Refusal | undefined {
  const stock = stockOf(run);
  const index = command.index;
  if (!isWholeBetween(index, 0, stock.length - 1)) return "noSuchThing";
  if (command.wear !== undefined && typeof command.wear !== "boolean") return "unknownCommand";
  const prize = stock[index];
  const toWear = prize.kind === "gear" && command.wear === true ? gearOf(prize.id) : undefined;
  const refusal =
    buyRefusal(run, index, prize) ??
    (toWear === undefined ? undefined : wearRefusal(run, toWear.slot, toWear.id));
  if (refusal !== undefined) return refusal;
  run.gold -= priceOfPrize(run, prize);
  visitOf(run).sold.push(Math.floor(index));
  if (toWear === undefined) grantPrize(run, prize);
  else wear(run, toWear.id);
  return undefined;
}

export function removalPrice(run: RunState): number {
  const { firstRemoval, removalGrowth } = PRICES_PER_LEVEL;
  return levelOf(run.xp) * (firstRemoval + removalGrowth * run.record.cardsRemoved);
}

export function removalRefusal(run: RunState): Refusal | undefined {
  if (!SHOPS[visitOf(run).kind].removesCards) return "notNow";
  if (visitOf(run).cardRemoved) return "soldOut";
  if (run.deck.length <= HERO.smallestDeck) return "deckTooSmall";
  return removalPrice(run) > run.gold ? "noGold" : undefined;
}

export function removeCard(run: RunState, command: Arguments): Refusal | undefined {
  const refusal = removalRefusal(run);
  if (refusal !== undefined) return refusal;
  if (!removeFrom(run.deck, command.card)) return "noSuchThing";
  run.gold -= removalPrice(run);
  run.record.cardsRemoved += 1;
  visitOf(run).cardRemoved = true;
  return undefined;
}

export function canOutfit(run: RunState): boolean {
  const empty = emptySlots(run);
  if (empty.length === 0 || !SHOPS[visitOf(run).kind].smith) return false;
  return run.gold >= priceOf("common", 1) || run.bag.gear.some((id) => empty.includes(gearOf(id).slot));
}

/** What a revival does by itself, on request. */
export function fillEmptySlots(run: RunState): Refusal | undefined {
  if (!canOutfit(run)) return "nothingToBuy";
  run.receipt = outfit(run, false);
  run.phase = "receipt";
  return undefined;
}
