import type { HeroStats } from "../../core/stats";
import type { Text } from "../../core/text";

export type Slot = "weapon" | "helmet" | "armor" | "gloves" | "boots" | "cape" | "ring";
export type Rarity = "common" | "uncommon" | "rare" | "epic" | "legendary";

/** The stats of every mode, and the three that only an Adventure hero has. */
export interface AdventureStats extends HeroStats {
  strength: number;
  dexterity: number;
  maxMp: number;
}

export type AdventureStat = keyof AdventureStats;

export interface RarityDef {
  name: Text;
  priceFactor: number;
  /** Power is `basePower + ⌊level × powerPerTenLevels / 10⌋`. */
  basePower: number;
  powerPerTenLevels: number;
}

/** A piece gives `gives` of a stat for each full `every` points of its power. */
export interface StatRate {
  stat: AdventureStat;
  every: number;
  gives: number;
}

export interface SlotDef {
  name: Text;
  rates: StatRate[];
  pieces: Record<Rarity, Text>;
  /** Ids of GEAR_TRIGGERS. */
  triggers: Partial<Record<Rarity, string>>;
}

export const GEAR_RULES = {
  pricePerLevel: 50,
  salePercent: 30,
  /** Flat defense is huge on the cards' scale, so what is worn counts for no more than this. */
  defensePerAct: 2,
};

/** The sale of a piece of this rarity or better can be undone while the shop is open. */
export const SALE_RULES: { undoFrom: Rarity } = { undoFrom: "rare" };

/** In the order of need: gold too short for a full set goes to the first slots. */
export const SLOTS: readonly Slot[] = ["weapon", "armor", "helmet", "gloves", "boots", "cape", "ring"];
export const RARITY_ORDER: readonly Rarity[] = ["common", "uncommon", "rare", "epic", "legendary"];

export const RARITIES: Record<Rarity, RarityDef> = {
  common: { name: { ko: "일반", en: "Common" }, priceFactor: 1, basePower: 2, powerPerTenLevels: 10 },
  uncommon: { name: { ko: "고급", en: "Uncommon" }, priceFactor: 2, basePower: 4, powerPerTenLevels: 12 },
  rare: { name: { ko: "희귀", en: "Rare" }, priceFactor: 5, basePower: 7, powerPerTenLevels: 14 },
  epic: { name: { ko: "영웅", en: "Epic" }, priceFactor: 15, basePower: 10, powerPerTenLevels: 17 },
  legendary: { name: { ko: "전설", en: "Legendary" }, priceFactor: 50, basePower: 14, powerPerTenLevels: 20 },
};

