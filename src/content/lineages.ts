import type { Text } from "../core/text";
import type { ArtId } from "./art";
import type { MinionId } from "./bestiary";
import type { Build } from "./combat/types";

/** A minion that stands with the hero as every card fight starts, and grows at each rest. */
export interface Consort {
  name: Text;
  minion: MinionId;
  hpPerRest: number;
  attackPerRest: number;
  /** The HP that the hero loses when it falls. */
  grief?: number;
}

export interface AdventureLineage {
  /** Its `{places}` are filled from the numbers below. */
  rule: Text;
  /** Each takes one card out of the starting deck, and puts another in. */
  swaps: { from: string; to: string }[];
  /** The build that card offers lean towards. */
  build?: Build;
  /**
   * While the deck holds cards of one build alone, a battle's offers lean to it, and this is added to the chance that
   * a common or uncommon one comes upgraded.
   */
  devotionPercent?: number;
  /** Explode also spends every minion, as so many corpses. */
  corpsesPerMinion?: number;
  /** What a foe that dies poisoned leaves besides its own corpse. */
  poisonedCorpses?: number;
  consort?: Consort;
}

export interface SurvivalLineage {
  /** Its `{places}` are filled from the numbers below. */
  rule: Text;
  /** Known from the start, in place of the first minion. */
  minion?: MinionId;
  /** A fully charged Explode also spends every tier 1 minion, as so many corpses. */
  corpsesPerMinion?: number;
  /** The hits of these minions poison, for `poisonPercent` of their attack a second. */
  poisoners?: MinionId[];
  poisonPercent?: number;
  /** Fills `slots` for the whole run, eats `mostMeals` lying corpses at most, and returns at the rest after it falls. */
  consort?: { name: Text; minion: MinionId; slots: number; reach: number; mostMeals: number };
  /** What each meal adds to the consort's attack and HP. */
  mealPercent?: number;
}

export interface LineageDef {
  /** Its place in the picker. */
  order: number;
  name: Text;
  motto: Text;
  icon: ArtId;
  adventure: AdventureLineage;
  survival: SurvivalLineage;
}

/** `usual` is the lineage of a run that names none. `leaningPercent` of card offers come from a lineage's build. */
export const LINEAGE_RULES = { usual: "sexton", leaningPercent: 50 };

const ALBERT: Text = { ko: "알베르", en: "Albert" };

export const LINEAGES: Record<string, LineageDef> = {
  sexton: {
    order: 1,
    name: { ko: "묘지기", en: "The Sexton" },
    motto: { ko: "묻은 사람이 자리도 아는 법.", en: "He knows where they are. He put them there." },
    icon: "sexton",
    adventure: {
      rule: {
        ko: "기본 덱. 덱에 한 계열만 있으면 카드 보상이 그 계열을 따르고, 강화되어 나올 확률이 {devotionPercent}%p 오릅니다.",
        en: "The plain deck. While it keeps to one build, card offers lean to it, and {devotionPercent}% more come upgraded.",
      },
      swaps: [],
      devotionPercent: 25,
    },
    survival: {
      rule: {
        ko: "스켈레톤 워리어로 시작하고, 특별한 규칙은 없습니다.",
        en: "Skeleton Warriors, and no rule of his own.",
      },
    },
  },
  powderMonk: {
    order: 2,
    name: { ko: "화약 수도사", en: "The Powder Monk" },
    motto: { ko: "재는 재로. 되도록 빨리.", en: "Ashes to ashes, and briskly." },
    icon: "powderMonk",
    adventure: {
      rule: {
        ko: "폭발이 미니언도 터뜨립니다. 1기는 시체 {corpsesPerMinion}구로 칩니다.",
        en: "Explode also spends your minions, as {corpsesPerMinion} {corpsesPerMinion|corpse|corpses} each.",
      },
      swaps: [
        { from: "bash", to: "dampPowder" },
        { from: "strike", to: "spade" },
        { from: "defend", to: "dig" },
      ],
      build: "explosion",
      corpsesPerMinion: 2,
    },
    survival: {
      rule: {
        ko: "끝까지 충전한 폭발은 1티어 미니언도 터뜨립니다. 1기는 시체 {corpsesPerMinion}구로 칩니다.",
        en: "A fully charged Explode also spends your tier 1 minions, as {corpsesPerMinion} {corpsesPerMinion|corpse|corpses} each.",
      },
      corpsesPerMinion: 2,
    },
  },
  leech: {
    order: 3,
    name: { ko: "거머리 의원", en: "The Leech" },
    motto: { ko: "환자는 잃어도 시신은 남는다.", en: "Loses every patient. Keeps every one." },
    icon: "leech",
    adventure: {
      rule: {
        ko: "중독된 채 죽은 적은 시체를 {poisonedCorpses}구 더 남깁니다.",
        en: "An enemy that dies poisoned leaves {poisonedCorpses} more {poisonedCorpses|corpse|corpses}.",
      },
      swaps: [
        { from: "bash", to: "rot" },
        { from: "defend", to: "foulMist" },
        { from: "defend", to: "burstingBoil" },
      ],
      build: "plague",
      poisonedCorpses: 1,
    },
    survival: {
      rule: {
        ko: "좀비로 시작합니다. 좀비와 본 골렘은 초당 공격력의 {poisonPercent}%만큼 중독시킵니다.",
        en: "Starts with Zombies. They and Bone Golems poison, for {poisonPercent}% of their attack a second.",
      },
      minion: "zombie",
      poisoners: ["zombie", "boneGolem"],
      poisonPercent: 75,
    },
  },
  widow: {
    order: 4,
    name: { ko: "과부", en: "The Widow" },
    motto: { ko: "죽음이 갈라놓을 때까지라고? 누구 맘대로.", en: "Death did them part. She appealed." },
    icon: "widow",
    adventure: {
      rule: {
        ko: "남편 {consort}의 유골이 모든 카드 전투에 함께합니다. 휴식마다 HP +{hpPerRest}, 공격력 +{attackPerRest}. 그가 쓰러지면 HP를 {grief} 잃습니다.",
        en: "{consort}, her late husband, joins every card fight. Each rest gives him {hpPerRest} HP and {attackPerRest} attack. His fall costs you {grief} HP.",
      },
      swaps: [
        { from: "defend", to: "pallbearer" },
        { from: "defend", to: "whetBone" },
        { from: "raise", to: "remorse" },
      ],
      build: "swarm",
      consort: {
        name: ALBERT,
        minion: "skeletonWarrior",
        hpPerRest: 1,
        attackPerRest: 1,
        grief: 7,
      },
    },
    survival: {
      rule: {
        ko: "남편 {consort}의 유골이 함께합니다. 남은 시체를 먹을 때마다 {mealPercent}% 강해집니다.",
        en: "{consort}, her late husband, fights beside her. Each spare corpse he eats makes him {mealPercent}% stronger.",
      },
      consort: { name: ALBERT, minion: "skeletonWarrior", slots: 1, reach: 2, mostMeals: 200 },
      mealPercent: 2,
    },
  },
};
