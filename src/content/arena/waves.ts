import type { ArenaFoeId } from "./foes";

export interface WaveFactors {
  /** The wave that the row is for; waves between two rows lie on the line that joins them. */
  from: number;
  hp: number;
  attack: number;
  speed: number;
}

export const WAVES = {
  count: 20,
  seconds: 60,
  restSeconds: 10,
  /** Seconds between spawns; waves between two rows lie on the line that joins them. */
  intervals: [
    { wave: 1, seconds: 2 },
    { wave: 10, seconds: 1 },
    { wave: 20, seconds: 0.5 },
  ],
  /** Every other spawn is one common enemy. */
  packChance: 0.2,
  eliteChance: 0.1,
  pack: { least: 5, most: 8 },
};

export interface Mob {
  /** It enters in the ring alone. */
  foe: ArenaFoeId;
  base: number;
  perWave: number;
  seconds: number;
}

/** A ring of `base + perWave × wave` closes in as a wave without a boss begins, and again every `seconds`. */
export const MOB: Mob = { foe: "peasant", base: 12, perWave: 5, seconds: 12 };

export interface Captains {
  waves: number[];
  count: number;
  /** Drawn from those that have begun to enter, or else the earliest. */
  foes: ArenaFoeId[];
  /** Times their HP and attack. */
  might: number;
  corpses: number;
}

/** Elites that lead a wave without a boss. */
export const CAPTAINS: Captains = {
  waves: [3, 7, 12, 17],
  count: 2,
  foes: ["knight", "mage", "standardBearer", "exorcist", "ironGolem"],
  might: 1.3,
  corpses: 6,
};

/**
 * After the last wave, HP and attack multiply by `growth` with each one, up to `mostGrowth` in all, so that no number
 * overflows. Every `bossEvery`-th has `bosses` bosses, and captains keep their places in each round of waves.
 */
export const ENDLESS = { growth: 1.15, mostGrowth: 1000000, bossEvery: 5, bosses: 2 };

/** Bosses take the HP factor alone. */
export const WAVE_FACTORS: WaveFactors[] = [
  { from: 1, hp: 1, attack: 1, speed: 1 },
  { from: 5, hp: 1.3, attack: 1.2, speed: 1.05 },
  { from: 10, hp: 2.7, attack: 1.5, speed: 1.1 },
  { from: 15, hp: 10, attack: 2.5, speed: 1.15 },
  { from: 20, hp: 18, attack: 3.2, speed: 1.2 },
];
