import type { WardId } from "./bag";
import type { Loot, OfferedRarity } from "./rewards";

/** `revival` is the stall at a boss entrance or a quest's start. */
export type ShopKind = "town" | "pedlar" | "revival";

export interface ShopDef {
  /** Also sells a common piece of the hero's level for every slot. */
  smith: boolean;
  removesCards: boolean;
  stock: Loot[];
}

export const SHOPS: Record<ShopKind, ShopDef> = {
  town: {
    smith: true,
    removesCards: true,
    stock: [
      { kind: "gear", rarity: "uncommon" },
      { kind: "gear", rarity: "rare" },
      { kind: "gear", rarity: "epic", levelPercent: 50 },
      { kind: "gear", rarity: "legendary", levelPercent: 20 },
      { kind: "card", rarity: "common" },
      { kind: "card", rarity: "uncommon" },
      { kind: "card", rarity: "rare" },
      { kind: "potion" },
      { kind: "charm" },
      { kind: "soulWard" },
    ],
  },
  pedlar: {
    smith: false,
    removesCards: true,
    stock: [
      { kind: "gear", rarity: "common" },
      { kind: "gear", rarity: "uncommon" },
      { kind: "gear", rarity: "uncommon" },
      { kind: "gear", rarity: "rare" },
      { kind: "gear", rarity: "epic", levelPercent: 30 },
      { kind: "card", rarity: "common" },
      { kind: "card", rarity: "common" },
      { kind: "card", rarity: "uncommon" },
      { kind: "card", rarity: "uncommon" },
      { kind: "card", rarity: "rare" },
      { kind: "potion" },
      { kind: "potion" },
      { kind: "charm" },
      { kind: "undying" },
    ],
  },
  revival: {
    smith: true,
    removesCards: false,
    stock: [
      { kind: "gear", rarity: "uncommon" },
      { kind: "gear", rarity: "uncommon" },
      { kind: "gear", rarity: "rare" },
      { kind: "potion" },
      { kind: "potion" },
      { kind: "charm" },
    ],
  },
};

interface Prices {
  card: Record<OfferedRarity, number>;
  potion: Record<OfferedRarity, number>;
  ward: Record<WardId, number>;
  firstRemoval: number;
  /** Added for every card removed so far. */
  removalGrowth: number;
}

/** Gold for each level of the hero, since income grows the same way. Gear has its own formula. */
export const PRICES_PER_LEVEL: Prices = {
  card: { common: 50, uncommon: 80, rare: 160 },
  potion: { common: 30, uncommon: 45, rare: 70 },
  ward: { charm: 100, soulWard: 250, undying: 300 },
  firstRemoval: 80,
  removalGrowth: 40,
};
