import type { Text } from "../../core/text";
import type { Boon } from "./perks";

export interface MetaUpgrade extends Boon {
  name: Text;
  /** Its places are filled with what a rank would really add: see `gainsOf`. */
  text: Text;
  /** The place in the shop. */
  order: number;
  topRank: number;
  /** Necro coins for the first rank; each further rank costs twice the last. */
  price: number;
}

const TABLE = {
  hp: {
    name: { ko: "불멸의 심장", en: "Undying Heart" },
    text: { ko: "최대 HP +{maxHp?}", en: "Max HP +{maxHp?}" },
    order: 1,
    topRank: 5,
    price: 10,
    stats: { maxHp: 10 },
  },
  slot: {
    name: { ko: "군주의 인장", en: "Overlord's Seal" },
    text: { ko: "소환 슬롯 +{summonSlots?}", en: "Summon slot +{summonSlots?}" },
    order: 2,
    topRank: 3,
    price: 30,
    stats: { summonSlots: 1 },
  },
  corpses: {
    name: { ko: "시체 수레", en: "Corpse Cart" },
    text: { ko: "시작 시체 +{startCorpses?}", en: "Starting corpses +{startCorpses?}" },
    order: 3,
    topRank: 3,
    price: 15,
    perks: { startCorpses: 3 },
  },
  xp: {
    name: { ko: "망자의 기억", en: "Memories of the Dead" },
    text: { ko: "경험치 +{xpSharePercent?}%", en: "XP +{xpSharePercent?}%" },
    order: 4,
    topRank: 5,
    price: 20,
    perks: { xpShare: 0.1 },
  },
  magnet: {
    name: { ko: "긴 손", en: "Long Fingers" },
    text: { ko: "수집 범위 +{pickupRange?}", en: "Pickup range +{pickupRange?}" },
    order: 5,
    topRank: 3,
    price: 25,
    perks: { pickupRange: 0.5 },
  },
  defense: {
    name: { ko: "수의", en: "Burial Shroud" },
    text: { ko: "방어력 +{defense?}", en: "Defense +{defense?}" },
    order: 6,
    topRank: 5,
    price: 15,
    stats: { defense: 2 },
  },
} satisfies Record<string, MetaUpgrade>;

export type MetaId = keyof typeof TABLE;

/** The meta shop. It strengthens Survival only. */
export const META_UPGRADES: Record<MetaId, MetaUpgrade> = TABLE;
