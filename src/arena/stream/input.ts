import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import { idsOf } from "../../core/records";
import { HEADINGS, headingOf } from "../world/heading";

/**
 * `summon` and `refine` take a minion's number as their choice, `pick` a card's place from 0, and `dismiss` a minion's
 * `slot`. `dropCharge` lets go of Explode without a blast.
 */
export type Order = "none" | "summon" | "repeat" | "refine" | "formation" | "dropCharge" | InstantOrder;

/** These take no tick. `goOn` enters the endless waves, and `seal` takes a `sealChoice`. */
export type InstantOrder = "pick" | "reroll" | "dismiss" | "goOn" | "quit" | "seal";

export function isInstant(order: Order): order is InstantOrder {
  return (
    order === "pick" ||
    order === "reroll" ||
    order === "dismiss" ||
    order === "goOn" ||
    order === "quit" ||
    order === "seal"
  );
}

/** All that the player does in one tick. */
export interface ArenaInput {
  /** From `moveOf`. */
  move: number;
  /** From `headingOf`. */
  aim: number;
  /** Aims at the nearest enemy instead, and attacks only when one is in range. */
  autoAim: boolean;
  attack: boolean;
  /** Held; the explosion comes on release. */
  explode: boolean;
  order: Order;
  choice: number;
}

export const STANDING = 0;

/** A move is `STANDING`, or one of this many directions, from 1. */
export const MOVES = 32;
const HEADINGS_PER_MOVE = 8;

export function createInput(): ArenaInput {
  return { move: STANDING, aim: 0, autoAim: false, attack: false, explode: false, order: "none", choice: 0 };
}

/** Keys or a stick as a move. Only the direction counts, so a diagonal is no faster. */
export function moveOf(x: number, y: number): number {
  if (x === 0 && y === 0) return STANDING;
  return 1 + (Math.floor(headingOf(x, y) / HEADINGS_PER_MOVE + 0.5) % MOVES);
}

export function headingOfMove(move: number): number {
  return ((move - 1) * HEADINGS_PER_MOVE) % HEADINGS;
}

/** Every minion, in the order of menus. An order's `choice` is a place in this list. */
export function minionsInOrder(): MinionId[] {
  return idsOf(MINIONS).sort((a, b) => MINIONS[a].order - MINIONS[b].order);
}
