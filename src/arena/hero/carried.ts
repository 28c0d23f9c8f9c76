import type { CardKey } from "../../cards/types";
import type { SealAction } from "../../content/arena/seals";
import type { GoodSource } from "../../content/goods/types";
import type { Point } from "../cues";

export interface Cloud extends Point {
  radius: number;
  damage: number;
  pulseAt: number;
  pulses: number;
}

export interface Seal {
  card: CardKey;
  /** In the hand that was drawn. */
  place: number;
  readyAt: number;
}

/** How far a trigger is through its pace. */
export interface Pace {
  count: number;
  wave: number;
  readyAt: number;
}

/** An offer of grave goods that is on its way. */
export interface Grave {
  opensAt: number;
  /** Of the first good; the rest are ordinary. */
  source: GoodSource;
  /** The good that is sure to be among them. */
  first?: string;
}

/** The state of grave goods, gear's triggers and sealed cards. */
export interface Carried {
  paces: Record<string, Pace | undefined>;
  shield: number;
  shieldUntil: number;
  clouds: Cloud[];
  seals: Partial<Record<SealAction, Seal>>;
  graves: Grave[];
  /** While there are any, the run stands still. */
  offer: string[];
  /** Every good offered so far. */
  seen: string[];
}

export function createCarried(): Carried {
  return { paces: {}, shield: 0, shieldUntil: 0, clouds: [], seals: {}, graves: [], offer: [], seen: [] };
}
