import type { ArenaTrigger } from "./types";

/** What each of GEAR_TRIGGERS does in an ambush, which has no cards, energy or turns. */
export const GEAR_IN_AMBUSHES: Record<string, ArenaTrigger> = {
  reaping: {
    on: "foeDied",
    every: 8,
    effects: [
      { kind: "corpses", amount: 1 },
      { kind: "heal", amount: 2 },
    ],
  },
  foresight: {
    on: "waveBegan",
    effects: [
      { kind: "shield", amount: 10 },
      { kind: "corpses", amount: 2 },
    ],
  },
  bastion: { on: "heroHit", once: true, effects: [{ kind: "shield", amount: 24 }] },
  graveTouch: { on: "waveBegan", effects: [{ kind: "corpses", amount: 3 }] },
  headStart: { on: "exploded", once: true, effects: [{ kind: "hasten", amount: 8 }] },
  dread: { on: "heroHit", cooldown: 8, effects: [{ kind: "repel", amount: 3, radius: 4 }] },
  mending: { on: "second", every: 10, effects: [{ kind: "heal", amount: 2 }] },
  plagueEdge: { on: "foeDied", by: "weapon", effects: [{ kind: "infect", amount: 4, radius: 2 }] },
  omniscience: { on: "second", every: 5, effects: [{ kind: "gather", amount: 12 }] },
  aegis: { on: "second", every: 5, effects: [{ kind: "shield", amount: 6 }] },
  boneHarvest: { on: "second", every: 5, effects: [{ kind: "corpses", amount: 1 }] },
  tireless: { on: "second", every: 5, effects: [{ kind: "hasten", amount: 2 }] },
  honorGuard: { on: "waveBegan", effects: [{ kind: "raise", amount: 1, id: "graveKnight" }] },
  soulFeast: {
    on: "foeDied",
    every: 12,
    effects: [
      { kind: "hasten", amount: 2 },
      { kind: "heal", amount: 5 },
    ],
  },
};
