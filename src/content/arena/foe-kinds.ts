import type { Text } from "../../core/text";
import type { FoeId } from "../bestiary";
import type { AttackId } from "./attacks";

export type FoeRank = "common" | "elite" | "boss";

/** A boss's part of the fight. `speed`, `power` and `haste` are factors. */
export interface Phase {
  name: Text;
  /** The share of its HP at which the boss enters the phase. */
  from: number;
  /** The first one that is ready and near enough is used. */
  attacks: AttackId[];
  /** Minions within `radius` keep `attack` of their attack. */
  weakens?: { radius: number; attack: number };
  speed?: number;
  power?: number;
  haste?: number;
}

export interface FoeStats {
  rank: FoeRank;
  hp: number;
  attack: number;
  speed: number;
  radius: number;
  corpses: number;
  /** Only this share of them leave anything, and a kill pays this share of its coins. */
  lootChance?: number;
  /** A boss is a candidate for this wave; the others come from it on. */
  wave: number;
  /** How often it is drawn, against others of its rank. With 0 it comes only when called. */
  weight: number;
  touch: AttackId;
  /** How far beyond its body its touch reaches. */
  reach?: number;
  attacks?: AttackId[];
  /** For a boss; one without them uses `attacks` throughout. */
  phases?: Phase[];
  /** Stays between these distances from the hero. */
  keeps?: { nearest: number; farthest: number };
  /** Takes `taken` of blows and shots from the `degrees` that it faces, and turns at `turnDegrees` a second. */
  shield?: { degrees: number; taken: number; turnDegrees: number };
  /** Goes round to the hero's back, past the legion. */
  flanks?: boolean;
  /** Its first hit, on the hero or a minion, is this many times as hard. */
  firstHit?: number;
  /** Learns the attack that a Toll gives priests. */
  priest?: boolean;
  /**
   * A boss of several bodies. One that falls while another stands rises after `seconds` with `hp` of its HP, unless its
   * remains are gathered or exploded first.
   */
  band?: { with: FoeId[]; seconds: number; hp: number };
  /** Fallen minions rise as its helpers, by tier: the last entry serves the higher ones. */
  raises?: { foes: FoeId[]; most: number };
  /** While it has a helper, that one takes its Poison and this share of its wounds. */
  sheds?: number;
}
