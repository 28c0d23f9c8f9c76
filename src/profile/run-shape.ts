import type { GoodsSetup } from "../content/goods/types";
import type { EventBattle } from "../content/run/events/types";
import type { BattleKind, Loot } from "../content/run/rewards";
import type { ShopKind } from "../content/run/shops";
import type {
  ActiveQuest,
  Bag,
  Cause,
  Change,
  Choice,
  Death,
  Ending,
  EventVisit,
  KeptGear,
  Origin,
  Phase,
  Prize,
  Receipt,
  Retinue,
  RevivalPlace,
  Reward,
  RunMode,
  RunRecord,
  RunSeeds,
  RunState,
  Sale,
  ShopVisit,
  WoundedFoe,
  Wounds,
} from "../run/state";
import { DUE_EFFECTS, FIGHT, KILLER } from "./fight-shape";
import { COUNT, FLAG, listOf, mapOf, NAME, oneOf, optional, record, WHOLE, wholeFrom } from "./shape";
import type { Shape } from "./shape";

const NAMES = listOf(NAME);
const SEED = listOf(WHOLE, 1);
const PLACE = oneOf<RevivalPlace>({ bossEntrance: true, questStart: true, town: true });
const CAUSE = record<Cause>({ ...KILLER, battle: oneOf<Cause["battle"]>({ fight: true, ambush: true }) });

const AMOUNT_PRIZE = record<{ amount: number }>({ amount: COUNT });
const NAMED_PRIZE = record<{ id: string }>({ id: NAME });

const PRIZE_BY_KIND: Record<Prize["kind"], Shape> = {
  gold: AMOUNT_PRIZE,
  maxHp: AMOUNT_PRIZE,
  card: NAMED_PRIZE,
  gear: NAMED_PRIZE,
  potion: NAMED_PRIZE,
  passive: NAMED_PRIZE,
};

const PRIZE = record<Pick<Prize, "kind">>({ kind: NAME }, (prize) => {
  const shape: Shape | undefined = PRIZE_BY_KIND[prize.kind];
  return shape === undefined ? ".kind is no kind of prize" : shape(prize);
});

const CHOICES = listOf(record<Choice>({ prizes: listOf(PRIZE), taken: FLAG, pick: optional(COUNT) }));

const CHANGE = record<Change>({
  kind: NAME,
  amount: optional(WHOLE),
  id: optional(NAME),
  lost: optional(NAMES),
  gained: optional(NAMES),
  loot: optional(listOf(record<Pick<Loot, "kind">>({ kind: NAME }))),
});

const EVENT = record<EventVisit>({
  id: NAME,
  stage: optional(COUNT),
  last: optional(
    record<Required<EventVisit>["last"]>({ option: COUNT, wasUnlucky: FLAG, changes: listOf(CHANGE) }),
  ),
  spoils: CHOICES,
  battle: optional(oneOf<EventBattle>({ fight: true, elite: true, ambush: true })),
});

const WOUNDS = record<Wounds>({
  tries: wholeFrom(1),
  foes: listOf(record<WoundedFoe>({ id: NAME, hp: wholeFrom(1), maxHp: wholeFrom(1) })),
  seconds: optional(wholeFrom(1)),
});

const REWARD = record<Reward>({
  gold: COUNT,
  xp: COUNT,
  levelsGained: COUNT,
  quest: optional(NAME),
  curse: optional(NAME),
  choices: CHOICES,
});

const SHOP = record<ShopVisit>({
  kind: oneOf<ShopKind>({ town: true, pedlar: true, revival: true }),
  floor: COUNT,
  place: optional(PLACE),
  sold: listOf(COUNT),
  cardRemoved: FLAG,
  sales: optional(listOf(record<Sale>({ gear: NAME, wasWorn: FLAG }))),
  reckoning: optional(COUNT),
  bought: optional(NAMES),
  offersRefit: optional(FLAG),
});

const DEATH = record<Death>({
  cause: CAUSE,
  lost: NAMES,
  kept: listOf(record<KeptGear>({ gear: NAME, by: NAME })),
  place: PLACE,
  floor: COUNT,
  owed: optional(COUNT),
});

