import type { HeroStats } from "../core/stats";

/** What the hero starts with, in every mode. No bonus takes a stat past its cap in `core/stats`. */
export const BASE_STATS: HeroStats = {
  maxHp: 100,
  moveSpeed: 5,
  summonSlots: 3,
  corpseCapacity: 10,
  summonCooldown: 2,
  defense: 0,
};
