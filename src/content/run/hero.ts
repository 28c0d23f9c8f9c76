import type { Text } from "../../core/text";

export interface TitleDef {
  fromLevel: number;
  name: Text;
}

export const HERO = {
  startingGold: 150,
  restHealPercent: 30,
  /** A shop removes no card from a deck this small. */
  smallestDeck: 5,
};

export const LEVELS = {
  top: 99,
  /** XP from level 1 to 2; each later level costs `costGrowth` more than the last. */
  firstCost: 30,
  costGrowth: 12,
  maxHpPerLevel: 1,
};

export const TITLES: Record<string, TitleDef> = {
  digger: { fromLevel: 1, name: { ko: "견습 묘지기", en: "Apprentice Gravedigger" } },
  picker: { fromLevel: 3, name: { ko: "뼈 줍는 자", en: "Bone Picker" } },
  whisperer: { fromLevel: 6, name: { ko: "무덤에 속삭이는 자", en: "Tomb Whisperer" } },
  shepherd: { fromLevel: 9, name: { ko: "망자의 목자", en: "Shepherd of the Dead" } },
  marshal: { fromLevel: 12, name: { ko: "백골 장군", en: "Marshal of Bones" } },
  lord: { fromLevel: 15, name: { ko: "무덤의 군주", en: "Lord of Graves" } },
  regular: { fromLevel: 20, name: { ko: "저승의 단골", en: "Death's Regular" } },
  equal: { fromLevel: 45, name: { ko: "사신의 맞수", en: "The Reaper's Equal" } },
};
