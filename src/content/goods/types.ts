// The shapes of GOODS. docs/extending.md explains them to a creator. A good's words are made from these fields.
import type { Text } from "../../core/text";
import type { HeldEffect, HeldTrigger, Paced } from "../../core/triggers";
import type { Perks } from "../arena/perks";
import type { Look } from "../art";
import type { MinionId } from "../bestiary";
import type { Build, Trigger } from "../combat/types";

export type RunMoment = "heroDied";
/** `keepGear` saves so many pieces from a death, the dearest first. */
export type RunEffectKind = "keepGear";
export type RunTrigger = HeldTrigger<RunMoment, HeldEffect<RunEffectKind>>;

export interface FightTrigger extends Trigger, Paced {}

/** The standing rules of a card fight that a good can bend. */
export type Law = "keptCorpses" | "keptMinions" | "sparesOneIn" | "slotCap" | "mightPercent" | "minionHp";

export type ArenaMoment =
  | "lethalHit"
  | "second"
  | "waveBegan"
  | "rest"
  | "foeDied"
  | "minionDied"
  | "eldestDied"
  | "summoned"
  | "refined"
  | "exploded"
  | "formation"
  | "corpseGathered"
  | "heroHit";

export type ArenaEffectKind =
  | "survive"
  | "blast"
  | "cloud"
  | "infect"
  | "execute"
  | "repel"
  | "shield"
  | "heal"
  | "bleed"
  | "corpses"
  | "rot"
  | "drop"
  | "gather"
  | "hasten"
  | "raise"
  | "thrall"
  | "revive"
  | "mend"
  | "wither"
  | "harden"
  | "rally";

/** It happens where its moment did: at the one who died or was summoned, and otherwise at the hero. */
export interface ArenaEffect extends HeldEffect<ArenaEffectKind> {
  radius?: number;
  /** How long a `shield` lasts. */
  seconds?: number;
  id?: MinionId;
}

export interface ArenaTrigger extends HeldTrigger<ArenaMoment, ArenaEffect>, Paced {
  /** The least seconds between two firings. */
  cooldown?: number;
  /** For `foeDied`: whose kills count. */
  by?: MinionId | "minion" | "weapon" | "explode";
}

/** What a passive does, in each place. */
export interface Powers {
  inFights?: FightTrigger[];
  laws?: Partial<Record<Law, number>>;
  inArena?: ArenaTrigger[];
  /** The arena's standing rules, as a level-up card gives them. */
  perks?: Partial<Perks>;
  inRuns?: RunTrigger[];
}

export type GoodSource = "ordinary" | "event" | "boss";

export interface GoodDef extends Powers {
  name: Text;
  look: Look;
  source: GoodSource;
  /** The build that it serves best. */
  build?: Build;
  /** It is outside a profile's pool until bought for so many necro coins. */
  coins?: number;
  /** It is outside the pool until a deed opens it. */
  byDeed?: boolean;
}

/** The goods of one run, as its setup gives them. */
export interface GoodsSetup {
  /** Those that may be offered; all, when left out. */
  pool?: string[];
  /** Those that the hero starts with. */
  held?: string[];
}
