import type { CardKey } from "../cards/types";
import type { FightState, Killer } from "../combat/types";
import type { FoeId, MinionId } from "../content/bestiary";
import type { GoodsSetup } from "../content/goods/types";
import type { EventBattle, Outcome } from "../content/run/events/types";
import type { HasDueEffects } from "../content/own-effects";
import type { Slot } from "../content/run/gear";
import type { WeaponId } from "../content/arena/weapons";
import type { BattleKind, Loot } from "../content/run/rewards";
import type { ShopKind } from "../content/run/shops";
import type { GearId } from "./gear";
import type { NodeId } from "./map";

/** Lists of 32-bit words. They are independent, so the map on screen tells nothing of the draws. */
export interface RunSeeds {
  map: number[];
  /** Each ambush gets one word made from these, which its client must know. */
  arena: number[];
  /** Besides shuffles it settles everything else that is hidden: foes, loot, stock. */
  deck: number[];
}

export type RunMode = "adventure" | "hardcore";

/** Where a run of either mode came from. The server keeps it, and no rule reads it. */
export interface Origin {
  /** As a player would type it. */
  seed: string;
  /** Set for Tonight's Grave. */
  day?: number;
  /** Its result may go on the boards. */
  isRanked: boolean;
}

export interface RunSetup {
  mode: RunMode;
  seeds: RunSeeds;
  /** An id of LINEAGES; the usual one when left out. */
  lineage?: string;
  /** The level of TOLLS; none when left out. */
  toll?: number;
  goods?: GoodsSetup;
  /** The Survival legion that waits as an elite, the strongest first. Empty for the stock one; left out, none waits. */
  restless?: MinionId[];
}

export type Phase =
  | "weapon"
  | "map"
  | "shop"
  | "fight"
  | "ambush"
  | "reward"
  | "rest"
  | "quest"
  | "event"
  | "dead"
  | "receipt"
  | "over";

export type Prize =
  { kind: "gold" | "maxHp"; amount: number } | { kind: "card" | "gear" | "potion" | "passive"; id: string };

/** The hero may take one of its prizes. A taken choice keeps its place, so a double click takes nothing else. */
export interface Choice {
  prizes: Prize[];
  taken: boolean;
  /** Which prize was taken. Saves from before it was kept have none. */
  pick?: number;
}

export interface Reward {
  /** `gold` and `xp` are already paid. */
  gold: number;
  xp: number;
  levelsGained: number;
  /** The quest that this node completed; its choice comes last. */
  quest?: string;
  /** The card that a Toll has put in the deck. */
  curse?: CardKey;
  choices: Choice[];
}

export interface Bag {
  gear: GearId[];
  potions: string[];
}

export type Worn = Partial<Record<Slot, GearId>>;

export interface ActiveQuest {
  id: string;
  progress: number;
  startFloor: number;
}

export type RevivalPlace = "bossEntrance" | "questStart" | "town";

/** A sale that can still be undone. */
export interface Sale {
  gear: GearId;
  wasWorn: boolean;
}

/** The shop that the hero may go back to until entering a new node. Its stock follows from the seed. */
export interface ShopVisit {
  kind: ShopKind;
  floor: number;
  /** Where it is a revival place, and so offers the recovery fight. */
  place?: RevivalPlace;
  /** Indexes into the stock. */
  sold: number[];
  cardRemoved: boolean;
  /** The newest last. */
  sales?: Sale[];
  /** The gold that its Reckoning pays, until that is won. */
  reckoning?: number;
  /** What the revival bought here, which a refit takes back. */
  bought?: GearId[];
  offersRefit?: boolean;
}

/** The attack is an id in the tables of that kind of battle. */
export interface Cause extends Killer {
  battle: "fight" | "ambush";
}

export interface KeptGear {
  gear: GearId;
  /** The id of a passive. */
  by: string;
}

export interface Death {
  cause: Cause;
  /** The dearest first. */
  lost: GearId[];
  kept: KeptGear[];
  place: RevivalPlace;
  floor: number;
  /** What the Reckoning in which the hero died would have paid. */
  owed?: number;
}

