import type { ArenaFoeId } from "../content/arena/foes";
import type { FormationEffect, FormationId } from "../content/arena/formations";
import type { Ground } from "../content/arena/grounds";
import type { Boon, Perks } from "../content/arena/perks";
import type { UpgradeCategory } from "../content/arena/upgrade-kinds";
import type { UpgradeId } from "../content/arena/upgrades";
import type { WaveFactors } from "../content/arena/waves";
import type { MinionId } from "../content/bestiary";
import type { SurvivalLineage } from "../content/lineages";
import type { RestlessHero } from "../content/restless";
import type { Random } from "../core/random";
import type { HeroStats } from "../core/stats";
import type { Dealer, Foe, Hazard, Hero, Minion, Pickup, Remains, Shot, Site } from "./actors";
import type { Crowd } from "./foes/crowd";
import type { Cues, Point } from "./cues";
import type { Carried } from "./hero/carried";
import type { Field } from "./world/field";
import type { ArenaOutcome } from "./outcome";
import type { Pool } from "./world/pool";
import type { ArenaSetup } from "./setup";
import type { Terms } from "./terms";

export interface Wave {
  number: number;
  factors: WaveFactors;
  /** What the endless waves multiply HP and attack by, a boss's too; otherwise 1. */
  growth: number;
  /** Who can enter. */
  common: ArenaFoeId[];
  elite: ArenaFoeId[];
  resting: boolean;
  beganAt: number;
  /** The end of the fight or of the rest; `NEVER` while a boss lives. */
  endsAt: number;
  spawnAt: number;
  mobAt: number;
  /** Ids of OMENS: those that come, and the one that pays. */
  omens: string[];
  chosenOmen: string | undefined;
  /** Set in the rest before a wave of captains. */
  captainsFollow: boolean;
  /** The boss has outlived its time: the wave pays no XP and no coins. */
  enraged: boolean;
}

/** Standing in it during a rest picks the next wave's omen. */
export interface OmenCircle extends Point {
  omen: string;
  /** Ticks for which the hero has now stood in it. */
  stood: number;
  chosen: boolean;
}

/** Prizes that wait to be used. */
export interface Favours {
  refines: number;
  rerolls: number;
  thralls: number;
}

/** A dead Hardcore hero on the field. */
export interface Restless {
  foe: Foe;
  hero: RestlessHero;
  played: number;
  playAt: number;
}

export interface Growth {
  level: number;
  /** Towards the next level, which costs `levelCost(level)`. */
  xp: number;
  /** The cards of a level-up. While there are any, the run stands still. */
  offer: UpgradeId[];
  ranks: Partial<Record<UpgradeId, number>>;
  /** Everything that `stats` and `perks` are summed from. */
  boons: Boon[];
  /** By category: the picks after which its capstones are next offered. */
  ripeAt: Partial<Record<UpgradeCategory, number>>;
}

export interface Legion {
  /** Every minion there is, in the order of menus. */
  roster: MinionId[];
  unlocked: Partial<Record<MinionId, boolean>>;
  lastSummoned: MinionId | undefined;
  summonReadyAt: number;
  slotsUsed: number;
  formation: FormationId;
  formationReadyAt: number;
  /** The formation's effect starts at this tick. */
  formedAt: number;
  effect: FormationEffect;
  /** The places in the formation are given out again before minions next move. */
  needsArranging: boolean;
  /** The radius of a ring formation. */
  ring: number;
  /** The Widow's, while he stands, and the corpses he has eaten. */
  consort: Minion | undefined;
  meals: number;
}

export interface Refining {
  result: MinionId;
  corpses: number;
  /** It uses up a free Refine, once it is done. */
  isFree: boolean;
  beganAt: number;
  endsAt: number;
}

export interface Tally {
  kills: number;
  bosses: number;
  mostMinions: number;
  damage: Partial<Record<Dealer, number>>;
  /** The part of the run that earns coins. */
  paidTicks: number;
  paidKills: number;
  paidBosses: number;
}

/** A whole run. Only `stepArena` changes it; screens and bots read it. */
export interface Arena {
  setup: ArenaSetup;
  lineage: SurvivalLineage;
  terms: Terms;
  ground: Ground | undefined;
  /** Unpaused ticks so far. */
  tick: number;
  /** Set once, when the run is over. Further ticks only let the enemies move on behind the death scene. */
  outcome: ArenaOutcome | undefined;
  /** The run as it stood when its last wave was beaten. Nothing that follows takes it back. */
  victory: ArenaOutcome | undefined;
  /** The run stands still until the victor goes on or quits. */
  asksToGoOn: boolean;
  cues: Cues;

  hero: Hero;
  stats: HeroStats;
  perks: Perks;
  corpses: number;
  /** Those still held. */
  passives: string[];
  carried: Carried;
  explodeReadyAt: number;
  /** Ticks for which Explode has been held. */
  explodeHeld: number;
  refining: Refining | undefined;
  legion: Legion;
  growth: Growth;
  wave: Wave;
  circles: OmenCircle[];
  favours: Favours;
  /** The first boss of the next wave that has any. */
  nextBoss: { wave: number; id: ArenaFoeId } | undefined;
  tally: Tally;

  field: Field;
  site: Site | undefined;
  minions: Pool<Minion>;
  foes: Pool<Foe>;
  shots: Pool<Shot>;
  hazards: Pool<Hazard>;
  pickups: Pool<Pickup>;
  /** Every boss body that stands, and the first of them. */
  bosses: Foe[];
  boss: Foe | undefined;
  remains: Remains[];
  /** How many captains live. */
  captains: number;
  restless: Restless | undefined;
  /** No enemy is poisoned after this. */
  poisonUntil: number;

  /** One stream a purpose, so that how a fight goes changes neither the waves nor the cards. */
  random: { spawns: Random; fight: Random; cards: Random; omens: Random };
  crowd: Crowd;
  /** The enemies in the crowd's cell order, from 1. */
  crowded: LuaArray<Foe>;
  /** The answer of the last `findFoesNear`. */
  near: Foe[];
  /** The longest reach of any enemy so far. */
  longestReach: number;
  /** The largest radius that an enemy now on the field can have. */
  widestFoe: number;
}
