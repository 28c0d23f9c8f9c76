import type { MinionId } from "./bestiary";

/** How a minion's blow reaches its victims in the arena. */
export type MinionStrike =
  /** The target alone. */
  | { kind: "blow" }
  /** Every enemy in range and within an arc of `degrees` that faces the target. */
  | { kind: "sweep"; degrees: number; knockback: number }
  /** A projectile that passes through `pierce` enemies; with `leads`, it is aimed at where the target will be. */
  | { kind: "shot"; look: "boneArrow" | "spiritBolt"; speed: number; pierce: number; leads: boolean };

export interface MinionStats {
  /** The place in menus, and the order in which "new minion" unlocks the summonable ones. */
  order: number;
  tier: 1 | 2 | 3;
  slots: number;
  hp: number;
  attack: number;
  /** Seconds between attacks. */
  every: number;
  speed: number;
  range: number;
  radius: number;
  /** The price of a summon. 0 marks a minion that only Refine makes. */
  corpses: number;
  strike: MinionStrike;
  /** Damage a second to every enemy within `radius`. */
  aura?: { radius: number; perSecond: number };
  /** HP a second to every other minion within `radius`. */
  heals?: { radius: number; perSecond: number };
  /** Passes over obstacles. */
  flies?: boolean;
  /** Corpses left on death. */
  leaves?: number;
}

const PIERCES_ALL = 9999;

export const MINIONS: Record<MinionId, MinionStats> = {
  skeletonWarrior: {
    order: 1,
    tier: 1,
    slots: 1,
    hp: 30,
    attack: 12,
    every: 1,
    speed: 4.5,
    range: 1.5,
    radius: 0.4,
    corpses: 1,
    strike: { kind: "blow" },
  },
  zombie: {
    order: 2,
    tier: 1,
    slots: 1,
    hp: 60,
    attack: 6,
    every: 1.5,
    speed: 3,
    range: 1.2,
    radius: 0.4,
    corpses: 1,
    strike: { kind: "blow" },
  },
  skeletonArcher: {
    order: 3,
    tier: 1,
    slots: 1,
    hp: 20,
    attack: 8,
    every: 1.2,
    speed: 4,
    range: 7,
    radius: 0.4,
    corpses: 2,
    strike: { kind: "shot", look: "boneArrow", speed: 10, pierce: 0, leads: true },
  },
  graveKnight: {
    order: 4,
    tier: 2,
    slots: 1,
    hp: 100,
    attack: 18,
    every: 1.2,
    speed: 5,
    range: 1.8,
    radius: 0.45,
    corpses: 3,
    strike: { kind: "blow" },
  },
  wraith: {
    order: 5,
    tier: 2,
    slots: 1,
    hp: 40,
    attack: 25,
    every: 2,
    speed: 5.5,
    range: 8,
    radius: 0.4,
    corpses: 4,
    strike: { kind: "shot", look: "spiritBolt", speed: 8, pierce: PIERCES_ALL, leads: false },
  },
  boneGolem: {
    order: 6,
    tier: 2,
    slots: 1,
    hp: 180,
    attack: 10,
    every: 2.5,
    speed: 2,
    range: 2,
    radius: 0.6,
    corpses: 5,
    strike: { kind: "sweep", degrees: 360, knockback: 0.8 },
  },
  deathKnight: {
    order: 7,
    tier: 3,
    slots: 2,
    hp: 280,
    attack: 44,
    every: 1,
    speed: 5,
    range: 1.8,
    radius: 0.55,
    corpses: 0,
    strike: { kind: "blow" },
    aura: { radius: 3, perSecond: 3 },
  },
  boneDragon: {
    order: 8,
    tier: 3,
    slots: 2,
    hp: 300,
    attack: 64,
    every: 2,
    speed: 6,
    range: 5,
    radius: 0.7,
    corpses: 0,
    strike: { kind: "sweep", degrees: 60, knockback: 0 },
    flies: true,
  },
  lich: {
    order: 9,
    tier: 3,
    slots: 2,
    hp: 160,
    attack: 44,
    every: 1.4,
    speed: 4,
    range: 8,
    radius: 0.45,
    corpses: 0,
    strike: { kind: "shot", look: "spiritBolt", speed: 10, pierce: PIERCES_ALL, leads: true },
    heals: { radius: 5, perSecond: 5 },
    leaves: 3,
  },
};
