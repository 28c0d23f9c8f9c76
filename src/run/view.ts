// What the player may know of a run. No seed and no draw order is in it, but for the seed of the ambush under way.
// A view shares lists with its run: encode it, never keep or change it.
import type { AmbushSetup } from "../arena/setup";
import type { CardKey } from "../cards/types";
import type { Follower } from "../combat/types";
import { ENCOUNTERS } from "../content/combat/encounters";
import type { AdventureStats, Slot } from "../content/run/gear";
import { LEVELS } from "../content/run/hero";
import { QUESTS } from "../content/run/quests";
import type { BattleKind, Loot } from "../content/run/rewards";
import type { ShopKind } from "../content/run/shops";
import { copyOf } from "../core/records";
import { ambushSetup } from "./ambush";
import { mapOf, nthEncounter } from "./atlas";
import type { Refusal } from "./commands";
import { isGearLocked, wornWith } from "./equipment";
import { eventViewOf, type EventView } from "./events/view";
import { gearOf, salePriceOf, type GearId } from "./gear";
import { heroStats, statChanges, usableMp, wornGear } from "./hero";
import { levelOf, xpForLevel } from "./levels";
import { consortOf, lineageIdOf } from "./lineages";
import { usableLoot } from "./loot";
import type { MapNode, NodeId } from "./map";
import { grantPrize, priceOfPrize, prizeRefusal } from "./prizes";
import { questsOffered } from "./quests";
import { canRecover, refit } from "./reckoning";
import { salesOf, undoRefusal } from "./selling";
import { buyRefusal, canOutfit, removalPrice, removalRefusal, stockOf } from "./shop";
import type {
  ActiveQuest,
  Death,
  Ending,
  EventVisit,
  Phase,
  Prize,
  Receipt,
  Retinue,
  RevivalPlace,
  Reward,
  RunMode,
  RunRecord,
  RunState,
  ShopVisit,
  Worn,
  Wounds,
} from "./state";
import { restHealing } from "./stops";
import { reachableNodes } from "./travel";

/** What wearing a piece would change, caps included. `gearOf(id)` tells the rest of it. */
export interface Comparison {
  power: number;
  stats: Partial<AdventureStats>;
  /** What it adds to an empty slot: less than its own stats where a cap is reached. */
  gives: Partial<AdventureStats>;
}

export interface OfferView {
  prize: Prize;
  /** In shops. */
  price?: number;
  /** For gear. */
  comparison?: Comparison;
  /** Why it cannot be taken or bought now. */
  refusal?: Refusal;
}

export interface ShopView {
  kind: ShopKind;
  place?: RevivalPlace;
  offers: OfferView[];
  removalPrice: number;
  removalRefusal?: Refusal;
  canAutoBuy: boolean;
  canRecover: boolean;
  /** What the fight here pays, while it is a Reckoning. */
  reckoning?: number;
  /** What `undoSale` can bring back, the newest last. */
  sales: { gear: GearId; price: number; refusal?: Refusal }[];
}

/** The power of all that is worn, before and after, and the gold that would be left. */
export interface RefitView {
  power: number;
  newPower: number;
  goldLeft: number;
}

export interface RewardView extends Omit<Reward, "choices"> {
  choices: { offers: OfferView[]; taken: boolean; pick?: number }[];
}

export interface HeroView {
  hp: number;
  mp: number;
  level: number;
  /** XP into this level, and what the level takes in all: 0 at the top. */
  xp: number;
  xpNeeded: number;
  gold: number;
  stats: AdventureStats;
}

export interface BagView {
  gear: { id: string; comparison: Comparison }[];
  potions: string[];
  /** Ids of PASSIVES, once for each copy. */
  passives: string[];
  locked: boolean;
}

export interface RunView {
  mode: RunMode;
  lineage: string;
  toll: number;
  phase: Phase;
  act: number;
  /** `path[floor]` is where the hero stands; the nodes after it are the way back after a revival. */
  path: NodeId[];
  floor: number;
  /** False while the path's last node is still to be won. */
  cleared: boolean;
  /** What `travel` accepts now. */
  reachable: NodeId[];
  hero: HeroView;
  deck: CardKey[];
  worn: Worn;
  /** Of each worn piece. */
  wornGives: Partial<Record<Slot, Comparison["gives"]>>;
  bag: BagView;
  record: RunRecord;
  quest?: ActiveQuest;
  questReward?: Loot[];
  battle?: BattleKind;
  wounds?: Wounds;
  consort?: Follower;
  retinue?: Retinue;
  bossWoundPercent?: number;
  refit?: RefitView;
  // Each of the rest is present only in its own phase; the shop also lies open under a receipt.
  shop?: ShopView;
  reward?: RewardView;
  restHealing?: number;
  questOffers?: { id: string; reward: Loot[] }[];
  event?: EventView;
  ambush?: AmbushSetup;
  death?: Death;
  receipt?: Receipt;
  ending?: Ending;
}

/** It changes only with the act, so it travels apart from the run's view. */
export interface MapView {
  act: number;
  nodes: MapNode[];
  /** A bestiary id. */
  boss: string;
}