export const GEAR: Record<Slot, SlotDef> = {
  weapon: {
    name: { ko: "무기", en: "Weapon" },
    rates: [
      { stat: "maxHp", every: 3, gives: 1 },
      { stat: "strength", every: 8, gives: 1 },
    ],
    pieces: {
      common: { ko: "묘지기의 삽", en: "Sexton's Spade" },
      uncommon: { ko: "주목 지팡이", en: "Yew Staff" },
      rare: { ko: "척추 홀", en: "Spine Sceptre" },
      epic: { ko: "추수꾼의 낫", en: "Harvester's Scythe" },
      legendary: { ko: "마지막 숨", en: "Last Breath" },
    },
    triggers: { epic: "reaping", legendary: "plagueEdge" },
  },
  armor: {
    name: { ko: "갑옷", en: "Armor" },
    rates: [
      { stat: "maxHp", every: 2, gives: 1 },
      { stat: "defense", every: 10, gives: 1 },
    ],
    pieces: {
      common: { ko: "기운 수의", en: "Patched Shroud" },
      uncommon: { ko: "장의사의 외투", en: "Undertaker's Coat" },
      rare: { ko: "갈비뼈 흉갑", en: "Rib Cuirass" },
      epic: { ko: "관 뚜껑 갑옷", en: "Coffin-Lid Plate" },
      legendary: { ko: "걷는 영묘", en: "Walking Mausoleum" },
    },
    triggers: { epic: "bastion", legendary: "aegis" },
  },
  helmet: {
    name: { ko: "투구", en: "Helmet" },
    rates: [
      { stat: "maxHp", every: 3, gives: 1 },
      { stat: "summonSlots", every: 18, gives: 1 },
    ],
    pieces: {
      common: { ko: "좀먹은 두건", en: "Moth-Eaten Hood" },
      uncommon: { ko: "문상객의 베일", en: "Mourner's Veil" },
      rare: { ko: "까마귀 가면", en: "Crow Mask" },
      epic: { ko: "속삭이는 두개골", en: "Whispering Skull" },
      legendary: { ko: "망자의 왕관", en: "Crown of the Dead" },
    },
    triggers: { epic: "foresight", legendary: "omniscience" },
  },
  gloves: {
    name: { ko: "장갑", en: "Gloves" },
    rates: [
      { stat: "maxHp", every: 3, gives: 1 },
      { stat: "dexterity", every: 9, gives: 1 },
    ],
    pieces: {
      common: { ko: "흙 묻은 장갑", en: "Muddy Mitts" },
      uncommon: { ko: "염장이의 장갑", en: "Embalmer's Gloves" },
      rare: { ko: "손마디 건틀릿", en: "Knucklebone Gauntlets" },
      epic: { ko: "썩은 손아귀", en: "Rotting Grasp" },
      legendary: { ko: "무덤손", en: "The Gravehand" },
    },
    triggers: { epic: "graveTouch", legendary: "boneHarvest" },
  },
  boots: {
    name: { ko: "신발", en: "Boots" },
    rates: [
      { stat: "maxHp", every: 2, gives: 1 },
      { stat: "moveSpeed", every: 5, gives: 0.25 },
    ],
    pieces: {
      common: { ko: "짚신", en: "Straw Sandals" },
      uncommon: { ko: "상여꾼의 장화", en: "Pallbearer's Boots" },
      rare: { ko: "안개 걸음", en: "Mist Treads" },
      epic: { ko: "도깨비불 신", en: "Wisplight Slippers" },
      legendary: { ko: "저승길 장화", en: "Ferryman's Waders" },
    },
    triggers: { epic: "headStart", legendary: "tireless" },
  },
  cape: {
    name: { ko: "망토", en: "Cape" },
    rates: [
      { stat: "maxHp", every: 3, gives: 1 },
      { stat: "corpseCapacity", every: 4, gives: 1 },
      { stat: "defense", every: 20, gives: 1 },
    ],
    pieces: {
      common: { ko: "삼베 자루", en: "Burlap Sack" },
      uncommon: { ko: "관 덮개", en: "Funeral Pall" },
      rare: { ko: "박쥐 날개 망토", en: "Batwing Mantle" },
      epic: { ko: "화장터의 재", en: "Pyre-Ash Cloak" },
      legendary: { ko: "그믐밤", en: "Moonless Night" },
    },
    triggers: { epic: "dread", legendary: "honorGuard" },
  },
  ring: {
    name: { ko: "반지", en: "Ring" },
    rates: [
      { stat: "maxHp", every: 3, gives: 1 },
      { stat: "maxMp", every: 12, gives: 1 },
      { stat: "summonCooldown", every: 8, gives: -0.25 },
    ],
    pieces: {
      common: { ko: "관 못 반지", en: "Coffin-Nail Ring" },
      uncommon: { ko: "추모 반지", en: "Mourning Band" },
      rare: { ko: "흑옥 인장", en: "Jet Signet" },
      epic: { ko: "영혼 고리", en: "Soul Loop" },
      legendary: { ko: "리치의 성물함", en: "Lich's Phylactery" },
    },
    triggers: { epic: "mending", legendary: "soulFeast" },
  },
};
