// The shapes of EVENTS. docs/extending.md explains them to a creator.
import type { Text } from "../../../core/text";
import type { ArtId } from "../../art";
import type { MinionId } from "../../bestiary";
import type { Build } from "../../combat/types";
import type { Loot } from "../rewards";

/** Which cards of the deck count. */
export type CardKind =
  "any" | "attack" | "skill" | "power" | "curse" | "starter" | "rare" | "upgraded" | "raising" | Build;

/** Counts that the run keeps. */
export type Tally = "deaths" | "kills" | "bosses" | "rests" | "cardsRemoved" | "questsDone";

/** What the hero must have or have done. An option that lacks it is shown shut, with the reason. */
export type Need =
  | { kind: "cards"; of: CardKind; least: number }
  | { kind: "past"; of: Tally; least: number }
  /** Having taken the option that leaves this `mark`. */
  | { kind: "mark"; id: string };

export type EventBattle = "fight" | "elite" | "ambush";

/** A negative amount is a price: an option is shut to a hero who cannot pay it. */
export type Outcome =
  | { kind: "gold"; perLevel: number }
  /** Of max HP. It never kills. */
  | { kind: "hp"; percent: number }
  | { kind: "maxHp" | "mp"; amount: number }
  /** That card joins the deck, or that passive the bag. */
  | { kind: "card" | "passive"; id: string }
  /** The hero picks one of these on leaving. */
  | { kind: "loot"; loot: Loot[] }
  /** The hero picks the card. A transformed one becomes a random uncommon card. */
  | { kind: "remove" | "upgrade" | "copy" | "transform"; of: CardKind }
  /** The hero picks two raising cards, which become one that raises both. */
  | { kind: "stitch" }
  /** Upgrades so many cards at random. */
  | { kind: "hone"; of: CardKind; count: number }
  /** Removes every curse. */
  | { kind: "absolve" }
  /** Takes the oldest potion. */
  | { kind: "spill" }
  /** For the next card fight. */
  | { kind: "corpses"; amount: number }
  | { kind: "follower"; id: MinionId }
  /** This act's boss starts with so much of its HP gone. */
  | { kind: "woundBoss"; percent: number }
  /** One of the creator's OWN_EFFECTS. */
  | { kind: "own"; id: string; amount: number }
  /** It begins on leaving, and must be won before any loot is taken. */
  | { kind: "battle"; battle: EventBattle };

export interface Risk {
  percent: number;
  /** They follow the option's own. */
  outcomes: Outcome[];
  /** Told instead of the option's. The event ends with it. */
  result: Text;
}

export interface EventOption {
  label: Text;
  result: Text;
  outcomes: Outcome[];
  needs?: Need;
  risk?: Risk;
  /** A name by which a later event can ask whether it was taken. */
  mark?: string;
  /** It is offered at this stage of the event; at the first, 0, when left out. */
  stage?: number;
  /** The event goes on at this stage. It ends when left out. */
  next?: number;
}

export interface EventDef {
  name: Text;
  story: Text;
  icon: ArtId;
  /** In any act when left out. */
  acts?: number[];
  /** At most three a stage. Walking on is always possible besides. */
  options: EventOption[];
}
