import type { HeroStats } from "../../core/stats";

/** Strengths beyond the hero's six stats. Each starts at 0 and adds up; a share is written 0.1 for 10%. */
export const NO_PERKS = {
  weaponRank: 0,
  /** Flat damage on top of the weapon's own. */
  weaponDamage: 0,
  pickupRange: 0,
  xpShare: 0,
  startCorpses: 0,
  summonDiscount: 0,
  /** Above 0, the last minion is summoned again whenever it can be. */
  autoSummon: 0,
  twinChance: 0,
  legionAttack: 0,
  legionRate: 0,
  legionSpeed: 0,
  legionHp: 0,
  lifeSteal: 0,
  criticalChance: 0,
  explodeDamage: 0,
  /** The share taken off Explode's cooldown. */
  explodeHaste: 0,
};

export type Perks = typeof NO_PERKS;

/** What one rank of a level-up choice or a meta upgrade gives. */
export interface Boon {
  stats?: Partial<HeroStats>;
  perks?: Partial<Perks>;
}