export interface WoundedFoe {
  id: FoeId;
  hp: number;
  maxHp: number;
}

/** What the next try will meet at the place that killed the hero. */
export interface Wounds {
  tries: number;
  foes: WoundedFoe[];
  /** For an ambush: how long it will last. */
  seconds?: number;
}

/** What joins the hero in the next card fight. */
export interface Retinue {
  corpses: number;
  minions: MinionId[];
  /** Those who come wounded from the last one. They stand in front. */
  veterans?: { id: MinionId; wounds: number }[];
}

/** What an outcome of an event came to. */
export interface Change {
  kind: Outcome["kind"];
  amount?: number;
  /** A passive, a potion, a minion or a kind of battle. */
  id?: string;
  lost?: CardKey[];
  gained?: CardKey[];
  loot?: Loot[];
}

export interface EventVisit {
  id: string;
  /** Absent once the event is over. */
  stage?: number;
  last?: { option: number; wasUnlucky: boolean; changes: Change[] };
  /** Offered when the node is cleared. */
  spoils: Choice[];
  battle?: EventBattle;
}

export interface Receipt {
  /** False when the player asked for the purchase. */
  revived: boolean;
  fromBag: GearId[];
  purchased: GearId[];
  totalCost: number;
  remainingGold: number;
  /** For a refit: what the shop paid for the pieces that it took back. */
  refunded?: number;
}

export interface Ending {
  outcome: "victory" | "death" | "abandoned";
  /** Necro coins; only Hardcore pays them. */
  coins: number;
  cause?: Cause;
}

export interface RunRecord {
  floors: number;
  bosses: number;
  kills: number;
  deaths: number;
  cardsRemoved: number;
  questsDone: string[];
  rests?: number;
  /** Ids of EVENTS, in the order met. */
  events?: string[];
  /** Of the events' options that were taken. */
  marks?: string[];
  firstKiller?: FoeId;
  /** In Hardcore, by id: the plays of each card that can be sealed. The server keeps it, and no rule reads it. */
  plays?: Record<string, number>;
  /** Time played. The server keeps it, and no rule reads it. */
  seconds?: number;
}

/** Plain data with no shared references, so it can be saved after any command. */
export interface RunState extends RunSetup, HasDueEffects {
  origin?: Origin;
  phase: Phase;
  /** What the hero wields in ambushes; picked in the first phase. */
  weapon: WeaponId;
  /** From 1. */
  act: number;
  /** The nodes entered in this act, one for each floor, from the town. */
  path: NodeId[];
  /** Whether the path's last node has been cleared; all the others have. */
  cleared: boolean;
  /** Where on the path the hero stands: short of its end only on the way back from a revival. */
  floor: number;
  hp: number;
  /** Above the maximum while a ring is off, so that putting it back on costs nothing. Read it with `usableMp`. */
  mp: number;
  /** Max HP won as prizes, less any bargained away. */
  bonusHp: number;
  xp: number;
  gold: number;
  deck: CardKey[];
  worn: Worn;
  bag: Bag;
  /** Ids of PASSIVES, once for each copy. */
  passives: string[];
  rareOffset: number;
  /** How many one-off random streams have been drawn. */
  rolls: number;
  record: RunRecord;
  /** Absent while the act's map is of the first edition. */
  hasWayside?: boolean;
  wounds?: Wounds;
  retinue?: Retinue;
  /** Of its max HP, which events have taken from this act's boss. */
  bossWoundPercent?: number;
  /** From entering an event's node until it is cleared. */
  event?: EventVisit;
  quest?: ActiveQuest;
  shop?: ShopVisit;
  /** In the phases `fight` and `ambush`. */
  battle?: BattleKind;
  // Each of the rest is present only in its own phase.
  fight?: FightState;
  reward?: Reward;
  death?: Death;
  receipt?: Receipt;
  ending?: Ending;
}