function compare(run: RunState, id: string): Comparison {
  const gear = gearOf(id);
  const worn = run.worn[gear.slot];
  const wearing = heroStats(run, wornWith(run, gear.slot, id));
  return {
    gives: statChanges(heroStats(run, wornWith(run, gear.slot, undefined)), wearing),
    power: gear.power - (worn === undefined ? 0 : gearOf(worn).power),
    stats: statChanges(heroStats(run), wearing),
  };
}

function wornGives(run: RunState): RunView["wornGives"] {
  const dressed = heroStats(run);
  const gives: RunView["wornGives"] = {};
  for (const { slot } of wornGear(run.worn))
    gives[slot] = statChanges(heroStats(run, wornWith(run, slot, undefined)), dressed);
  return gives;
}

/** The prize as it would count: max HP stops at its cap. */
function asReceived(run: RunState, prize: Prize): Prize {
  if (prize.kind !== "maxHp") return prize;
  const after = copyOf(run);
  grantPrize(after, prize);
  return { kind: "maxHp", amount: heroStats(after).maxHp - heroStats(run).maxHp };
}

function offerView(run: RunState, prize: Prize, refusal: Refusal | undefined, price?: number): OfferView {
  return {
    prize: refusal === undefined ? asReceived(run, prize) : prize,
    price,
    refusal,
    comparison: prize.kind === "gear" ? compare(run, prize.id) : undefined,
  };
}

function shopView(run: RunState, visit: ShopVisit): ShopView {
  return {
    kind: visit.kind,
    place: visit.place,
    offers: stockOf(run).map((prize, index) =>
      offerView(run, prize, buyRefusal(run, index, prize), priceOfPrize(run, prize)),
    ),
    removalPrice: removalPrice(run),
    removalRefusal: removalRefusal(run),
    canAutoBuy: canOutfit(run),
    canRecover: canRecover(run),
    reckoning: visit.reckoning,
    sales: salesOf(run).map((sale) => ({
      gear: sale.gear,
      price: salePriceOf(gearOf(sale.gear)),
      refusal: undoRefusal(run, sale),
    })),
  };
}

function wornPower(run: RunState): number {
  return wornGear(run.worn).reduce((sum, gear) => sum + gear.power, 0);
}

function refitView(run: RunState): RefitView | undefined {
  if (run.shop?.offersRefit !== true || (run.phase !== "shop" && run.phase !== "reward")) return undefined;
  const after = copyOf(run);
  refit(after);
  return { power: wornPower(run), newPower: wornPower(after), goldLeft: after.gold };
}

function rewardView(run: RunState, reward: Reward): RewardView {
  const choices = reward.choices.map(({ prizes, taken, pick }) => ({
    offers: prizes.map((prize) => offerView(run, prize, taken ? "alreadyTaken" : prizeRefusal(run, prize))),
    taken,
    pick,
  }));
  return { ...reward, choices };
}

function heroView(run: RunState): HeroView {
  const { hp, gold } = run;
  const level = levelOf(run.xp);
  const xp = run.xp - xpForLevel(level);
  const xpNeeded = level < LEVELS.top ? xpForLevel(level + 1) - xpForLevel(level) : 0;
  return { hp, mp: usableMp(run), level, xp, xpNeeded, gold, stats: heroStats(run) };
}

function bagView(run: RunState): BagView {
  const gear = run.bag.gear.map((id) => ({ id, comparison: compare(run, id) }));
  return { gear, potions: run.bag.potions, passives: run.passives, locked: isGearLocked(run) };
}

function questOffers(run: RunState): RunView["questOffers"] {
  return questsOffered(run).map((id) => ({ id, reward: usableLoot(run, QUESTS[id].reward) }));
}

/** The fight itself has its own view; while one lasts, this shows the hero as they entered it. */
export function viewOf(run: RunState): RunView {
  const {
    mode,
    phase,
    act,
    path,
    floor,
    cleared,
    deck,
    worn,
    record,
    quest,
    battle,
    death,
    receipt,
    ending,
  } = run;
  const inShop = phase === "shop" || phase === "receipt";
  return {
    mode,
    lineage: lineageIdOf(run),
    toll: run.toll ?? 0,
    phase,
    act,
    path,
    floor,
    cleared,
    reachable: phase === "map" || phase === "shop" ? reachableNodes(run) : [],
    hero: heroView(run),
    deck,
    worn,
    wornGives: wornGives(run),
    bag: bagView(run),
    record,
    quest,
    questReward: quest === undefined ? undefined : usableLoot(run, QUESTS[quest.id].reward),
    battle,
    wounds: run.wounds,
    consort: consortOf(run),
    retinue: run.retinue,
    bossWoundPercent: run.bossWoundPercent,
    refit: refitView(run),
    shop: inShop ? shopView(run, run.shop as ShopVisit) : undefined,
    reward: run.reward === undefined ? undefined : rewardView(run, run.reward),
    restHealing: phase === "rest" ? restHealing(run) : undefined,
    questOffers: phase === "quest" ? questOffers(run) : undefined,
    event: phase === "event" ? eventViewOf(run, run.event as EventVisit) : undefined,
    ambush: phase === "ambush" ? ambushSetup(run) : undefined,
    death,
    receipt,
    ending,
  };
}

export function mapViewOf(run: RunState): MapView {
  return { act: run.act, nodes: mapOf(run).nodes, boss: ENCOUNTERS[nthEncounter(run, "boss", 0)].foes[0] };
}
