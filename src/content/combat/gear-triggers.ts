import type { GearTrigger } from "./types";

/** What epic and legendary gear does in a card fight. */
export const GEAR_TRIGGERS: Record<string, GearTrigger> = {
  reaping: {
    name: { ko: "수확", en: "Reaping" },
    rarity: "epic",
    on: "foeDied",
    effects: [
      { kind: "corpses", amount: 1 },
      { kind: "heal", amount: 2 },
    ],
  },
  foresight: {
    name: { ko: "예지", en: "Foresight" },
    rarity: "epic",
    on: "fightStart",
    effects: [{ kind: "draw", amount: 2 }],
  },
  bastion: {
    name: { ko: "보루", en: "Bastion" },
    rarity: "epic",
    on: "fightStart",
    effects: [{ kind: "block", amount: 12 }],
  },
  graveTouch: {
    name: { ko: "무덤의 손길", en: "Grave Touch" },
    rarity: "epic",
    on: "fightStart",
    effects: [{ kind: "corpses", amount: 3 }],
  },
  headStart: {
    name: { ko: "선제", en: "Head Start" },
    rarity: "epic",
    on: "fightStart",
    effects: [{ kind: "energy", amount: 2 }],
  },
  dread: {
    name: { ko: "공포", en: "Dread" },
    rarity: "epic",
    on: "fightStart",
    effects: [{ kind: "status", id: "weak", amount: 2, to: "all" }],
  },
  mending: {
    name: { ko: "치유", en: "Mending" },
    rarity: "epic",
    on: "fightWon",
    effects: [{ kind: "heal", amount: 6 }],
  },
  plagueEdge: {
    name: { ko: "역병의 날", en: "Plague Edge" },
    rarity: "legendary",
    on: "attackPlayed",
    effects: [{ kind: "status", id: "poison", amount: 2 }],
  },
  omniscience: {
    name: { ko: "천리안", en: "Omniscience" },
    rarity: "legendary",
    on: "turnStart",
    effects: [{ kind: "draw", amount: 1 }],
  },
  aegis: {
    name: { ko: "철벽", en: "Aegis" },
    rarity: "legendary",
    on: "turnEnd",
    effects: [{ kind: "block", amount: 6 }],
  },
  boneHarvest: {
    name: { ko: "뼈의 풍년", en: "Bone Harvest" },
    rarity: "legendary",
    on: "turnStart",
    effects: [{ kind: "corpses", amount: 1 }],
  },
  tireless: {
    name: { ko: "불굴", en: "Tireless" },
    rarity: "legendary",
    on: "turnStart",
    effects: [{ kind: "energy", amount: 1 }],
  },
  honorGuard: {
    name: { ko: "근위대", en: "Honor Guard" },
    rarity: "legendary",
    on: "fightStart",
    effects: [{ kind: "raise", id: "graveKnight", amount: 1 }],
  },
  soulFeast: {
    name: { ko: "영혼의 만찬", en: "Soul Feast" },
    rarity: "legendary",
    on: "foeDied",
    effects: [
      { kind: "energy", amount: 1 },
      { kind: "heal", amount: 5 },
    ],
  },
};
