import type { FormationId } from "../arena/formations";
import type { CardPool } from "./types";

export const CARD_POOLS: Record<string, CardPool> = {
  raising: { name: { ko: "소환", en: "raising" }, does: "raise" },
  explosion: { name: { ko: "시체", en: "corpse" }, build: "explosion" },
  plague: { name: { ko: "역병", en: "plague" }, build: "plague" },
  attack: { name: { ko: "공격", en: "Attack" }, type: "attack" },
  rare: { name: { ko: "희귀", en: "rare" }, rarity: "rare" },
};

/** In a card fight a formation is the status with its id, at so many stacks. */
export const FORMATION_STACKS: Record<FormationId, number> = { phalanx: 3, charge: 2, circle: 1 };
