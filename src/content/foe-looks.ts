import type { ArtId } from "./art";
import type { FoeId } from "./bestiary";

export interface FoeLook {
  art: ArtId;
  tint: string;
}

/** Enemies that wear another's picture. One that is not listed has the row of ART with its own id. */
export const FOE_LOOKS: Partial<Record<FoeId, FoeLook>> = {
  peasant: { art: "gravedigger", tint: "#d9c9a3" },
  mourner: { art: "acolyte", tint: "#8f8aa8" },
  crow: { art: "gargoyle", tint: "#5a5670" },
  ratCatcher: { art: "plagueDoctor", tint: "#c9a878" },
  watchman: { art: "bellRinger", tint: "#9fb4d9" },
  titheman: { art: "inquisitor", tint: "#d9c27a" },
  stoneAngel: { art: "gargoyle", tint: "#d8dce6" },
  houndmaster: { art: "witchHunter", tint: "#c98f6b" },
  undertaker: { art: "gravedigger", tint: "#8a7fb5" },
  bellChoir: { art: "bellRinger", tint: "#f0d890" },
  choirTreble: { art: "bellRinger", tint: "#b8e0f0" },
  choirBass: { art: "bellRinger", tint: "#c08878" },
  pilgrim: { art: "swarmer", tint: "#e8dcc0" },
  flagellant: { art: "swarmer", tint: "#d97878" },
  pardoner: { art: "highPriest", tint: "#d9b860" },
  sapper: { art: "torchbearer", tint: "#f0a050" },
  embalmer: { art: "plagueDoctor", tint: "#90c8a8" },
  fencer: { art: "assassin", tint: "#a8c0f0" },
  censor: { art: "inquisitor", tint: "#90a0b0" },
  cremator: { art: "ironGolem", tint: "#f09060" },
  abbess: { art: "exorcist", tint: "#c0b0f0" },
  rival: { art: "necromancer", tint: "#f08aa8" },
  risenSoldier: { art: "skeletonWarrior", tint: "#f08aa8" },
  risenChampion: { art: "graveKnight", tint: "#f08aa8" },
  reliquary: { art: "chest", tint: "#f0e0a0" },
  chronicler: { art: "mage", tint: "#d0c0a0" },
  cherub: { art: "wisp", tint: "#f8d0e0" },
  confessor: { art: "highPriest", tint: "#a090c0" },
  dawnHerald: { art: "standardBearer", tint: "#f8c890" },
  headsman: { art: "halberdier", tint: "#b06060" },
  mirrorKnight: { art: "knight", tint: "#c0f0f8" },
  saint: { art: "highPriest", tint: "#fff0c8" },
  ferryman: { art: "lich", tint: "#80c0c8" },
  drowned: { art: "zombie", tint: "#70a8d0" },
};
