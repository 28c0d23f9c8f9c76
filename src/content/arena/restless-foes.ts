import type { FoeStats } from "./foe-kinds";

const CALLED = { rank: "common", radius: 0.4, corpses: 1, wave: 1, weight: 0 } as const;
const GREAT = { rank: "common", radius: 0.5, corpses: 2, wave: 1, weight: 0 } as const;

/** Part of the arena's FOES: a dead Hardcore hero, and the minions of its deck. */
export const ARENA_RESTLESS = {
  restless: {
    rank: "elite",
    hp: 450,
    attack: 16,
    speed: 3.5,
    radius: 0.5,
    corpses: 6,
    wave: 1,
    weight: 0,
    touch: "shove",
    keeps: { nearest: 3, farthest: 5 },
  },
  restlessWarrior: { ...CALLED, hp: 30, attack: 8, speed: 4.5, touch: "slash" },
  restlessZombie: { ...CALLED, hp: 60, attack: 6, speed: 3, touch: "bite" },
  restlessArcher: {
    ...CALLED,
    hp: 20,
    attack: 8,
    speed: 3.5,
    touch: "shove",
    attacks: ["arrow"],
    keeps: { nearest: 5, farthest: 7 },
  },
  restlessKnight: { ...GREAT, hp: 70, attack: 12, speed: 4, touch: "slash" },
  restlessWraith: {
    ...CALLED,
    hp: 35,
    attack: 12,
    speed: 4,
    touch: "claw",
    attacks: ["arrow"],
    keeps: { nearest: 5, farthest: 7 },
  },
  restlessGolem: { ...GREAT, hp: 110, attack: 10, speed: 2, touch: "shove", attacks: ["quake"] },
  restlessCaptain: { ...GREAT, hp: 90, attack: 14, speed: 4, touch: "slash", attacks: ["lance"] },
  restlessDragon: { ...GREAT, hp: 100, attack: 14, speed: 4.5, touch: "claw", attacks: ["pounce"] },
  restlessLich: {
    ...GREAT,
    hp: 60,
    attack: 10,
    speed: 3,
    touch: "shove",
    attacks: ["mend", "blast"],
    keeps: { nearest: 5, farthest: 7 },
  },
} satisfies Record<string, FoeStats>;
