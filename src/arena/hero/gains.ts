// What a level-up choice or a meta upgrade would add, found by summing the hero's boons with it and without.
import type { Boon } from "../../content/arena/perks";
import { LEGION } from "../../content/arena/rules";
import type { WeaponId } from "../../content/arena/weapons";
import { idsOf } from "../../core/records";
import { perksFrom, statsFrom } from "./boons";
import { weaponFigures } from "./weapons";

/** Sums of tenths are not exact. */
const PRECISION = 1000;

function figuresOf(boons: readonly Boon[], weapon: WeaponId | undefined): Record<string, number> {
  const perks = perksFrom(boons);
  return { ...statsFrom(boons), ...perks, ...(weapon === undefined ? {} : weaponFigures(weapon, perks)) };
}

function rounded(value: number): number {
  return Math.floor(value * PRECISION + 0.5) / PRECISION;
}

/**
 * The size of the change in every stat, perk and figure of the weapon, caps included, for the places of a text. Each
 * also stands as a percentage: `lifeSteal` is 0.05, and `lifeStealPercent` 5. A slot's card also tells
 * what a large legion gains.
 */
export function gainsOf(boon: Boon, held: readonly Boon[], weapon?: WeaponId): Record<string, number> {
  const before = figuresOf(held, weapon);
  const after = figuresOf([...held, boon], weapon);
  const gains: Record<string, number> = {
    numbersAfter: LEGION.numbers.after,
    numbersPercent: rounded(100 * LEGION.numbers.might),
  };
  for (const name of idsOf(after)) {
    const gain = Math.abs(after[name] - before[name]);
    gains[name] = rounded(gain);
    gains[`${name}Percent`] = rounded(100 * gain);
  }
  return gains;
}
