// What most enemies never need. They share one blank record, and each gets its own with its first change.
import type { AttackId } from "../../content/arena/attacks";
import type { Band, Dealer, Foe } from "../actors";
import { NEVER } from "../time";

export interface Extra {
  /** The special attack under way, or the last one; before the first, a plain touch. */
  using: AttackId;
  /** Where that attack is aimed. */
  goalX: number;
  goalY: number;
  readyAt: Partial<Record<AttackId, number>>;
  /** The attack that a Toll has taught it. */
  learned: AttackId | undefined;
  hasHit: boolean;
  /** A place in `stats.phases`. */
  phase: number;
  /** The phase cannot end before this; `NEVER` until the first wound in it. */
  phaseHoldsUntil: number;
  guardUntil: number;
  guardTaken: number;
  /** Who called it, until either falls. */
  master: Foe | undefined;
  /** How many of its helpers live, and whether nothing hurts it until they are dead. */
  helpers: number;
  warded: boolean;
  /** Shared by the bodies of one boss. */
  band: Band | undefined;
  captain: boolean;
  /** Corpses that it is sure to leave, in place of its usual ones. */
  corpses: number | undefined;
  /** Damage that it takes before its HP does, and the corpses that fall when that or the enemy is gone. */
  block: number;
  hoard: number;
  /** Damage a second, until `poisonUntil`. */
  poison: number;
  poisonUntil: number;
  poisonedBy: Dealer;
}

function blank(): Extra {
  return {
    using: "stab",
    goalX: 0,
    goalY: 0,
    readyAt: {},
    learned: undefined,
    hasHit: false,
    phase: 0,
    phaseHoldsUntil: NEVER,
    guardUntil: 0,
    guardTaken: 1,
    master: undefined,
    helpers: 0,
    warded: false,
    band: undefined,
    captain: false,
    corpses: undefined,
    block: 0,
    hoard: 0,
    poison: 0,
    poisonUntil: 0,
    poisonedBy: "rite",
  };
}

export const NO_EXTRA: Readonly<Extra> = blank();

export function ownExtra(foe: Foe): Extra {
  if (foe.extra === NO_EXTRA) foe.extra = blank();
  return foe.extra;
}
