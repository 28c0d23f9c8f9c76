import type { Text } from "../../core/text";
import type { FoeId } from "../bestiary";

export type HazardShape = "circle" | "sector" | "lane";
export type HazardLook = "steel" | "holy" | "fire" | "arcane" | "plague";
export type HostileLook = "arrow" | "arcaneBolt" | "blade";

/** A blow on contact. */
export interface Touch {
  kind: "touch";
  name: Text;
}

interface Special {
  name: Text;
  /** Seconds from one use to the next. */
  cooldown: number;
  /** Seconds from the signal to the blow. */
  warning: number;
  /** Used only on a hero this near. */
  within: number;
  /** The id of an attack that follows at once. */
  then?: string;
}

interface Area extends Special {
  look: HazardLook;
  /** Times the enemy's attack. */
  power: number;
  /** Seconds for which the ground hurts. */
  lasts: number;
  /** For minions; the hero is never knocked back. */
  knockback: number;
  /** Minions take this many times the damage. */
  againstMinions?: number;
}

/** Marked ground around the enemy itself, which stands still until the blow is over. */
export interface Swing extends Area {
  kind: "swing";
  shape: HazardShape;
  /** The radius, or a lane's length. */
  reach: number;
  /** A sector's angle in degrees, or a lane's width. */
  breadth: number;
  /** Seconds between repeated blows; without it, each victim is hit once. */
  pulse?: number;
  /** The enemy is gone after the blow, and leaves nothing. */
  spends?: boolean;
}

/** Marked circles: one on the hero, and `count - 1` more in a row across the line of sight or scattered. */
export interface Blast extends Area {
  kind: "blast";
  radius: number;
  count: number;
  pattern: "row" | "scatter";
  spread: number;
  pulse?: number;
  /** The caster arrives in the first circle as it goes off. */
  teleports?: boolean;
}

/** A run down a marked lane at `speed` times the enemy's own. */
export interface Dash extends Area {
  kind: "dash";
  speed: number;
  seconds: number;
}

/** Projectiles fanned over `degrees`; they turn towards the hero at `turnDegrees` a second. */
export interface Volley extends Special {
  kind: "volley";
  look: HostileLook;
  power: number;
  count: number;
  degrees: number;
  speed: number;
  range: number;
  radius: number;
  turnDegrees: number;
}

/** Calls helpers with `hp` times their usual HP, once the last ones are dead. With `wards`, they shield the caller. */
export interface Call extends Special {
  kind: "call";
  foes: FoeId[];
  hp: number;
  wards: boolean;
}

/** The enemy takes `taken` of all damage for `seconds`. */
export interface Guard extends Special {
  kind: "guard";
  seconds: number;
  taken: number;
}

/** The enemy fades for `seconds`, or until it strikes or is hurt: minions neither see nor block it. */
export interface Fade extends Special {
  kind: "fade";
  seconds: number;
}

/** Others within `radius`, but no boss, regain `heals` of their HP and take `taken` of all damage for `seconds`. */
export interface Aid extends Special {
  kind: "aid";
  radius: number;
  heals: number;
  taken: number;
  seconds: number;
}

/**
 * Takes up to `most` corpses from the ground within `radius`, and `held` of those from a hero who stands there. Each
 * gives `block`, and `returns` corpses fall for each when the block breaks or the enemy dies.
 */
export interface Rob extends Special {
  kind: "rob";
  radius: number;
  most: number;
  held: number;
  block: number;
  returns: number;
}

export type SpecialAttack = Swing | Blast | Dash | Volley | Call | Guard | Fade | Aid | Rob;
export type Attack = Touch | SpecialAttack;
