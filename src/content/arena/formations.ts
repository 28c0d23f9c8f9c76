import type { Text } from "../../core/text";

export type FormationId = "phalanx" | "charge" | "circle";

/** What a formation does to every minion: `defense` is flat, the other numbers are factors. */
export interface FormationEffect {
  defense: number;
  attack: number;
  rate: number;
  speed: number;
  hp: number;
  /** Minions leave their places only to guard the hero or to meet a boss, and cannot be knocked back. */
  steadfast: boolean;
  /** A marching minion deals this share of its attack to the enemies in its way. */
  trample?: number;
  /** Each filled slot takes this share off attacks on the hero. */
  shelter?: number;
  /** Corpses inside the ring fly to the hero. */
  gathers?: boolean;
}

export type FormationShape =
  | { kind: "rows"; rows: number[]; nearest: number; gap: number }
  | { kind: "wedge"; tip: number; gap: number }
  | { kind: "ring"; radius: number; perMinion: number; widest: number };

export interface Formation {
  name: Text;
  /** Its places are filled from the effect: see `formationFigures`. */
  text: Text;
  next: FormationId;
  shape: FormationShape;
  effect: FormationEffect;
}

export const FIRST_FORMATION: FormationId = "phalanx";

export const NO_EFFECT: FormationEffect = {
  defense: 0,
  attack: 1,
  rate: 1,
  speed: 1,
  hp: 1,
  steadfast: false,
};

export const FORMATIONS: Record<FormationId, Formation> = {
  phalanx: {
    name: { ko: "방어 진형", en: "Phalanx" },
    text: {
      ko: "미니언마다 내가 받는 공격 -{shelter?}%. 방어력 +{defense?}, 넉백 무시, 이동속도 -{speed?}%",
      en: "Each shields you by {shelter?}%. Defense +{defense?}, no knockback, speed -{speed?}%",
    },
    next: "charge",
    shape: { kind: "rows", rows: [5, 5, 3, 2], nearest: 1.3, gap: 1 },
    effect: { defense: 3, attack: 1, rate: 1, speed: 0.9, hp: 1, steadfast: true, shelter: 0.04 },
  },
  charge: {
    name: { ko: "돌격 진형", en: "Charge" },
    text: {
      ko: "적을 짓밟습니다. 공격력 +{attack?}%, 이동속도 +{speed?}%, HP -{hp?}%",
      en: "Tramples. Attack +{attack?}%, speed +{speed?}%, HP -{hp?}%",
    },
    next: "circle",
    shape: { kind: "wedge", tip: 3, gap: 0.7 },
    effect: { defense: 0, attack: 1.1, rate: 1, speed: 1.15, hp: 0.85, steadfast: false, trample: 0.1 },
  },
  circle: {
    name: { ko: "원형 진형", en: "Circle" },
    text: {
      ko: "원 안의 시체를 모읍니다. 미니언마다 내가 받는 공격 -{shelter?}%. 방어력 +{defense?}",
      en: "Gathers corpses inside. Each shields you by {shelter?}%. Defense +{defense?}",
    },
    next: "phalanx",
    shape: { kind: "ring", radius: 2.5, perMinion: 0.15, widest: 4 },
    effect: {
      defense: 3,
      attack: 1,
      rate: 1,
      speed: 1,
      hp: 1,
      steadfast: false,
      gathers: true,
      shelter: 0.03,
    },
  },
};
