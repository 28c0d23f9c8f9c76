import type { MinionId } from "../bestiary";
import type { MinionRole } from "./types";

export const MINION_ROLES: Record<MinionId, MinionRole> = {
  skeletonWarrior: { aim: "front" },
  zombie: { aim: "front", after: [{ kind: "status", id: "poison", amount: 1 }] },
  skeletonArcher: { aim: "weakest" },
  graveKnight: { aim: "front" },
  wraith: { aim: "all" },
  boneGolem: { aim: "all" },
  deathKnight: { aim: "front", after: [{ kind: "damage", amount: 3, to: "all" }] },
  boneDragon: { aim: "all" },
  lich: {
    aim: "weakest",
    after: [{ kind: "fortify", amount: 2 }],
    onDeath: [{ kind: "corpses", amount: 3 }],
  },
};
