import type { CardKey } from "../cards/types";
import type { MetaId } from "../content/arena/meta-upgrades";
import type { Perks } from "../content/arena/perks";
import type { WeaponId } from "../content/arena/weapons";
import type { MinionId } from "../content/bestiary";
import type { GoodsSetup } from "../content/goods/types";
import type { RestlessHero } from "../content/restless";
import type { HeroStats } from "../core/stats";

export type MetaRanks = Partial<Record<MetaId, number>>;

/** Twenty waves, with level-ups and necro coins. */
export interface SurvivalSetup {
  mode: "survival";
  seed: number;
  weapon: WeaponId;
  meta: MetaRanks;
  /** An id of LINEAGES. */
  lineage?: string;
  /** A level of TOLLS, or 0. */
  toll?: number;
  goods?: GoodsSetup;
  /** An id of GROUNDS. Without one the field is bare, as in an ambush. */
  ground?: string;
  /** Without one, ordinary captains lead its wave. */
  restless?: RestlessHero;
  /** A test start: this boss is the one drawn for its wave. */
  boss?: string;
  /** A test start: the run begins at this wave, with the level-ups of the skipped ones waiting. */
  wave?: number;
}

/** One wave of an Adventure, won by outlasting it. It has no level-ups and pays no coins. */
export interface AmbushSetup {
  mode: "ambush";
  seed: number;
  weapon: WeaponId;
  wave: number;
  stats: HeroStats;
  hp: number;
  /** Those that can be summoned; a minion that only Refine makes is ignored. */
  minions: MinionId[];
  /** Ids of PASSIVES. */
  passives: string[];
  /** Ids of GEAR_TRIGGERS. */
  triggers?: string[];
  /** The cards that were drawn for sealing. */
  hand?: CardKey[];
  /** What gear gives beyond the stats. */
  perks?: Partial<Perks>;
  /** An id of LINEAGES. */
  lineage?: string;
  /** Of the usual HP. It is all that an Adventure's Toll changes here. */
  foeHpPercent?: number;
  /** How long it lasts, where earlier tries have shortened it. */
  seconds?: number;
}

/** Plain data, the same on the client and the server. With the inputs, it decides the whole run. */
export type ArenaSetup = SurvivalSetup | AmbushSetup;
