import type { Text } from "../../core/text";
import type { ArtId } from "../art";
import type { ArenaFoeId } from "./foes";

/**
 * A `ring` closes in from all sides, a `band` from one and `behind` from the hero's back. A `wall` and a `column` march
 * straight across the hero's place, abreast or in file, and leave the field.
 */
export type HostShape = "ring" | "band" | "behind" | "wall" | "column";

/** Enemies that an omen adds to its wave. */
export interface Host {
  foe: ArenaFoeId;
  count: number;
  shape: HostShape;
  /** Times the enemy's own. */
  speed?: number;
  /** Each is sure to leave this many corpses. */
  corpses?: number;
}

export type PrizeKind = keyof typeof PRIZES;

export interface Omen {
  name: Text;
  /** `{count}` is the size of its first host. */
  text: Text;
  icon: ArtId;
  /** The first wave that it can be offered for. */
  wave: number;
  /** How often its hosts come in the wave. */
  times: number;
  hosts: Host[];
  /** Given when the wave is over. */
  prize: { kind: PrizeKind; amount: number };
}

export const PRIZES = {
  refine: { ko: "무료 합성 {amount}회", en: "Free Refine ×{amount}" },
  reroll: { ko: "레벨업 다시 뽑기 {amount}회", en: "Level-up reroll ×{amount}" },
  loot: { ko: "그들의 시체", en: "Their corpses" },
  corpses: { ko: "시체 {amount}구", en: "{amount} {amount|corpse|corpses}" },
  heal: { ko: "HP {amount}% 회복", en: "Heal {amount}% HP" },
  might: { ko: "살아남은 미니언 {amount}% 강화", en: "Surviving minions grow {amount}%" },
  thralls: {
    ko: "다음 웨이브에 해골 {amount}기 합류",
    en: "{amount} {amount|skeleton|skeletons} for the next wave",
  },
  level: { ko: "레벨 +{amount}", en: "Level +{amount}" },
  promotion: { ko: "T1 미니언 {amount}기가 T2로", en: "Tier 1 minion ×{amount} becomes tier 2" },
} satisfies Record<string, Text>;

export const OMEN_RULES = {
  /** The two circles lie `apart` to the hero's left and right, and take `seconds` of standing to be picked. */
  circles: { apart: 4.5, radius: 1.7, seconds: 1 },
  /** The hosts first come this far into the wave, and then every `everySeconds`. */
  firstSeconds: 3,
  everySeconds: 18,
};

export const OMENS: Record<string, Omen> = {
  shieldLine: {
    name: { ko: "방패 전열", en: "Shield Line" },
    text: {
      ko: "방패병 {count}명의 벽이 전장을 가로지릅니다.",
      en: "A wall of {count} Shielders crosses the field.",
    },
    icon: "shielder",
    wave: 2,
    times: 2,
    hosts: [{ foe: "shielder", count: 14, shape: "wall" }],
    prize: { kind: "refine", amount: 1 },
  },
  pilgrimage: {
    name: { ko: "순례 행렬", en: "Pilgrimage" },
    text: {
      ko: "농민 {count}명이 호위를 받으며 달아납니다.",
      en: "{count} {count|peasant flees|peasants flee} past, under guard.",
    },
    icon: "pilgrim",
    wave: 2,
    times: 1,
    hosts: [
      { foe: "peasant", count: 80, shape: "column", speed: 2, corpses: 1 },
      { foe: "halberdier", count: 6, shape: "band" },
    ],
    prize: { kind: "loot", amount: 1 },
  },
  nightHunt: {
    name: { ko: "밤 사냥", en: "Night Hunt" },
    text: {
      ko: "암살자가 {count}명씩 등 뒤에서 옵니다.",
      en: "Assassins come from behind, {count} at a time.",
    },
    icon: "assassin",
    wave: 6,
    times: 3,
    hosts: [{ foe: "assassin", count: 2, shape: "behind" }],
    prize: { kind: "reroll", amount: 1 },
  },
  loosedHounds: {
    name: { ko: "풀려난 사냥개", en: "Hounds Loosed" },
    text: {
      ko: "사냥개 {count}마리가 사방에서 덮칩니다.",
      en: "{count} {count|hound closes|hounds close} in from all sides.",
    },
    icon: "hound",
    wave: 2,
    times: 3,
    hosts: [{ foe: "hound", count: 8, shape: "ring" }],
    prize: { kind: "thralls", amount: 4 },
  },
  blackRain: {
    name: { ko: "검은 비", en: "Black Rain" },
    text: {
      ko: "궁수 {count}명이 한쪽에 진을 칩니다.",
      en: "{count} {count|archer draws|archers draw} up on one side.",
    },
    icon: "archer",
    wave: 4,
    times: 2,
    hosts: [{ foe: "archer", count: 7, shape: "band" }],
    prize: { kind: "heal", amount: 60 },
  },
  bodySnatchers: {
    name: { ko: "시체 도둑", en: "Body Snatchers" },
    text: {
      ko: "도굴꾼 {count}명이 시체를 훔치러 옵니다.",
      en: "{count} Grave Robbers come for your corpses.",
    },
    icon: "gravedigger",
    wave: 2,
    times: 2,
    hosts: [{ foe: "gravedigger", count: 5, shape: "ring" }],
    prize: { kind: "corpses", amount: 15 },
  },
  powderPlot: {
    name: { ko: "화약 음모", en: "Powder Plot" },
    text: { ko: "폭파병 {count}명이 군단으로 뛰어듭니다.", en: "{count} Sappers rush your legion." },
    icon: "sapper",
    wave: 6,
    times: 3,
    hosts: [{ foe: "sapper", count: 6, shape: "ring" }],
    prize: { kind: "might", amount: 15 },
  },
  procession: {
    name: { ko: "성체 행렬", en: "Procession" },
    text: {
      ko: "미늘창병 {count}명이 기수와 사제를 따라옵니다.",
      en: "{count} Halberdiers follow a banner and its priests.",
    },
    icon: "standardBearer",
    wave: 8,
    times: 2,
    hosts: [
      { foe: "halberdier", count: 10, shape: "band" },
      { foe: "acolyte", count: 3, shape: "band" },
      { foe: "standardBearer", count: 1, shape: "band" },
    ],
    prize: { kind: "level", amount: 1 },
  },
  quarantine: {
    name: { ko: "격리령", en: "Quarantine" },
    text: {
      ko: "역병 의사 {count}명이 독구름으로 에워쌉니다.",
      en: "{count} Plague Doctors fence you in with fumes.",
    },
    icon: "plagueDoctor",
    wave: 9,
    times: 2,
    hosts: [{ foe: "plagueDoctor", count: 4, shape: "ring" }],
    prize: { kind: "promotion", amount: 2 },
  },
};
