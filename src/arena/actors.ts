// The things in the arena. Fields that end in `At` or `Until` are ticks. The y axis points up.
import type { HazardLook, HazardShape, HostileLook } from "../content/arena/attack-kinds";
import type { AttackId } from "../content/arena/attacks";
import type { FoeStats } from "../content/arena/foe-kinds";
import type { ArenaFoeId } from "../content/arena/foes";
import type { Landmark } from "../content/arena/grounds";
import type { SoulArrow } from "../content/arena/weapons";
import type { MinionId } from "../content/bestiary";
import type { MinionStats } from "../content/minions";
import type { Point } from "./cues";
import type { Marks } from "./world/marks";
import type { Pooled } from "./world/pool";

/** Who gets the credit for damage to an enemy. */
export type Dealer = MinionId | "weapon" | "explode" | "rite";

/** Draw it between where it was a tick ago and where it is. */
export interface Moving extends Point {
  prevX: number;
  prevY: number;
}

/** A unit vector. */
export interface Directed {
  dirX: number;
  dirY: number;
}

export interface Body extends Moving, Directed {
  radius: number;
  hp: number;
  maxHp: number;
  /** 1 for right, -1 for left. */
  facing: number;
  /** The last hit taken, for a flash. */
  hitAt: number;
  /** The last attack made, for a lunge. */
  struckAt: number;
}

/** A body that can be knocked back, by `shoveX, shoveY` in each of `shoveTicks` more ticks. */
export interface Fighter extends Body, Pooled {
  shoveX: number;
  shoveY: number;
  shoveTicks: number;
}

/** `dirX, dirY` is the way the hero last moved, which formations face. */
export interface Hero extends Body {
  velocityX: number;
  velocityY: number;
  aimX: number;
  aimY: number;
  invulnerableUntil: number;
  attackReadyAt: number;
  /** The staff's swing began at `struckAt`, in this direction. */
  swingX: number;
  swingY: number;
  swingMarks: Marks;
}

/** `dirX, dirY` is the direction of its last attack. */
export interface Minion extends Fighter {
  id: MinionId;
  stats: MinionStats;
  bornAt: number;
  /** Those it fills: none for a thrall or the consort. */
  slots: number;
  /** A factor on its attack and HP, from Refine, age or meals. */
  might: number;
  /** `NEVER`, but for a thrall. */
  crumblesAt: number;
  /** Its place in the formation: ahead of the hero, and to the hero's left. */
  ahead: number;
  aside: number;
  returning: boolean;
  /** An ingredient of the running Refine. */
  refining: boolean;
  target: Foe | undefined;
  targetSerial: number;
  lookAt: number;
  attackReadyAt: number;
  trampleAt: number;
}

/** `windUp` is the time to show a signal; `roar` is a boss changing phase; one on the `march` ignores the hero. */
export type FoeAct = "walk" | "windUp" | "dash" | "recover" | "roar" | "march";

/**
 * `dirX, dirY` is where its shield or its special attack points. It has 32 fields: with one more, Lua doubles the
 * table, and a large horde no longer fits the processor's caches. A new field belongs in `Extra`.
 */
export interface Foe extends Fighter {
  id: ArenaFoeId;
  stats: FoeStats;
  attack: number;
  /** Units a tick. */
  speed: number;
  /** What the crowd moves it by in this tick, until it is `hold` from the hero. */
  pace: number;
  hold: number;
  /** The crowd cannot push it. */
  firm: boolean;
  /** It stood in a crush in the last tick, and waits instead of pressing on. */
  jammed: boolean;
  thinkAt: number;
  touchReadyAt: number;
  act: FoeAct;
  actUntil: number;
  fadedUntil: number;
  /** Change it through `ownExtra`. */
  extra: Readonly<Extra>;
}

/** What most enemies never need. */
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

/** A boss of several bodies. */
export interface Band {
  leader: ArenaFoeId;
  standing: number;
}

/** A fallen body of a band, which rises at `risesAt`. */
export interface Remains extends Point {
  id: ArenaFoeId;
  band: Band;
  fellAt: number;
  risesAt: number;
}

export type ShotLook = HostileLook | "soulArrow" | "boneArrow" | "spiritBolt";

export interface Shot extends Moving, Directed, Pooled {
  look: ShotLook;
  bornAt: number;
  radius: number;
  /** Units a tick. */
  speed: number;
  rangeLeft: number;
  damage: number;
  pierceLeft: number;
  marks: Marks;
  /** Set on an enemy's shot, with `attack`. */
  foe: ArenaFoeId | undefined;
  attack: AttackId;
  dealer: Dealer;
  shatter: SoulArrow["shatter"];
  shooter: Minion | undefined;
  shooterSerial: number;
  /** The prey of a shot that homes. */
  target: Foe | undefined;
  targetSerial: number;
  /** Degrees a tick. */
  turn: number;
  /** Degrees from `aimX, aimY` that it may turn after its prey. */
  mostBend: number;
  aimX: number;
  aimY: number;
}

/**
 * Marked ground: a telegraph from `bornAt`, harmful from `activeAt` until `endsAt`. A circle and a sector have their
 * centre at `x, y`; a lane starts there and runs along `dirX, dirY`.
 */
export interface Hazard extends Point, Directed, Pooled {
  shape: HazardShape;
  look: HazardLook;
  /** The radius, or a lane's length. */
  reach: number;
  /** A sector's angle in degrees, or a lane's width. */
  breadth: number;
  bornAt: number;
  activeAt: number;
  endsAt: number;
  /** A dash's lane turns harmful from its start to its end over this many ticks; otherwise 0. */
  growTicks: number;
  /** Ticks between repeated blows; otherwise 0. */
  pulseTicks: number;
  damage: number;
  againstMinions: number;
  knockback: number;
  attack: AttackId;
  /** The hazard goes when its maker dies. */
  owner: Foe | undefined;
  ownerSerial: number;
  marks: Marks;
}

export type PickupKind = "corpse" | "orb" | "heart";

export interface Pickup extends Moving, Pooled {
  kind: PickupKind;
  amount: number;
  blinksAt: number;
  endsAt: number;
  /** On its way to the hero. */
  drawn: boolean;
}

export interface Obstacle extends Point {
  radius: number;
}

/** The ground's landmark, where it stands. */
export interface Site extends Point {
  landmark: Landmark;
  /** Corpses that lie on an altar. */
  offered: number;
}
