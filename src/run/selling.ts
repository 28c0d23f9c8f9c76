import { RARITY_ORDER, SALE_RULES } from "../content/run/gear";
import type { Arguments, Refusal } from "./commands";
import { findWorn, isBagFull, removeFrom, setSlot, wear, wearRefusal } from "./equipment";
import { gearOf, salePriceOf, type Gear } from "./gear";
import { visitOf } from "./shop";
import type { RunState, Sale } from "./state";

export function canUndoSaleOf(gear: Gear): boolean {
  return RARITY_ORDER.indexOf(gear.rarity) >= RARITY_ORDER.indexOf(SALE_RULES.undoFrom);
}

export function salesOf(run: RunState): Sale[] {
  return visitOf(run).sales ?? [];
}

function takeOff(run: RunState, id: unknown): Refusal | undefined {
  const gear = findWorn(run, id);
  if (gear === undefined) return "noSuchThing";
  const refusal = wearRefusal(run, gear.slot, undefined);
  if (refusal === undefined) setSlot(run, gear.slot, undefined);
  return refusal;
}

/** `worn` says which of two identical pieces goes. Without it the spare one does. */
export function sell(run: RunState, command: Arguments): Refusal | undefined {
  if (command.worn !== undefined && typeof command.worn !== "boolean") return "unknownCommand";
  const wasWorn = command.worn ?? !run.bag.gear.includes(command.gear as string);
  const refusal = wasWorn
    ? takeOff(run, command.gear)
    : removeFrom(run.bag.gear, command.gear)
      ? undefined
      : "noSuchThing";
  if (refusal !== undefined) return refusal;
  const gear = gearOf(command.gear as string);
  run.gold += salePriceOf(gear);
  if (canUndoSaleOf(gear)) visitOf(run).sales = [...salesOf(run), { gear: gear.id, wasWorn }];
  return undefined;
}

function goesBackOn(run: RunState, sale: Sale): boolean {
  return sale.wasWorn && run.worn[gearOf(sale.gear).slot] === undefined;
}

export function undoRefusal(run: RunState, sale: Sale): Refusal | undefined {
  if (run.gold < salePriceOf(gearOf(sale.gear))) return "noGold";
  return isBagFull(run) && !goesBackOn(run, sale) ? "bagFull" : undefined;
}

/** For the gold that it fetched, a piece goes back where it was, or into the bag if its slot has been filled. */
export function undoSale(run: RunState, command: Arguments): Refusal | undefined {
  const sales = salesOf(run);
  const place = sales.findLastIndex((sale) => sale.gear === command.gear);
  if (place < 0) return "noSuchThing";
  const sale = sales[place];
  const refusal = undoRefusal(run, sale);
  if (refusal !== undefined) return refusal;
  sales.splice(place, 1);
  run.gold -= salePriceOf(gearOf(sale.gear));
  if (goesBackOn(run, sale)) wear(run, sale.gear);
  else run.bag.gear.push(sale.gear);
  return undefined;
}
