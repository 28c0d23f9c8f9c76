import { CARDS } from "../content/cards/index";
import { POTIONS } from "../content/combat/potions";
import type { Build } from "../content/combat/types";
import { LINEAGE_RULES } from "../content/lineages";
import { PASSIVES } from "../content/passives";
import type { WardId } from "../content/run/bag";
import { SLOTS } from "../content/run/gear";
import {
  CONSOLATION,
  POTION_WEIGHTS,
  REWARD_RULES,
  type Loot,
  type OfferedRarity,
} from "../content/run/rewards";
import { nextIndex, pick, pickWeighted, type Random } from "../core/random";
import { idsOf } from "../core/records";
import { cardOf, upgradeOf } from "../cards/cards";
import { gearOf, makeGear } from "./gear";
import { levelOf } from "./levels";
import { devotionOf, lineageOf } from "./lineages";
import { holdsTheMost, passiveOf } from "./passives";
import { chance } from "./streams";
import type { Prize, RunState } from "./state";

type CardOdds = Readonly<{ rare: number; uncommon: number }>;

export function isOfferedInMode(run: RunState, loot: Loot): boolean {
  const passive = passiveOf(loot);
  return run.mode !== "hardcore" || passive === undefined || PASSIVES[passive].inHardcore;
}

/** The same loot, with a consolation in place of a passive that the mode bars or the hero can hold no more of. */
export function usableLoot(run: RunState, loot: readonly Loot[]): Loot[] {
  return loot.map((entry) => {
    const passive = passiveOf(entry);
    const isUseless = passive !== undefined && (holdsTheMost(run, passive) || !isOfferedInMode(run, entry));
    return { ...(isUseless ? CONSOLATION : entry) };
  });
}

/** Prefers what the same offer does not hold yet. */
function pickNew<T>(random: Random, options: readonly T[], offered: readonly T[]): T {
  const fresh = options.filter((option) => !offered.includes(option));
  return pick(random, fresh.length > 0 ? fresh : options);
}

function idsAmong(prizes: readonly Prize[], kind: "card" | "gear"): string[] {
  const ids: string[] = [];
  for (const prize of prizes) if (prize.kind === kind) ids.push(prize.id);
  return ids;
}

let cardPools: Record<string, string[] | undefined> | undefined;

function cardsOfRarity(rarity: OfferedRarity): string[] {
  cardPools ??= {};
  const pool = cardPools[rarity] ?? idsOf(CARDS).filter((id) => CARDS[id].rarity === rarity);
  cardPools[rarity] = pool;
  return pool;
}

/** Some offers are drawn from one build alone. */
function cardPool(random: Random, rarity: OfferedRarity, build: Build | undefined): string[] {
  const pool = cardsOfRarity(rarity);
  if (build === undefined || !chance(random, LINEAGE_RULES.leaningPercent)) return pool;
  const leaning = pool.filter((id) => CARDS[id].build === build);
  return leaning.length >= REWARD_RULES.cardChoices ? leaning : pool;
}

function rollPrize(
  run: RunState,
  random: Random,
  loot: Loot,
  beside: readonly Prize[],
  leaning?: Build,
): Prize {
  const level = levelOf(run.xp);
  switch (loot.kind) {
    case "gold":
      return { kind: "gold", amount: loot.perLevel * level };
    case "maxHp":
      return { kind: "maxHp", amount: loot.amount };
    case "card": {
      const offered = idsAmong(beside, "card").map((card) => cardOf(card).id);
      const id = pickNew(random, cardPool(random, loot.rarity, leaning), offered);
      return { kind: "card", id: loot.upgraded === true ? (upgradeOf(id) ?? id) : id };
    }
    case "gear": {
      const offered = idsAmong(beside, "gear").map((id) => gearOf(id).slot);
      const slot = loot.slot ?? pickNew(random, SLOTS, offered);
      const itemLevel = Math.ceil((level * (loot.levelPercent ?? 100)) / 100);
      return { kind: "gear", id: makeGear(slot, loot.rarity, itemLevel).id };
    }
    case "potion":
      return {
        kind: "potion",
        id: pickWeighted(random, idsOf(POTIONS), (id) => POTION_WEIGHTS[POTIONS[id].rarity]),
      };
    case "passive":
      return { kind: "passive", id: loot.id };
    default:
      return { kind: "passive", id: loot.kind satisfies WardId };
  }
}

/** Settles each entry, with no card or gear slot twice. */
export function rollPrizes(
  run: RunState,
  random: Random,
  loot: readonly Loot[],
  leaning: Build | undefined = lineageOf(run).build,
): Prize[] {
  const prizes: Prize[] = [];
  for (const entry of loot) {
    const prize = rollPrize(run, random, entry, prizes, leaning);
    prizes.push(prize);
  }
  return prizes;
}

/** `roll` is from 0 to 99. */
export function rarityOfRoll(roll: number, offset: number, odds: CardOdds): OfferedRarity {
  if (roll + offset < odds.rare) return "rare";
  return roll + offset < odds.rare + odds.uncommon ? "uncommon" : "common";
}

/** A battle's card reward. It moves the run's rare offset. */
export function rollCardReward(run: RunState, random: Random, odds: CardOdds): Prize[] {
  // Only here does the deck set the leaning: a shop's stock must not change with what is bought from it.
  const devotedTo = devotionOf(run);
  const upgradedPercent =
    (run.act - 1) * REWARD_RULES.upgradedPercentPerAct +
    (devotedTo === undefined ? 0 : lineageOf(run).devotionPercent!);
  const loot: Loot[] = [];
  for (let count = 0; count < REWARD_RULES.cardChoices; count++) {
    const rarity = rarityOfRoll(nextIndex(random, 100), run.rareOffset, odds);
    if (rarity === "rare") run.rareOffset = REWARD_RULES.firstRareOffset;
    if (rarity === "common") run.rareOffset = Math.max(run.rareOffset - 1, REWARD_RULES.leastRareOffset);
    const upgraded = rarity !== "rare" && chance(random, upgradedPercent);
    loot.push({ kind: "card", rarity, upgraded });
  }
  return rollPrizes(run, random, loot, devotedTo);
}
