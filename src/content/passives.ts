import { idsOf } from "../core/records";
import type { Text } from "../core/text";
import type { ArtId } from "./art";
import { GOODS } from "./goods/index";
import type { Powers } from "./goods/types";
import { BAG_LIMITS, SOUL_WARD, WARDS, type WardId } from "./run/bag";
import { WARD_ICONS } from "./run/looks";
import { PRICES_PER_LEVEL } from "./run/shops";

/** Something that the hero carries and a death does not take. The rules know it only by its triggers. */
export interface PassiveDef extends Powers {
  name: Text;
  /** `{percent?}` is the chance of its first trigger in `inRuns`. Without it, the words are made from the rules. */
  text?: Text;
  icon: ArtId;
  pricePerLevel: number;
  /** How many copies the hero can hold. */
  most: number;
  inHardcore: boolean;
  /** In a card fight it is this status: the hero starts with it, and ends up with the passive if it is still there. */
  asStatus?: string;
}

/** The three wards have their words, pictures and prices in tables of their own. */
function ward(id: WardId): Omit<PassiveDef, "most"> {
  return { ...WARDS[id], icon: WARD_ICONS[id], pricePerLevel: PRICES_PER_LEVEL.ward[id] };
}

export const PASSIVES: Record<string, PassiveDef> = {
  charm: {
    ...ward("charm"),
    most: BAG_LIMITS.charms,
    inRuns: [{ on: "heroDied", spends: true, effects: [{ kind: "keepGear", amount: 1 }] }],
  },
  soulWard: {
    ...ward("soulWard"),
    most: 1,
    inRuns: [{ on: "heroDied", percent: SOUL_WARD.percent, effects: [{ kind: "keepGear", amount: 1 }] }],
  },
  undying: {
    ...ward("undying"),
    most: 1,
    asStatus: "undying",
    inArena: [{ on: "lethalHit", spends: true, effects: [{ kind: "survive", amount: 1 }] }],
  },
};

for (const id of idsOf(GOODS)) {
  const { name, look, inFights, laws, inArena, perks, inRuns } = GOODS[id];
  PASSIVES[id] ??= {
    name,
    icon: look.art,
    inFights,
    laws,
    inArena,
    perks,
    inRuns,
    pricePerLevel: PRICES_PER_LEVEL.ward.undying,
    most: 1,
    inHardcore: true,
  };
}
