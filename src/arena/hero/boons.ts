import { type Boon, NO_PERKS, type Perks } from "../../content/arena/perks";
import { BASE_STATS } from "../../content/hero-stats";
import { idsOf } from "../../core/records";
import { type HeroStats, statsWith } from "../../core/stats";

export function statsFrom(boons: readonly Boon[]): HeroStats {
  const stats = statsWith(
    BASE_STATS,
    boons.map((boon) => boon.stats ?? {}),
  );
  for (const { perks } of boons) {
    const cap = perks?.slotCap ?? 0;
    if (cap > 0) stats.summonSlots = Math.min(stats.summonSlots, cap);
  }
  return stats;
}

export function perksFrom(boons: readonly Boon[]): Perks {
  const perks = { ...NO_PERKS };
  for (const id of idsOf(NO_PERKS)) {
    for (const boon of boons) perks[id] += boon.perks?.[id] ?? 0;
  }
  return perks;
}
