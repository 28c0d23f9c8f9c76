import type { Text } from "../core/text";

/** Who exists, in every mode. Each mode's tables give the numbers, and the art table the looks, under the same ids. */
export const MINION_NAMES = {
  skeletonWarrior: { ko: "스켈레톤 워리어", en: "Skeleton Warrior" },
  zombie: { ko: "좀비", en: "Zombie" },
  skeletonArcher: { ko: "스켈레톤 아처", en: "Skeleton Archer" },
  graveKnight: { ko: "그래브 나이트", en: "Grave Knight" },
  wraith: { ko: "레이스", en: "Wraith" },
  boneGolem: { ko: "본 골렘", en: "Bone Golem" },
  deathKnight: { ko: "데스 나이트", en: "Death Knight" },
  boneDragon: { ko: "본 드래곤", en: "Bone Dragon" },
  lich: { ko: "리치", en: "Lich" },
} satisfies Record<string, Text>;

export const FOE_NAMES = {
  peasant: { ko: "농민", en: "Peasant" },
  swarmer: { ko: "민병", en: "Swarmer" },
  halberdier: { ko: "미늘창병", en: "Halberdier" },
  archer: { ko: "궁수", en: "Archer" },
  shielder: { ko: "방패병", en: "Shielder" },
  gravedigger: { ko: "도굴꾼", en: "Grave Robber" },
  hound: { ko: "사냥개", en: "Hound" },
  acolyte: { ko: "수련 사제", en: "Acolyte" },
  torchbearer: { ko: "횃불잡이", en: "Torchbearer" },
  plagueDoctor: { ko: "역병 의사", en: "Plague Doctor" },
  bellRinger: { ko: "종지기", en: "Bell Ringer" },
  witchHunter: { ko: "마녀 사냥꾼", en: "Witch Hunter" },
  exorcist: { ko: "퇴마사", en: "Exorcist" },
  gargoyle: { ko: "가고일", en: "Gargoyle" },
  wisp: { ko: "성령", en: "Holy Wisp" },
  standardBearer: { ko: "기수", en: "Standard Bearer" },

  knight: { ko: "기사", en: "Knight" },
  mage: { ko: "마법사", en: "Mage" },
  assassin: { ko: "암살자", en: "Assassin" },
  inquisitor: { ko: "이단 심문관", en: "Inquisitor" },
  ironGolem: { ko: "강철 골렘", en: "Iron Golem" },
  highPriest: { ko: "대사제", en: "High Priest" },

  paladin: { ko: "팔라딘", en: "Paladin" },
  dragon: { ko: "드래곤", en: "Dragon" },
  archmage: { ko: "대마법사", en: "Archmage" },
  champion: { ko: "용사", en: "The Hero" },
} satisfies Record<string, Text>;

export type MinionId = keyof typeof MINION_NAMES;
export type FoeId = keyof typeof FOE_NAMES;
