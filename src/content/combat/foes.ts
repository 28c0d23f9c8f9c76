import { BOSS_FOES } from "./foes-boss";
import { CHURCHYARD_FOES } from "./foes-churchyard";
import { CITADEL_FOES } from "./foes-citadel";
import { COMMON_FOES } from "./foes-common";
import { ELITE_FOES } from "./foes-elite";
import { RESTLESS_FOES } from "./foes-restless";
import { ROAD_FOES } from "./foes-road";
import type { FoeDef } from "./types";

/** By the ids of FOE_NAMES. An enemy that only the arena has needs no row. */
export const FOES: Record<string, FoeDef> = {
  ...COMMON_FOES,
  ...ELITE_FOES,
  ...BOSS_FOES,
  ...CHURCHYARD_FOES,
  ...ROAD_FOES,
  ...CITADEL_FOES,
  ...RESTLESS_FOES,
};
