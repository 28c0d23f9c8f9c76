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

/** The screens are laid out for these, so unlike the starting stats they are no content to override. */
export const STAT_CAPS: Readonly<HeroStats> = {
  maxHp: 300,
  moveSpeed: 8,
  summonSlots: 15,
  corpseCapacity: 30,
  summonCooldown: 0.5,
  defense: 20,
};

function cappedStat(stat: HeroStat, start: HeroStats, bonuses: readonly Partial<HeroStats>[]): number {
  const base = start[stat];
  const cap = STAT_CAPS[stat];
  let total = base;
  for (const bonus of bonuses) total += bonus[stat] ?? 0;
  return clamp(total, Math.min(base, cap), Math.max(base, cap));
}

/** The starting stats plus every bonus (meta upgrades, level-ups, gear), with the caps applied to the sum. */
export function statsWith(start: HeroStats, bonuses: readonly Partial<HeroStats>[]): HeroStats {
  return {
    maxHp: cappedStat("maxHp", start, bonuses),
    moveSpeed: cappedStat("moveSpeed", start, bonuses),
    summonSlots: cappedStat("summonSlots", start, bonuses),
    corpseCapacity: cappedStat("corpseCapacity", start, bonuses),
    summonCooldown: cappedStat("summonCooldown", start, bonuses),
    defense: cappedStat("defense", start, bonuses),
  };
}

/** The damage formula of every mode, for the hero and minions alike. */
export function damageAfterDefense(attack: number, defense: number): number {
  return Math.max(1, attack - defense);
}
