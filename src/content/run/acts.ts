import type { Text } from "../../core/text";

export type NodeKind =
  "town" | "fight" | "elite" | "ambush" | "rest" | "shop" | "treasure" | "quest" | "event" | "boss";

export interface ActDef {
  name: Text;
  town: Text;
  /** The arena wave of this act's ambushes. */
  ambushWave: number;
  /** How many of the act's first fights come from its easy encounters. */
  easyFights: number;
}

/** A kind of node that is scattered over the floors with no fixed kind. What is left over is fights. */
export interface Scatter {
  kind: NodeKind;
  /** Of those floors' nodes. */
  percent: number;
  firstFloor: number;
  lastFloor: number;
}

export const ACTS: ActDef[] = [
  {
    name: { ko: "잊힌 공동묘지", en: "The Forgotten Churchyard" },
    town: { ko: "까마귀골", en: "Crow's Hollow" },
    ambushWave: 2,
    easyFights: 3,
  },
  {
    name: { ko: "잿빛 순례길", en: "The Ashen Pilgrim Road" },
    town: { ko: "잿불 나루", en: "Ember Ferry" },
    ambushWave: 6,
    easyFights: 2,
  },
  {
    name: { ko: "새벽의 성채", en: "The Citadel of Dawn" },
    town: { ko: "성 밑 납골당", en: "The Undercroft" },
    ambushWave: 8,
    easyFights: 2,
  },
];

export const MAP_SHAPE = { columns: 7, floors: 15, paths: 6, treasureFloor: 9 };

/** `eventPercent` of a map's nodes are events. Forks add nodes to a floor until it has `widest`. */
export const WAYSIDE = {
  eventPercent: 15,
  widest: 5,
  /** No fight above it is an easy one, however many the hero has walked round. */
  lastEasyFloor: 4,
};

/** Ambushes are not scattered: they fill one floor in their range, so that every path meets one. */
export const SCATTERS: Scatter[] = [
  { kind: "quest", percent: 8, firstFloor: 2, lastFloor: 6 },
  { kind: "elite", percent: 13, firstFloor: 6, lastFloor: 14 },
  { kind: "rest", percent: 12, firstFloor: 6, lastFloor: 13 },
  { kind: "shop", percent: 11, firstFloor: 3, lastFloor: 14 },
  { kind: "ambush", percent: 8, firstFloor: 3, lastFloor: 14 },
];

/** Ambushes have no level-up cards, so the hero's level stands in for them. A share of 0.25 is 25%. */
export const AMBUSH = {
  startCorpses: 5,
  pickupRange: 1,
  weaponDamagePerStrength: 3,
  weaponDamagePerLevel: 1,
  legionSharePerLevel: 0.0625,
};
