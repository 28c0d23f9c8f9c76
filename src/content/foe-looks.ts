import type { ArtId } from "./art";
import type { FoeId } from "./bestiary";

export interface FoeLook {
  art: ArtId;
  tint: string;
}

/** Enemies that wear another's picture. One that is not listed has the row of ART with its own id. */
export const FOE_LOOKS: Partial<Record<FoeId, FoeLook>> = {
  risenSoldier: { art: "skeletonWarrior", tint: "#f08aa8" },
  risenChampion: { art: "graveKnight", tint: "#f08aa8" },
  restless: { art: "necromancer", tint: "#f08aa8" },
  restlessWarrior: { art: "skeletonWarrior", tint: "#f08aa8" },
  restlessZombie: { art: "zombie", tint: "#f08aa8" },
  restlessArcher: { art: "skeletonArcher", tint: "#f08aa8" },
  restlessKnight: { art: "graveKnight", tint: "#f08aa8" },
  restlessWraith: { art: "wraith", tint: "#f08aa8" },
  restlessGolem: { art: "boneGolem", tint: "#f08aa8" },
  restlessCaptain: { art: "deathKnight", tint: "#f08aa8" },
  restlessDragon: { art: "boneDragon", tint: "#f08aa8" },
  restlessLich: { art: "lich", tint: "#f08aa8" },
};
