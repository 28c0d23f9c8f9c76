import type { AttackId } from "../content/arena/attacks";
import type { ArenaFoeId } from "../content/arena/foes";
import type { Ending } from "../content/arena/messages";

/** The attack's name is `ATTACKS[attack].name`. */
export interface Killer {
  foe: ArenaFoeId;
  attack: AttackId;
}

export interface ArenaOutcome {
  ending: Ending;
  /** Whole unpaused seconds. */
  seconds: number;
  kills: number;
  /** The largest legion at any one time. */
  mostMinions: number;
  coins: number;
  wave: number;
  level: number;
  bosses: number;
  /** A whole number, 0 only after a death. */
  hp: number;
  /** Those that were not spent. */
  passives: string[];
  killer?: Killer;
}
