// Enemies share one blank `Extra`, and each gets its own with its first change.
import type { Extra, Foe } from "../actors";
import { NEVER } from "../time";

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
