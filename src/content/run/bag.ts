import type { Text } from "../../core/text";

/** The three passives that soften a death. PASSIVES says what they do. */
export type WardId = "charm" | "soulWard" | "undying";

export interface WardDef {
  name: Text;
  text: Text;
  /** Those that only matter after a revival are not offered in Hardcore. */
  inHardcore: boolean;
}

export const BAG_LIMITS = { gear: 12, potions: 3, charms: 3 };

export const SOUL_WARD = { percent: 50 };

export const WARDS: Record<WardId, WardDef> = {
  charm: {
    name: { ko: "부활의 부적", en: "Charm of Revival" },
    text: {
      ko: "사망 시 가장 비싼 장비 1개를 보존하고 사라집니다.",
      en: "On death, keeps your dearest piece of gear and is spent.",
    },
    inHardcore: false,
  },
  soulWard: {
    name: { ko: "영혼 보호", en: "Soul Ward" },
    text: {
      ko: "사망할 때마다 {percent?}% 확률로 가장 비싼 장비 1개를 보존합니다.",
      en: "On every death, a {percent?}% chance to keep your dearest piece of gear.",
    },
    inHardcore: false,
  },
  undying: {
    name: { ko: "불사", en: "Undying" },
    text: { ko: "치명상을 입으면 HP 1로 살아남습니다 (1회).", en: "Survive one lethal hit with 1 HP." },
    inHardcore: true,
  },
};
