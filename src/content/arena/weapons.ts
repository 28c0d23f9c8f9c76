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
  kind: "swing";
  degrees: number;
  knockback: number;
  knockbackPerRank: number;
  windUp: number;
  active: number;
  recovery: number;
}

export interface SoulArrow extends Weapon {
  kind: "shot";
  speed: number;
  size: number;
  piercePerRank: number;
  /** The arrow bends, at `turnDegrees` a second, towards an enemy this near the aim, and never further. */
  homingDegrees: number;
  turnDegrees: number;
  /** On its first hit, others within `radius` take `share` of the damage, and all are pushed back. */
  shatter?: { radius: number; share: number; knockback: number };
}

const TABLE = {
  staff: {
    kind: "swing",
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
    kind: "shot",
    name: { ko: "영혼 화살", en: "Soul Arrow" },
    text: {
      ko: "멀리 날아가 부서지며 주변의 적을 밀어냅니다.",
      en: "Flies far, then shatters and pushes the crowd back.",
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
    shatter: { radius: 1.5, share: 0.5, knockback: 1 },
  },
} satisfies Record<string, Staff | SoulArrow>;

export type WeaponId = keyof typeof TABLE;

/** A weapon shares the level-up cards of the others of its kind. */
export const WEAPONS: Record<WeaponId, Staff | SoulArrow> = TABLE;
