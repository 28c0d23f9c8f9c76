import type { Text } from "../../core/text";
import { CAPSTONES, LINE_CARDS } from "./paths";
import type { Upgrade, UpgradeCategory } from "./upgrade-kinds";

/** A level offers one choice from each, in this order. */
export const CATEGORIES: UpgradeCategory[] = ["necromancer", "summoning", "legion"];

export const CATEGORY_NAMES: Record<UpgradeCategory, Text> = {
  necromancer: { ko: "네크로맨서 강화", en: "Necromancer" },
  summoning: { ko: "소환 강화", en: "Summoning" },
  legion: { ko: "군단 버프", en: "Legion" },
};

const TABLE = {
  vitality: {
    name: { ko: "질긴 육신", en: "Tough Flesh" },
    text: { ko: "체력 +{maxHp?}", en: "Max HP +{maxHp?}" },
    category: "necromancer",
    topRank: 10,
    weight: 10,
    stats: { maxHp: 20 },
  },
  swiftness: {
    name: { ko: "유령 걸음", en: "Ghost Step" },
    text: { ko: "이동속도 +{moveSpeed?}", en: "Move speed +{moveSpeed?}" },
    category: "necromancer",
    topRank: 6,
    weight: 7,
    stats: { moveSpeed: 0.5 },
  },
  capacity: {
    name: { ko: "깊은 관", en: "Deep Coffin" },
    text: { ko: "Corpse 수용량 +{corpseCapacity?}", en: "Corpse capacity +{corpseCapacity?}" },
    category: "necromancer",
    topRank: 4,
    weight: 7,
    stats: { corpseCapacity: 5 },
  },
  magnet: {
    name: { ko: "무덤의 부름", en: "Grave Call" },
    text: { ko: "수집 범위 +{pickupRange?}", en: "Pickup range +{pickupRange?}" },
    category: "necromancer",
    topRank: 5,
    weight: 6,
    perks: { pickupRange: 0.5 },
  },
  armor: {
    name: { ko: "뼈 갑옷", en: "Bone Armor" },
    text: { ko: "방어력 +{defense?}", en: "Defense +{defense?}" },
    category: "necromancer",
    topRank: 5,
    weight: 8,
    needs: "vitality",
    stats: { defense: 4 },
  },
  staff: {
    name: { ko: "무거운 해골", en: "Heavy Skull" },
    text: {
      ko: "지팡이 피해 +{damage?}, 넉백 +{knockback?}",
      en: "Staff damage +{damage?}, knockback +{knockback?}",
    },
    category: "necromancer",
    topRank: 3,
    weight: 6,
    weapon: "staff",
    perks: { weaponRank: 1 },
  },
  arrow: {
    name: { ko: "굶주린 영혼", en: "Hungry Soul" },
    text: { ko: "화살 피해 +{damage?}, 관통 +{pierce?}", en: "Arrow damage +{damage?}, pierce +{pierce?}" },
    category: "necromancer",
    topRank: 3,
    weight: 6,
    weapon: "arrow",
    perks: { weaponRank: 1 },
  },
  explodeDamage: {
    name: { ko: "부패한 화약", en: "Rotten Powder" },
    text: { ko: "시체 폭발 피해 +{explodeDamagePercent?}%", en: "Explode damage +{explodeDamagePercent?}%" },
    category: "necromancer",
    topRank: 2,
    weight: 7,
    needs: "capacity",
    perks: { explodeDamage: 0.5 },
  },
  explodeHaste: {
    name: { ko: "짧은 심지", en: "Short Fuse" },
    text: {
      ko: "시체 폭발 쿨타임 -{explodeHastePercent?}%",
      en: "Explode cooldown -{explodeHastePercent?}%",
    },
    category: "necromancer",
    topRank: 1,
    weight: 7,
    needs: "explodeDamage",
    perks: { explodeHaste: 0.5 },
  },

  slot: {
    name: { ko: "넓은 지배", en: "Wider Dominion" },
    text: {
      ko: "소환 슬롯 +{summonSlots?}. {numbersAfter?}칸을 넘겨 채운 칸마다 군단이 {numbersPercent?}% 강해집니다",
      en: "Summon slot +{summonSlots?}. Past {numbersAfter?} filled, each makes the legion {numbersPercent?}% stronger",
    },
    category: "summoning",
    topRank: 12,
    weight: 14,
    stats: { summonSlots: 1 },
  },
  quickRite: {
    name: { ko: "빠른 의식", en: "Quick Rite" },
    text: { ko: "소환 쿨타임 -{summonCooldown?}초", en: "Summon cooldown -{summonCooldown?} s" },
    category: "summoning",
    topRank: 5,
    weight: 4,
    stats: { summonCooldown: -0.3 },
  },
  newMinion: {
    name: { ko: "금단의 지식", en: "Forbidden Lore" },
    text: { ko: "새 미니언 해금", en: "Unlock a new minion" },
    category: "summoning",
    topRank: 99,
    weight: 7,
    unlocks: true,
  },
  discount: {
    name: { ko: "알뜰한 뼈", en: "Spare Bones" },
    text: {
      ko: "소환 비용 -{summonDiscount?} (최소 1)",
      en: "Summons cost {summonDiscount?} less (at least 1)",
    },
    category: "summoning",
    topRank: 2,
    weight: 4,
    needs: "newMinion",
    perks: { summonDiscount: 1 },
  },
  autoSummon: {
    name: { ko: "잠들지 않는 무덤", en: "Restless Graves" },
    text: { ko: "마지막 미니언을 자동 소환", en: "Summons your last minion for you" },
    category: "summoning",
    topRank: 1,
    weight: 2,
    needs: "quickRite",
    perks: { autoSummon: 1 },
  },
  twinSummon: {
    name: { ko: "쌍둥이 소환", en: "Twin Summon" },
    text: {
      ko: "{twinChancePercent?}% 확률로 하나 더 소환",
      en: "{twinChancePercent?}% chance of a free second minion",
    },
    category: "summoning",
    topRank: 1,
    weight: 6,
    needs: "quickRite",
    perks: { twinChance: 0.5 },
  },

  legionAttack: {
    name: { ko: "벼린 뼈", en: "Honed Bones" },
    text: { ko: "전체 미니언 공격력 +{legionAttackPercent?}%", en: "Minion attack +{legionAttackPercent?}%" },
    category: "legion",
    topRank: 20,
    weight: 10,
    perks: { legionAttack: 0.1 },
  },
  legionRate: {
    name: { ko: "광란의 북", en: "War Drums" },
    text: {
      ko: "전체 미니언 공격속도 +{legionRatePercent?}%",
      en: "Minion attack rate +{legionRatePercent?}%",
    },
    category: "legion",
    topRank: 10,
    weight: 8,
    perks: { legionRate: 0.25 },
  },
  legionHp: {
    name: { ko: "굳은 골수", en: "Dense Marrow" },
    text: { ko: "전체 미니언 HP +{legionHpPercent?}%", en: "Minion HP +{legionHpPercent?}%" },
    category: "legion",
    topRank: 20,
    weight: 8,
    perks: { legionHp: 0.25 },
  },
  legionSpeed: {
    name: { ko: "죽음의 행군", en: "Death March" },
    text: { ko: "전체 미니언 이동속도 +{legionSpeedPercent?}%", en: "Minion speed +{legionSpeedPercent?}%" },
    category: "legion",
    topRank: 4,
    weight: 4,
    perks: { legionSpeed: 0.15 },
  },
  lifeSteal: {
    name: { ko: "흡혈", en: "Life Steal" },
    text: {
      ko: "미니언이 준 피해의 {lifeStealPercent?}%만큼 회복",
      en: "Minions heal {lifeStealPercent?}% of the damage they deal",
    },
    category: "legion",
    topRank: 3,
    weight: 6,
    needs: "legionHp",
    perks: { lifeSteal: 0.15 },
  },
  critical: {
    name: { ko: "급소 찌르기", en: "Critical Hits" },
    text: {
      ko: "미니언의 2배 피해 확률 +{criticalChancePercent?}%",
      en: "Minions' chance of double damage +{criticalChancePercent?}%",
    },
    category: "legion",
    topRank: 3,
    weight: 7,
    needs: "legionAttack",
    perks: { criticalChance: 0.3 },
  },

  ...LINE_CARDS,
  ...CAPSTONES,
} satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof TABLE;

/** The level-up choices. */
export const UPGRADES: Record<UpgradeId, Upgrade> = TABLE;
