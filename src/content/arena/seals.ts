import type { ArenaMoment } from "../goods/types";

/** Sealed orders: cards that an ambush's actions also play. */
export const SEALS = {
  drawn: 5,
  /** The least seconds between two plays of one seal. */
  cooldown: 6,
  damageFactor: 3,
  /** Of a card's damage, and of its cloud. */
  radius: 4,
  shieldFactor: 2,
  shieldSeconds: 20,
};

export type SealAction = "summon" | "explode" | "formation";

/** The moment that plays each seal. */
export const SEAL_MOMENTS: Record<SealAction, ArenaMoment> = {
  summon: "summoned",
  explode: "exploded",
  formation: "formation",
};

/** The pause's panel, which grows to hold the hand. */
export const GATE_LAYOUT = {
  plain: { width: 960, height: 740, headingY: 295, noteY: -170 },
  sealing: { width: 1640, height: 1040, headingY: 462, noteY: -370 },
};
