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
  /** Damage of the burst in which each of Explode's victims goes up. */
  chainBurst: 0,
  /** Damage of the burst of a corpse that is gathered while the hero is full. */
  pyre: 0,
  /** Further corpses from each enemy that the weapon kills. */
  weaponCorpses: 0,
  /** Weapon damage for each corpse held. */
  reaping: 0,
  /** HP from each corpse gathered. */
  feast: 0,
  /** The share of a hit on the hero that the sturdiest minion takes instead. */
  sharedWounds: 0,
  /** Seconds for which a tier 1 minion's victim rises as a thrall. Above 0, there is no Refine. */
  tideSeconds: 0,
  /** The share that tier 1 minions add to their attack and HP. */
  rabbleMight: 0,
  /** The share taken off Refine's time. Above 0, a hit on the hero does not cancel it. */
  refineHaste: 0,
  /** The share that a refined minion adds to its attack and HP. */
  refineMight: 0,
  /** Above 0, a fallen minion of a recipe rises again as its ingredients. */
  secondDeath: 0,
  /** Damage around a minion as it is summoned. */
  eruption: 0,
  /** HP paid for each corpse of a summon, in place of it. */
  bloodPrice: 0,
  /** The share that a summoned minion adds to its attack and HP. */
  summonMight: 0,
  /** The share that each empty slot adds to every minion's attack and HP. */
  fewMight: 0,
  /** The share of their HP that the others heal when a minion falls. */
  lastGift: 0,
  /** The share that a minion adds to its attack and HP for each wave it outlives. */
  veterancy: 0,
  /** The share of a blow that enemies beside its target take. */
  cleave: 0,
  /** The share of its attack that each minion deals around it when the formation changes. */
  warHorn: 0,
  /** The share added to the time for which corpses lie. */
  corpseLasting: 0,
  /** Above 0, Explode gives back one in so many of its corpses. */
  sparesOneIn: 0,
  /** Above 0, the most summon slots. */
  slotCap: 0,
  /** The share by which a minion that fills a slot multiplies its attack and HP, beyond 1. */
  slottedMight: 0,
  /** Corpses off a summon, even the last one. */
  summonRebate: 0,
};

export type Perks = typeof NO_PERKS;

/** What one rank of a level-up choice or a meta upgrade gives. */
export interface Boon {
  stats?: Partial<HeroStats>;
  perks?: Partial<Perks>;
}
