import { BASE_STATS } from "../../../src/content/hero-stats";
import { idsOf } from "../../../src/core/records";
import { STAT_CAPS, type HeroStat } from "../../../src/core/stats";

/** For each stat, the weakest start that can be played; its cap is the strongest. */
const WEAKEST: Record<HeroStat, { value: number; whole: boolean }> = {
  maxHp: { value: 1, whole: true },
  moveSpeed: { value: 1, whole: false },
  summonSlots: { value: 1, whole: true },
  corpseCapacity: { value: 1, whole: true },
  summonCooldown: { value: 60, whole: false },
  defense: { value: 0, whole: true },
};

export function problems(): string[] {
  return idsOf(WEAKEST).flatMap((stat) => {
    const { value, whole } = WEAKEST[stat];
    const [least, most] = [value, STAT_CAPS[stat]].sort((a, b) => a - b);
    const start = BASE_STATS[stat];
    if (start >= least && start <= most && (!whole || Number.isInteger(start))) return [];
    return [`BASE_STATS.${stat} is ${start}. Use a ${whole ? "whole " : ""}number from ${least} to ${most}.`];
  });
}
