import { CARDS } from "../../../src/content/cards/index";
import { WAVES } from "../../../src/content/arena/waves";
import { GEAR_TRIGGERS } from "../../../src/content/combat/gear-triggers";
import { ENCOUNTERS } from "../../../src/content/combat/encounters";
import { PASSIVES } from "../../../src/content/passives";
import { ACTS, MAP_SHAPE, SCATTERS } from "../../../src/content/run/acts";
import { BAG_LIMITS, SOUL_WARD, WARDS } from "../../../src/content/run/bag";
import { GEAR, GEAR_RULES, RARITIES, RARITY_ORDER, SALE_RULES, SLOTS } from "../../../src/content/run/gear";
import { HERO, LEVELS, TITLES } from "../../../src/content/run/hero";
import { QUESTS } from "../../../src/content/run/quests";
import {
  BATTLE_PAY,
  CONSOLATION,
  HARDCORE_COINS,
  POTION_WEIGHTS,
  REWARD_RULES,
  TREASURES,
  type Loot,
} from "../../../src/content/run/rewards";
import { PRICES_PER_LEVEL, SHOPS } from "../../../src/content/run/shops";
import { NODE_NAMES, STAT_NAMES } from "../../../src/content/text/run";
import { powerOf } from "../../../src/run/gear";

const DEEDS = ["floors", "elites", "raised", "corpsesSpent", "unhurtWins", "swiftWins"];
const SCATTERED_KINDS = Object.keys(NODE_NAMES).filter((kind) => !["town", "fight", "boss"].includes(kind));
const LOOT_KINDS = ["gold", "maxHp", "card", "gear", "potion", "passive", ...Object.keys(WARDS)];
const CARD_RARITIES = Object.keys(POTION_WEIGHTS);
/** AutoBuy's search grows with the square of it. */
const MOST_POWER = 300;

export function unless(sound: boolean, problem: string): string[] {
  return sound ? [] : [problem];
}

export function whole(place: string, value: unknown, least: number, most = 1_000_000): string[] {
  const sound = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
  return unless(sound, `${place} is ${value}. Use a whole number from ${least} to ${most}.`);
}

/** Every number at or below a place. */
export function allWhole(place: string, table: object, least: number): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    typeof value === "object"
      ? allWhole(`${place}.${key}`, value, least)
      : whole(`${place}.${key}`, value, least),
  );
}

export function oneOf(place: string, value: unknown, known: readonly string[]): string[] {
  return unless(known.includes(value as string), `${place} is "${value}". Use one of: ${known.join(", ")}.`);
}

function lootProblems(place: string, loot: Loot): string[] {
  switch (loot.kind) {
    case "gold":
      return whole(`${place}.perLevel`, loot.perLevel, 1);
    case "maxHp":
      return whole(`${place}.amount`, loot.amount, 1);
    case "card":
      return oneOf(`${place}.rarity`, loot.rarity, CARD_RARITIES);
    case "gear":
      return [
        ...oneOf(`${place}.rarity`, loot.rarity, RARITY_ORDER),
        ...oneOf(`${place}.slot`, loot.slot ?? SLOTS[0], SLOTS),
        ...whole(`${place}.levelPercent`, loot.levelPercent ?? 100, 1, 100),
      ];
    case "passive":
      return oneOf(`${place}.id`, loot.id, Object.keys(PASSIVES));
    default:
      return oneOf(`${place}.kind`, loot.kind, LOOT_KINDS);
  }
}

export function listProblems(place: string, list: readonly Loot[], least: number): string[] {
  return [
    ...unless(list.length >= least, `${place} is empty. Give it something to choose.`),
    ...list.flatMap((loot, index) => lootProblems(`${place}[${index}]`, loot)),
  ];
}

function rarityProblems(): string[] {
  return RARITY_ORDER.flatMap((rarity, index) => {
    const place = `RARITIES.${rarity}`;
    const { priceFactor, basePower, powerPerTenLevels } = RARITIES[rarity];
    const beatsLast = (level: number): boolean =>
      index === 0 || powerOf(rarity, level) > powerOf(RARITY_ORDER[index - 1], level);
    return [
      ...whole(`${place}.priceFactor`, priceFactor, 1),
      ...whole(`${place}.basePower`, basePower, 0),
      ...whole(`${place}.powerPerTenLevels`, powerPerTenLevels, 10),
      ...whole(`${place}: the power at the top level`, powerOf(rarity, LEVELS.top), 1, MOST_POWER),
      ...unless(
        beatsLast(1) && beatsLast(LEVELS.top),
        `${place} is no stronger than the rarity below. Raise its power.`,
      ),
    ];
  });
}

function slotProblems(): string[] {
  return SLOTS.flatMap((slot) => [
    ...GEAR[slot].rates.flatMap(({ stat, every, gives }, index) => [
      ...oneOf(`GEAR.${slot}.rates[${index}].stat`, stat, Object.keys(STAT_NAMES)),
      ...whole(`GEAR.${slot}.rates[${index}].every`, every, 1),
      ...(stat === "moveSpeed" || stat === "summonCooldown"
        ? []
        : whole(`GEAR.${slot}.rates[${index}].gives`, gives, 1)),
    ]),
    ...(["epic", "legendary"] as const).flatMap((rarity) =>
      oneOf(`GEAR.${slot}.triggers.${rarity}`, GEAR[slot].triggers[rarity], Object.keys(GEAR_TRIGGERS)),
    ),
  ]);
}

