import { clamp } from "./numbers";

export interface HeroStats {
  maxHp: number;
  moveSpeed: number;
  summonSlots: number;
  corpseCapacity: number;
  /** Seconds; the one stat that improves downwards. */
  summonCooldown: number;
  defense: number;
}

export type HeroStat = keyof HeroStats;

export const BASE_STATS: Readonly<HeroStats> = {
  maxHp: 100,
  moveSpeed: 5,
  summonSlots: 3,
  corpseCapacity: 10,
  summonCooldown: 2,
  defense: 0,
};

export const STAT_CAPS: Readonly<HeroStats> = {
  maxHp: 300,
  moveSpeed: 8,
  summonSlots: 15,
  corpseCapacity: 30,
  summonCooldown: 0.5,
  defense: 20,
};

function cappedStat(stat: HeroStat, bonuses: readonly Partial<HeroStats>[]): number {
  const base = BASE_STATS[stat];
  const cap = STAT_CAPS[stat];
  let total = base;
  for (const bonus of bonuses) total += bonus[stat] ?? 0;
  return clamp(total, Math.min(base, cap), Math.max(base, cap));
}

/** The base stats plus every bonus (meta upgrades, level-ups, gear), with the caps applied to the sum. */
export function statsWith(bonuses: readonly Partial<HeroStats>[]): HeroStats {
  return {
    maxHp: cappedStat("maxHp", bonuses),
    moveSpeed: cappedStat("moveSpeed", bonuses),
    summonSlots: cappedStat("summonSlots", bonuses),
    corpseCapacity: cappedStat("corpseCapacity", bonuses),
    summonCooldown: cappedStat("summonCooldown", bonuses),
    defense: cappedStat("defense", bonuses),
  };
}

/** The damage formula of every mode, for the hero and minions alike. */
export function damageAfterDefense(attack: number, defense: number): number {
  return Math.max(1, attack - defense);
}
