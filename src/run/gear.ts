import { GEAR, GEAR_RULES, RARITIES, type AdventureStats, type Rarity, type Slot } from "../content/run/gear";
import { LEVELS } from "../content/run/hero";
import { isWholeBetween } from "../core/numbers";
import { isIdIn } from "../core/records";
import type { Text } from "../core/text";

/** "weapon-rare-12": the slot, the rarity and the item level say everything about a piece. */
export type GearId = string;

export interface Gear {
  id: GearId;
  slot: Slot;
  level: number;
  rarity: Rarity;
  price: number;
  power: number;
}

export function priceOf(rarity: Rarity, level: number): number {
  return level * GEAR_RULES.pricePerLevel * RARITIES[rarity].priceFactor;
}

export function powerOf(rarity: Rarity, level: number): number {
  const { basePower, powerPerTenLevels } = RARITIES[rarity];
  return basePower + Math.floor((level * powerPerTenLevels) / 10);
}

export function makeGear(slot: Slot, rarity: Rarity, level: number): Gear {
  const id = `${slot}-${rarity}-${level}`;
  return { id, slot, level, rarity, price: priceOf(rarity, level), power: powerOf(rarity, level) };
}

/** Whether a value from a client or a save names a piece. */
export function isGearId(id: unknown): id is GearId {
  if (typeof id !== "string") return false;
  const parts = id.split("-");
  if (parts.length !== 3 || !isIdIn(GEAR, parts[0]) || !isIdIn(RARITIES, parts[1])) return false;
  return isWholeBetween(Number(parts[2]), 1, LEVELS.top) && gearOf(id).id === id;
}

/** Every view of a run reads its gear hundreds of times. */
const knownGear = new Map<GearId, Gear>();
const knownStats = new Map<GearId, Partial<AdventureStats>>();

export function gearOf(id: GearId): Readonly<Gear> {
  const known = knownGear.get(id);
  if (known !== undefined) return known;
  const parts = id.split("-");
  const gear = makeGear(parts[0] as Slot, parts[1] as Rarity, Math.floor(Number(parts[2])));
  knownGear.set(gear.id, gear);
  return gear;
}

export function salePriceOf(gear: Gear): number {
  return Math.floor((gear.price * GEAR_RULES.salePercent) / 100);
}

export function nameOfGear(gear: Gear): Text {
  return GEAR[gear.slot].pieces[gear.rarity];
}

/** The id of its triggered effect in GEAR_TRIGGERS, if it has one. */
export function triggerOf(gear: Gear): string | undefined {
  return GEAR[gear.slot].triggers[gear.rarity];
}

export function statsOfGear(gear: Gear): Readonly<Partial<AdventureStats>> {
  const known = knownStats.get(gear.id);
  if (known !== undefined) return known;
  const stats: Partial<AdventureStats> = {};
  for (const rate of GEAR[gear.slot].rates) {
    const steps = Math.floor(gear.power / rate.every);
    if (steps > 0) stats[rate.stat] = steps * rate.gives;
  }
  knownStats.set(gear.id, stats);
  return stats;
}
