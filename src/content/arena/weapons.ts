import type { Text } from "../../core/text";

export interface Weapon {
  name: Text;
  text: Text;
  damage: number;
  damagePerRank: number;
  range: number;
  /** Seconds between attacks. */
  every: number;
}

export interface Staff extends Weapon {
  degrees: number;
  knockback: number;
  knockbackPerRank: number;
  windUp: number;
  active: number;
  recovery: number;
}

export interface SoulArrow extends Weapon {
  speed: number;
  size: number;
  piercePerRank: number;
  /** The arrow bends, at `turnDegrees` a second, towards an enemy this near the aim, and never further. */
  homingDegrees: number;
  turnDegrees: number;
}

interface Weapons {
  staff: Staff;
  arrow: SoulArrow;
}

export type WeaponId = keyof Weapons;

export const WEAPONS: Weapons = {
  staff: {
    name: { ko: "해골 지팡이", en: "Skull Staff" },
    text: {
      ko: "앞쪽의 모든 적을 후려쳐 밀어냅니다.",
      en: "Strikes every enemy in front and knocks them back.",
    },
    damage: 15,
    damagePerRank: 5,
    range: 1.8,
    every: 1,
    degrees: 90,
    knockback: 1.5,
    knockbackPerRank: 0.5,
    windUp: 0.1,
    active: 0.15,
    recovery: 0.05,
  },
  arrow: {
    name: { ko: "영혼 화살", en: "Soul Arrow" },
    text: {
      ko: "적을 향해 살짝 휘는 화살을 멀리 쏩니다.",
      en: "Flies far, and bends a little towards its prey.",
    },
    damage: 10,
    damagePerRank: 3,
    range: 8,
    every: 0.8,
    speed: 12,
    size: 0.3,
    piercePerRank: 1,
    homingDegrees: 15,
    turnDegrees: 90,
  },
};
