// The arena's numbers that belong to no table. Distances are world units and times are seconds.
import type { MinionId } from "../bestiary";

export const HERO = {
  radius: 0.4,
  accelerationSeconds: 0.1,
  stopSeconds: 0.05,
  invulnerableSeconds: 0.5,
  /** The least time between two touches by one enemy. */
  contactSeconds: 0.5,
  /** After death the world runs at `timeScale` for `seconds` of real time. */
  death: { seconds: 0.5, timeScale: 0.2 },
};

export const FIELD = {
  /** The walls stand this far from the centre, where the hero starts. */
  halfSize: 38,
  /** Enemies enter on this box around the hero, which lies outside a 21:9 or 4:3 screen at 50% zoom. */
  entry: { halfWidth: 18, halfHeight: 11 },
  /** The field is cut into square plots, each with one obstacle at most. */
  plotSize: 8,
  obstacleChance: 0.5,
  obstacleRadii: [0.5, 0.5, 0.5, 1, 1, 1.6],
  /** The gap between an obstacle and its plot's edge; no body has a larger radius. */
  clearance: 1.3,
  /** Enemies keep their centres this far apart. */
  foeSpacing: 0.8,
  /** The largest radius of an enemy that is no boss. */
  widestFoe: 0.5,
  /** Spawning waits while this many enemies live. */
  mostFoes: 300,
  knockbackSeconds: 0.15,
};

export const LEGION = {
  /** Minions go for enemies within this many times their range. */
  sight: 1.5,
  /** In any formation, a minion walks to a boss this near, unless an enemy is at the hero. */
  bossSight: 6,
  /** A minion with no enemy in its range goes for one this near the hero, in any formation. */
  guardRange: 1.5,
  /** A minion this far from its place in the formation turns back, until it is `home` from it. */
  leash: 5,
  home: 1,
  /** Times the hero's speed, on the way back. */
  returnSpeed: 1.2,
  /** Minions of a longer range stand behind the others. */
  frontLineRange: 2.5,
  criticalFactor: 2,
  formationCooldown: 3,
  /** A new formation gives nothing for this long. */
  formingSeconds: 1,
  /** The share that each of the hero's level-ups adds to every minion's HP. */
  hpPerLevel: 0.2,
  /** Each filled slot past `after` adds this share to every minion's attack and HP. */
  numbers: { after: 9, might: 0.3 },
  /** That a fallen minion leaves a corpse. */
  corpseChance: 0.5,
  /** The share of a boss's marked attack that minions take. */
  fromBossGround: 0.5,
  /** The share that a refined tier 2 minion adds to its attack and HP. */
  refinedMight: 0.15,
  /** The share of a minion's corpses that dismissing it gives back, rounded down. */
  refund: 0.5,
  /** A marching minion strikes those within `reach` of its body every `seconds`. */
  trample: { reach: 0.4, seconds: 0.5, knockback: 0.2 },
  /** Thralls fill no slot, and crumble after a time. */
  thralls: { most: 10, seconds: 12, minion: "skeletonWarrior" as MinionId },
};

export const POISON = { seconds: 3 };

/** How far the level-up cards' effects reach. */
export const REACHES = { pyre: 3.5, eruption: 2.5, cleave: 1.2, warHorn: 2.5, knockback: 1 };

/**
 * After `picks` cards of one category, a level offers two of its capstones; passed over, they return after `again` more.
 * A run holds `most`, each of another category.
 */
export const PATHS = { picks: 5, again: 2, most: 2 };

export const EXPLODE = {
  cooldown: 8,
  /** A press no longer than this is a tap, which spends every corpse. */
  tapSeconds: 0.2,
  chargePerSecond: 0.5,
  chargingSpeed: 0.7,
  damagePerCorpse: 25,
  radius: 3,
  radiusPerCorpse: 0.3,
  /** Full damage up to `core`, `atMiddle` of it at `middle`, and `atRim` at the rim. */
  falloff: { core: 1, middle: 2, atMiddle: 0.7, atRim: 0.4 },
  burst: { damage: 15, radius: 2 },
  againstBosses: 0.7,
};

/** What enemies leave. Each kind lies for `seconds`, and flies to the hero at `speed` from within `range`. */
export const PICKUPS = {
  corpse: { seconds: 5, range: 1.5, speed: 10 },
  orb: { seconds: 15, range: 2, speed: 15 },
  heart: { seconds: 8, range: 1.5, speed: 10 },
};

export const DROPS = {
  /** A pickup blinks for this long before it goes. */
  blinkSeconds: 1.5,
  xp: { common: 3, elite: 15, boss: 50 },
  xpPerWave: 0.2,
  /** For each enemy that a minion kills. */
  heartChance: 0.1,
  heartHp: 15,
};

/** Leaving level n costs `base + linear × n + square × n²` XP, rounded down. */
export const LEVEL_COST = { base: 50, linear: 25, square: 5.5 };

export const COINS = { perSecond: 0.5, perKill: 0.1, perBoss: 10 };

export const BOSSES = {
  /** A boss cannot be hurt while it changes phase. */
  phaseChangeSeconds: 1.5,
  /** However hard it is hit, a boss holds each phase but the last for this long, from its first wound in it. */
  shortestPhaseSeconds: 6,
  /** The pause after any attack, in which a boss only walks. */
  breathSeconds: 0.8,
  /** A fallen body of a band is spent from within `radius`, and leaves `corpses`. */
  remains: { radius: 1.5, corpses: 3 },
  enrageSeconds: 120,
  /** For every enemy of the wave, so that no fight with a boss lasts for ever. */
  enraged: { speed: 1.3, power: 1.5, haste: 1.5 },
};
