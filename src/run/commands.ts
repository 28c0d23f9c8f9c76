import type { CardKey } from "../cards/types";
import type { FightEvent, Move, MoveRefusal } from "../combat/types";
import type { WeaponId } from "../content/arena/weapons";
import type { RunRefusal } from "../content/text/run";
import type { GearId } from "./gear";
import type { NodeId } from "./map";

/** All that a player can do. Indexes count from 0. docs/adventure.md says in which phase each is allowed. */
export type Command =
  | Move
  | { kind: "chooseWeapon"; weapon: WeaponId; lineage?: string; toll?: number }
  | { kind: "travel"; node: NodeId }
  | { kind: "leave" }
  | { kind: "take"; choice: number; index: number }
  | { kind: "heal" }
  | { kind: "upgrade"; card: CardKey }
  | { kind: "acceptQuest"; quest: string }
  | { kind: "decide"; option: number; cards?: CardKey[] }
  | { kind: "buy"; index: number; wear?: boolean }
  | { kind: "sell"; gear: GearId; worn?: boolean }
  | { kind: "undoSale"; gear: GearId }
  | { kind: "removeCard"; card: CardKey }
  | { kind: "autoBuy" }
  | { kind: "recover" }
  | { kind: "refit" }
  | { kind: "equip"; gear: GearId }
  | { kind: "unequip"; gear: GearId }
  | { kind: "discardGear"; gear: GearId }
  | { kind: "discardPotion"; potion: string }
  | { kind: "revive" }
  | { kind: "abandon" };

/** A command as it arrives: nothing about it can be trusted. */
export type Arguments = Readonly<Record<string, unknown>>;

export type Refusal = RunRefusal | MoveRefusal;

/** Turning points that the rest of the game hears of. Each is reported once, by the command that caused it. */
export type Milestone = "battleWon" | "heroDied" | "revived" | "runEnded";

export interface CommandResult {
  /** A refused command has changed nothing. */
  refusal?: Refusal;
  milestones: Milestone[];
  /** What happened in the card fight, for the screen to replay. */
  events: FightEvent[];
}

export function refused(refusal: Refusal): CommandResult {
  return { refusal, milestones: [], events: [] };
}
