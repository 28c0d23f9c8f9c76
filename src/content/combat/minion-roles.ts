import type { MinionId } from "../bestiary";
import type { MinionRole } from "./types";

export const MINION_ROLES: Record<MinionId, MinionRole> = {
  skeletonWarrior: { aim: "front" },
  zombie: { aim: "front", after: [{ kind: "status", id: "poison", amount: 1 }] },
  skeletonArcher: { aim: "weakest" },
  graveKnight: { aim: "front", risesAs: "risenChampion" },
  wraith: { aim: "all", risesAs: "risenChampion" },
  boneGolem: { aim: "all", risesAs: "risenChampion" },
  deathKnight: { aim: "front", risesAs: "risenChampion", after: [{ kind: "damage", amount: 3, to: "all" }] },
  boneDragon: { aim: "all", risesAs: "risenChampion" },
  lich: {
    aim: "weakest",
    risesAs: "risenChampion",
    after: [{ kind: "fortify", amount: 2 }],
    onDeath: [{ kind: "corpses", amount: 3 }],
  },
};
