import type { WardId } from "./bag";
import type { Rarity, Slot } from "./gear";

export type OfferedRarity = "common" | "uncommon" | "rare";

/** A prize before the dice have settled which card, piece or potion it is. */
export type Loot =
  | { kind: "gold"; perLevel: number }
  | { kind: "maxHp"; amount: number }
  | { kind: "card"; rarity: OfferedRarity; upgraded?: boolean }
  /** Its item level is `levelPercent` of the hero's, rounded up; all of it when left out. */
  | { kind: "gear"; rarity: Rarity; slot?: Slot; levelPercent?: number }
  | { kind: "potion" }
  | { kind: "passive"; id: string }
  /** Short for the passive of that id. */
  | { kind: WardId };

export type BattleKind = "fight" | "elite" | "ambush" | "boss" | "recovery";

export interface BattlePay {
  goldPerLevel: number;
  xpPerAct: number;
  potionPercent: number;
  /** Out of 100, before the offset. A battle without odds gives no card. */
  cardOdds?: { rare: number; uncommon: number };
  /** The hero takes one of these. */
  loot: Loot[];
}

export const BATTLE_PAY: Record<BattleKind, BattlePay> = {
  fight: {
    goldPerLevel: 80,
    xpPerAct: 20,
    potionPercent: 30,
    cardOdds: { rare: 3, uncommon: 37 },
    loot: [],
  },
  ambush: {
    goldPerLevel: 120,
    xpPerAct: 30,
    potionPercent: 60,
    cardOdds: { rare: 3, uncommon: 37 },
    loot: [{ kind: "gear", rarity: "uncommon" }],
  },
  elite: {
    goldPerLevel: 240,
    xpPerAct: 45,
    potionPercent: 40,
    cardOdds: { rare: 10, uncommon: 40 },
    loot: [
      { kind: "gear", rarity: "rare" },
      { kind: "gear", rarity: "epic", levelPercent: 30 },
    ],
  },
  boss: {
    goldPerLevel: 800,
    xpPerAct: 100,
    potionPercent: 100,
    // Past 100, so that no offset leaves room for anything else.
    cardOdds: { rare: 200, uncommon: 0 },
    loot: [
      { kind: "gear", rarity: "epic" },
      { kind: "gear", rarity: "epic" },
      { kind: "gear", rarity: "legendary", levelPercent: 30 },
    ],
  },
  recovery: { goldPerLevel: 40, xpPerAct: 5, potionPercent: 0, loot: [] },
};

export const REWARD_RULES = {
  /** Gold strays this far either way. */
  goldSpreadPercent: 10,
  cardChoices: 3,
  /** Added to the rarity roll: it starts high, falls by 1 for each common and starts again on a rare. */
  firstRareOffset: 5,
  leastRareOffset: -40,
  /** For each act after the first, the chance that a common or uncommon card comes upgraded. */
  upgradedPercentPerAct: 20,
};

export const POTION_WEIGHTS: Record<OfferedRarity, number> = { common: 6, uncommon: 3, rare: 1 };

/** Given in place of a passive that this run cannot use. */
export const CONSOLATION: Loot = { kind: "maxHp", amount: 8 };

/** A chest holds one row of these, and the hero takes one thing from it. */
export const TREASURES: Record<string, Loot[]> = {
  armory: [{ kind: "gear", rarity: "rare" }, { kind: "gear", rarity: "rare" }, { kind: "charm" }],
  reliquary: [
    { kind: "gear", rarity: "epic", levelPercent: 50 },
    { kind: "gold", perLevel: 250 },
    { kind: "undying" },
  ],
  library: [
    { kind: "card", rarity: "rare" },
    { kind: "gear", rarity: "epic", levelPercent: 50 },
    { kind: "soulWard" },
  ],
};

export const ADVENTURE_COINS = { perFloor: 3, perBoss: 15 };
export const HARDCORE_COINS = { perFloor: 5, perBoss: 30 };