const RECEIPT = record<Receipt>({
  revived: FLAG,
  fromBag: NAMES,
  purchased: NAMES,
  totalCost: COUNT,
  remainingGold: COUNT,
  refunded: optional(COUNT),
});

const ENDING = record<Ending>({
  outcome: oneOf<Ending["outcome"]>({ victory: true, death: true, abandoned: true }),
  coins: COUNT,
  cause: optional(CAUSE),
});

const RECORD = record<RunRecord>({
  seconds: optional(COUNT),
  floors: COUNT,
  bosses: COUNT,
  kills: COUNT,
  deaths: COUNT,
  cardsRemoved: COUNT,
  questsDone: NAMES,
  rests: optional(COUNT),
  events: optional(NAMES),
  marks: optional(NAMES),
  firstKiller: optional(NAME),
  plays: optional(mapOf(COUNT)),
});

/** The parts that belong to a phase: it cannot do without them, and no other phase has them, a shop and an event aside. */
const PARTS_OF_PHASE: Record<Phase, (keyof RunState)[]> = {
  weapon: ["shop"],
  map: [],
  shop: ["shop"],
  fight: ["battle", "fight"],
  ambush: ["battle"],
  reward: ["reward"],
  rest: [],
  quest: [],
  event: ["event"],
  dead: ["death"],
  receipt: ["shop", "receipt"],
  over: ["ending"],
};
const PHASE_PARTS: (keyof RunState)[] = ["battle", "fight", "reward", "death", "receipt", "ending"];

function disagreement(run: RunState): string | undefined {
  const parts: (keyof RunState)[] | undefined = PARTS_OF_PHASE[run.phase];
  if (parts === undefined) return ".phase is no phase";
  const missing = parts.find((part) => run[part] === undefined);
  if (missing !== undefined) return `.${missing} is missing in the phase ${run.phase}`;
  const stray = PHASE_PARTS.find((part) => run[part] !== undefined && !parts.includes(part));
  if (stray !== undefined) return `.${stray} has no place in the phase ${run.phase}`;
  const floors = [run.floor, run.shop?.floor ?? 0, run.death?.floor ?? 0, run.quest?.startFloor ?? 0];
  return floors.some((floor) => floor >= run.path.length) ? ".path is too short for its floors" : undefined;
}

export const RUN = record<RunState>(
  {
    mode: oneOf<RunMode>({ adventure: true, hardcore: true }),
    seeds: record<RunSeeds>({ map: SEED, arena: SEED, deck: SEED }),
    origin: optional(record<Origin>({ seed: NAME, day: optional(COUNT), isRanked: FLAG })),
    lineage: optional(NAME),
    toll: optional(COUNT),
    goods: optional(record<GoodsSetup>({ pool: optional(NAMES), held: optional(NAMES) })),
    restless: optional(NAMES),
    phase: NAME,
    weapon: NAME,
    act: wholeFrom(1),
    path: listOf(COUNT, 1),
    cleared: FLAG,
    floor: COUNT,
    hp: COUNT,
    mp: COUNT,
    bonusHp: WHOLE,
    xp: COUNT,
    gold: COUNT,
    deck: NAMES,
    worn: mapOf(NAME),
    bag: record<Bag>({ gear: NAMES, potions: NAMES }),
    passives: NAMES,
    rareOffset: WHOLE,
    dueEffects: DUE_EFFECTS,
    rolls: COUNT,
    record: RECORD,
    hasWayside: optional(FLAG),
    wounds: optional(WOUNDS),
    retinue: optional(
      record<Retinue>({
        corpses: COUNT,
        minions: NAMES,
        veterans: optional(listOf(record({ id: NAME, wounds: COUNT }))),
      }),
    ),
    bossWoundPercent: optional(COUNT),
    event: optional(EVENT),
    quest: optional(record<ActiveQuest>({ id: NAME, progress: COUNT, startFloor: COUNT })),
    shop: optional(SHOP),
    battle: optional(
      oneOf<BattleKind>({ fight: true, elite: true, ambush: true, boss: true, recovery: true }),
    ),
    fight: optional(FIGHT),
    reward: optional(REWARD),
    death: optional(DEATH),
    receipt: optional(RECEIPT),
    ending: optional(ENDING),
  },
  disagreement,
);