function mapProblems(): string[] {
  const acts = new Set(Object.values(ENCOUNTERS).map((encounter) => encounter.act));
  return [
    ...whole("MAP_SHAPE.columns", MAP_SHAPE.columns, 2, 9),
    ...whole("MAP_SHAPE.floors", MAP_SHAPE.floors, 3, 30),
    ...whole("MAP_SHAPE.paths", MAP_SHAPE.paths, 2, 20),
    ...whole("MAP_SHAPE.treasureFloor", MAP_SHAPE.treasureFloor, 2, MAP_SHAPE.floors - 1),
    ...SCATTERS.flatMap(({ kind, percent }, index) => [
      ...oneOf(`SCATTERS[${index}].kind`, kind, SCATTERED_KINDS),
      ...whole(`SCATTERS[${index}].percent`, percent, 0, 100),
    ]),
    ...whole("The number of ACTS", ACTS.length, 1, acts.size),
    ...ACTS.flatMap((act, index) => [
      ...whole(`ACTS[${index}].ambushWave`, act.ambushWave, 1, WAVES.count),
      ...whole(`ACTS[${index}].easyFights`, act.easyFights, 0),
    ]),
  ];
}

function rewardProblems(): string[] {
  const { cardChoices, goldSpreadPercent } = REWARD_RULES;
  return [
    ...Object.entries(BATTLE_PAY).flatMap(([id, { loot, ...numbers }]) => [
      ...allWhole(`BATTLE_PAY.${id}`, numbers, 0),
      ...whole(`BATTLE_PAY.${id}.goldPerLevel`, numbers.goldPerLevel, 2),
      ...listProblems(`BATTLE_PAY.${id}.loot`, loot, 0),
    ]),
    ...Object.entries(TREASURES).flatMap(([id, loot]) => listProblems(`TREASURES.${id}`, loot, 1)),
    ...lootProblems("CONSOLATION", CONSOLATION),
    ...whole("REWARD_RULES.cardChoices", cardChoices, 1, 3),
    ...whole("REWARD_RULES.goldSpreadPercent", goldSpreadPercent, 0, 50),
    ...CARD_RARITIES.flatMap((rarity) =>
      whole(
        `The number of ${rarity} CARDS`,
        Object.values(CARDS).filter((card) => card.rarity === rarity).length,
        cardChoices,
      ),
    ),
  ];
}

function shopProblems(): string[] {
  return Object.entries(SHOPS).flatMap(([id, { stock }]) => [
    ...listProblems(`SHOPS.${id}.stock`, stock, 0),
    ...unless(
      stock.every(({ kind }) => kind !== "gold" && kind !== "maxHp"),
      `SHOPS.${id}.stock holds gold or max HP, which have no price. Take it out.`,
    ),
  ]);
}

function questProblems(): string[] {
  return Object.entries(QUESTS).flatMap(([id, quest]) => [
    ...oneOf(`QUESTS.${id}.deed`, quest.deed, DEEDS),
    ...whole(`QUESTS.${id}.most`, quest.most, 1),
    ...whole(`QUESTS.${id}.goal, which must take more than one node,`, quest.goal, quest.most + 1),
    ...listProblems(`QUESTS.${id}.reward`, quest.reward, 1),
  ]);
}

function passiveProblems(): string[] {
  return Object.entries(PASSIVES).flatMap(([id, { pricePerLevel, most, inArena = [], inRuns = [] }]) => [
    ...whole(`PASSIVES.${id}.pricePerLevel`, pricePerLevel, 0),
    ...whole(`PASSIVES.${id}.most`, most, 1),
    ...[...inArena, ...inRuns].flatMap(({ percent = 100, effects }) => [
      ...whole(`PASSIVES.${id}: a trigger's percent`, percent, 0, 100),
      ...effects.flatMap(({ kind, amount }) => whole(`PASSIVES.${id}: the ${kind} amount`, amount, 1)),
    ]),
  ]);
}

function heroProblems(): string[] {
  return [
    ...allWhole("HERO", HERO, 0),
    ...allWhole("LEVELS", LEVELS, 0),
    ...whole("LEVELS.top", LEVELS.top, 1, 99),
    ...whole("LEVELS.firstCost", LEVELS.firstCost, 1),
    ...whole("SOUL_WARD.percent", SOUL_WARD.percent, 0, 100),
    ...unless(
      Object.values(TITLES).some((title) => title.fromLevel === 1),
      "TITLES has none for a new hero. Give one a fromLevel of 1.",
    ),
  ];
}

export function problems(): string[] {
  return [
    ...rarityProblems(),
    ...slotProblems(),
    ...mapProblems(),
    ...rewardProblems(),
    ...shopProblems(),
    ...questProblems(),
    ...heroProblems(),
    ...passiveProblems(),
    ...whole("GEAR_RULES.pricePerLevel", GEAR_RULES.pricePerLevel, 1),
    ...whole("GEAR_RULES.salePercent", GEAR_RULES.salePercent, 0, 100),
    ...whole("GEAR_RULES.defensePerAct", GEAR_RULES.defensePerAct, 0),
    ...oneOf("SALE_RULES.undoFrom", SALE_RULES.undoFrom, RARITY_ORDER),
    ...allWhole("BAG_LIMITS", BAG_LIMITS, 1),
    ...allWhole("PRICES_PER_LEVEL", PRICES_PER_LEVEL, 0),
    ...allWhole("POTION_WEIGHTS", POTION_WEIGHTS, 0),
    ...allWhole("HARDCORE_COINS", HARDCORE_COINS, 0),
  ];
}
