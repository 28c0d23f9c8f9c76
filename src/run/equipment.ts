import { BAG_LIMITS } from "../content/run/bag";
import { SLOTS, type Slot } from "../content/run/gear";
import { autoBuy } from "./auto-buy";
import { gearOf, type Gear, type GearId } from "./gear";
import { changeHero, heroStats, wornGear } from "./hero";
import { levelOf } from "./levels";
import type { Arguments, Refusal } from "./commands";
import type { Receipt, RunState, Worn } from "./state";

/** From entering a node until it is cleared, and while dead. */
export function isGearLocked(run: RunState): boolean {
  return !["map", "shop", "reward"].includes(run.phase);
}

export function wornWith(run: RunState, slot: Slot, id: GearId | undefined): Worn {
  const worn = { ...run.worn };
  worn[slot] = id;
  if (id === undefined) delete worn[slot];
  return worn;
}

/** HP falls with max HP, and a change of clothes must not kill. */
export function wearRefusal(run: RunState, slot: Slot, id: GearId | undefined): Refusal | undefined {
  const loss = heroStats(run).maxHp - heroStats(run, wornWith(run, slot, id)).maxHp;
  return loss >= run.hp ? "tooWounded" : undefined;
}

/** Puts a piece on, or empties the slot. What was there is the caller's to deal with. */
export function setSlot(run: RunState, slot: Slot, id: GearId | undefined): void {
  changeHero(run, () => {
    run.worn = wornWith(run, slot, id);
  });
}

/** Puts on a piece that is not in the bag; what it replaces goes there. */
export function wear(run: RunState, id: GearId): void {
  const slot = gearOf(id).slot;
  const replaced = run.worn[slot];
  setSlot(run, slot, id);
  if (replaced !== undefined) run.bag.gear.push(replaced);
}

export function isBagFull(run: RunState): boolean {
  return run.bag.gear.length >= BAG_LIMITS.gear;
}

export function removeFrom(items: string[], item: unknown): boolean {
  const index = items.indexOf(item as string);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

export function findWorn(run: RunState, id: unknown): Gear | undefined {
  return wornGear(run.worn).find((gear) => gear.id === id);
}

export function equip(run: RunState, command: Arguments): Refusal | undefined {
  const id = run.bag.gear.find((spare) => spare === command.gear);
  if (id === undefined) return "noSuchThing";
  const refusal = wearRefusal(run, gearOf(id).slot, id);
  if (refusal !== undefined) return refusal;
  removeFrom(run.bag.gear, id);
  wear(run, id);
  return undefined;
}

export function unequip(run: RunState, command: Arguments): Refusal | undefined {
  const gear = findWorn(run, command.gear);
  if (gear === undefined) return "noSuchThing";
  const refusal = isBagFull(run) ? "bagFull" : wearRefusal(run, gear.slot, undefined);
  if (refusal !== undefined) return refusal;
  setSlot(run, gear.slot, undefined);
  run.bag.gear.push(gear.id);
  return undefined;
}

export function discardGear(run: RunState, command: Arguments): Refusal | undefined {
  return removeFrom(run.bag.gear, command.gear) ? undefined : "noSuchThing";
}

export function discardPotion(run: RunState, command: Arguments): Refusal | undefined {
  return removeFrom(run.bag.potions, command.potion) ? undefined : "noSuchThing";
}

export function emptySlots(run: RunState): Slot[] {
  return SLOTS.filter((slot) => run.worn[slot] === undefined);
}

function bestSpare(run: RunState, slot: Slot): GearId | undefined {
  const spares = run.bag.gear.map((id) => gearOf(id)).filter((gear) => gear.slot === slot);
  spares.sort((a, b) => (a.power === b.power ? b.price - a.price : b.power - a.power));
  return spares.length === 0 ? undefined : spares[0].id;
}

/** Fills the empty slots: spare gear from the bag first, then the best set that the gold can buy. */
export function outfit(run: RunState, revived: boolean): Receipt {
  const fromBag: GearId[] = [];
  for (const slot of emptySlots(run)) {
    const spare = bestSpare(run, slot);
    if (spare === undefined) continue;
    removeFrom(run.bag.gear, spare);
    wear(run, spare);
    fromBag.push(spare);
  }
  const { purchased, totalCost, remainingGold } = autoBuy(levelOf(run.xp), run.gold, emptySlots(run));
  run.gold = remainingGold;
  for (const gear of purchased) wear(run, gear.id);
  return { revived, fromBag, purchased: purchased.map((gear) => gear.id), totalCost, remainingGold };
}
