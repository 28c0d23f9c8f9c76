import type { Text } from "../../core/text";
import type { ArtId } from "../art";

/** What a ground changes everywhere on it. */
export interface GroundTerms {
  extraCorpseSeconds?: number;
  /** Of the enemies' entries. */
  elitePercent?: number;
  /** Taken off Refine's time. */
  refineHastePercent?: number;
}

/** What holds within `radius` of it. It may do several things. */
export interface Landmark {
  name: Text;
  /** Its `{places}` are filled from the numbers beside it. */
  rule: Text;
  art: ArtId;
  tint: string;
  radius: number;
  pickupRange?: number;
  /** Taken off everyone's walk. */
  slowPercent?: number;
  /** Added to the corpses of those who die there. */
  richPercent?: number;
  /** Takes corpses from a hero who stands still, and raises a tier 2 minion that needs no slot for every so many. */
  offering?: number;
  /** So many of those can stand at once. */
  mostRaised?: number;
}

export interface GroundLook {
  floor: ArtId;
  /** Laid thinly over the floor. */
  tint?: string;
  wall: ArtId;
  /** Every obstacle's picture, in place of OBSTACLE_LOOKS. */
  stones?: ArtId;
}

export interface Ground extends GroundTerms {
  /** Its place in the menu. */
  order: number;
  name: Text;
  /** Its `{places}` are filled from the numbers beside it. */
  rule: Text;
  look: GroundLook;
  landmark: Landmark;
}

export const GROUND_RULES = {
  /** Played on when none is chosen. */
  usual: "churchyard",
  /** The landmark lies this far from the start along each axis, in a quarter that the seed picks. */
  landmark: { x: 9, y: 0.5 },
  /** An altar takes one corpse this often. */
  offeringSeconds: 0.2,
};

export const GROUNDS: Record<string, Ground> = {
  churchyard: {
    order: 1,
    name: { ko: "교회 묘지", en: "The Churchyard" },
    rule: {
      ko: "시체가 {extraCorpseSeconds}초 더 남습니다.",
      en: "Corpses lie {extraCorpseSeconds} s longer.",
    },
    extraCorpseSeconds: 1,
    look: { floor: "floor", wall: "tombstone" },
    landmark: {
      name: { ko: "우물", en: "The Well" },
      rule: { ko: "곁에서는 줍는 범위 +{pickupRange}", en: "Pickup range +{pickupRange} beside it" },
      art: "well",
      tint: "#7fc8f0",
      radius: 4,
      pickupRange: 2,
    },
  },
  oldFront: {
    order: 2,
    name: { ko: "옛 전선", en: "The Old Front" },
    rule: { ko: "적의 {elitePercent}%가 엘리트로 옵니다.", en: "Elites are {elitePercent}% of entries." },
    elitePercent: 15,
    look: { floor: "mud", wall: "stakes", stones: "stakes" },
    landmark: {
      name: { ko: "늪", en: "The Bog" },
      rule: {
        ko: "모두 {slowPercent}% 느려지고 시체 +{richPercent}%",
        en: "Slows everyone {slowPercent}%; corpses +{richPercent}%",
      },
      art: "bog",
      tint: "#8fb060",
      radius: 5,
      slowPercent: 30,
      richPercent: 50,
    },
  },
  catacomb: {
    order: 3,
    name: { ko: "지하 묘지", en: "The Catacomb" },
    rule: {
      ko: "합성 시간이 {refineHastePercent}% 줄어듭니다.",
      en: "Refine takes {refineHastePercent}% less time.",
    },
    refineHastePercent: 30,
    look: { floor: "flagstones", wall: "crypt", stones: "ossuary" },
    landmark: {
      name: { ko: "제단", en: "The Altar" },
      rule: {
        ko: "멈춰 서서 시체 {offering}구를 바치면 슬롯 없는 T2 미니언",
        en: "Stand to offer {offering} {offering|corpse|corpses}: a tier 2 minion, no slot",
      },
      art: "altar",
      tint: "#c0a0ff",
      radius: 1.8,
      offering: 15,
      mostRaised: 3,
    },
  },
};
