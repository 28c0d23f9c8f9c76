import { BOSS_GOODS } from "./bosses";
import { CORPSE_GOODS } from "./corpses";
import { EVENT_GOODS } from "./events";
import { LEGION_GOODS } from "./legion";
import { PLAGUE_GOODS } from "./plague";
import type { GoodDef } from "./types";

/** Grave goods: lasting changes to the rules, which a death does not take. */
export const GOODS: Record<string, GoodDef> = {
  ...LEGION_GOODS,
  ...CORPSE_GOODS,
  ...PLAGUE_GOODS,
  ...EVENT_GOODS,
  ...BOSS_GOODS,
};

export const GOODS_RULES = {
  /** How many an offer holds. */
  offered: 2,
  /** In Survival, from the fall of a boss or the last captain to the offer. */
  offerSeconds: 1.5,
  shieldSeconds: 4,
  cloudSeconds: 4,
  /** For an arena effect that names no radius. */
  radius: 3,
  /** How far each minion strikes in a `rally`. */
  rallyRadius: 2,
};
