import type { FoeId } from "../bestiary";
import { BOSS_FOES } from "./foes-boss";
import { COMMON_FOES } from "./foes-common";
import { ELITE_FOES } from "./foes-elite";
import type { FoeDef } from "./types";

export const FOES: Record<FoeId, FoeDef> = { ...COMMON_FOES, ...ELITE_FOES, ...BOSS_FOES };
