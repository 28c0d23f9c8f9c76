import type { AttackId } from "../content/arena/attacks";
import type { ArenaFoeId } from "../content/arena/foes";
import type { Ending } from "../content/arena/messages";
import type { UpgradeId } from "../content/arena/upgrades";
import type { MinionId } from "../content/bestiary";
import type { Dealer } from "./actors";

/** The attack's name is `ATTACKS[attack].name`. */
export interface Killer {
  foe: ArenaFoeId;
  attack: AttackId;
}

export interface ArenaOutcome {
  ending: Ending;
  /** The last wave was beaten, whatever ended the endless ones after it. */
  won: boolean;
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
  /** The minions that filled a slot at the end, the strongest first, and the corpses held. */
  legion: MinionId[];
  corpses: number;
  killer?: Killer;
  /** Whole HP taken from enemies, by who took it. */
  damage: Partial<Record<Dealer, number>>;
  /** The ranks of the level-up cards taken. */
  upgrades: Partial<Record<UpgradeId, number>>;
}
