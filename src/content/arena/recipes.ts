import type { MinionId } from "../bestiary";

export interface Recipe {
  from: MinionId[];
  corpses: number;
  seconds: number;
}

/** Refine's recipes, keyed by the minion that each one makes. */
export const RECIPES: Partial<Record<MinionId, Recipe>> = {
  graveKnight: { from: ["skeletonWarrior", "skeletonWarrior"], corpses: 2, seconds: 1.5 },
  wraith: { from: ["skeletonArcher", "skeletonArcher"], corpses: 3, seconds: 1.5 },
  boneGolem: { from: ["zombie", "zombie", "zombie"], corpses: 3, seconds: 2 },
  deathKnight: { from: ["graveKnight", "wraith"], corpses: 5, seconds: 3 },
  boneDragon: {
    from: ["boneGolem", "skeletonArcher", "skeletonArcher", "skeletonArcher"],
    corpses: 8,
    seconds: 3,
  },
  lich: { from: ["wraith", "wraith"], corpses: 10, seconds: 4 },
};
