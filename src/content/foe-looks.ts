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
};
