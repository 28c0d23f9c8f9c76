import type { FoeDef } from "./types";

export const ELITE_FOES = {
  // Parries a flurry of attack cards; minions and poison go round the shield.
  knight: {
    hp: 83,
    statuses: { parry: 2 },
    moves: {
      slash: { name: { ko: "베기", en: "Slash" }, effects: [{ kind: "damage", amount: 14 }] },
      aim: {
        name: { ko: "창 겨누기", en: "Couch Lance" },
        effects: [
          { kind: "block", amount: 8 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
      charge: { name: { ko: "돌진", en: "Charge" }, effects: [{ kind: "damage", amount: 23 }] },
    },
    cycle: ["slash", "aim", "charge"],
  },
  // Stronger every turn: a race.
  mage: {
    hp: 97,
    statuses: { zeal: 1 },
    moves: {
      spark: { name: { ko: "불꽃", en: "Sparks" }, effects: [{ kind: "damage", amount: 6, hits: 2 }] },
      frost: {
        name: { ko: "서리", en: "Frost" },
        effects: [
          { kind: "damage", amount: 9 },
          { kind: "status", id: "frail", amount: 2 },
        ],
      },
      blast: {
        name: { ko: "마력 폭발", en: "Arcane Blast" },
        effects: [
          { kind: "smite", amount: 4 },
          { kind: "damage", amount: 15 },
        ],
      },
    },
    cycle: ["frost", "spark", "blast"],
  },
  // Opens with its worst, then hides behind a veil.
  assassin: {
    hp: 235,
    statuses: { veil: 2 },
    moves: {
      ambush: { name: { ko: "기습", en: "Backstab" }, effects: [{ kind: "damage", amount: 54 }] },
      vanish: {
        name: { ko: "은신", en: "Fade" },
        effects: [
          { kind: "status", id: "veil", amount: 3 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
      knives: {
        name: { ko: "독 단검", en: "Poisoned Knives" },
        effects: [
          { kind: "damage", amount: 14, hits: 2 },
          { kind: "status", id: "poison", amount: 3 },
        ],
      },
    },
    cycle: ["ambush", "knives", "vanish"],
  },
  // Every minion raised angers it: raise few, and raise them well.
  inquisitor: {
    hp: 280,
    statuses: { abhorrence: 1 },
    moves: {
      accuse: {
        name: { ko: "고발", en: "Accusation" },
        effects: [
          { kind: "damage", amount: 18 },
          { kind: "status", id: "vulnerable", amount: 2 },
        ],
      },
      brand: {
        name: { ko: "낙인", en: "Brand" },
        effects: [
          { kind: "damage", amount: 27 },
          { kind: "create", id: "wound", amount: 2 },
        ],
      },
      stake: { name: { ko: "화형", en: "The Stake" }, effects: [{ kind: "damage", amount: 39 }] },
    },
    cycle: ["accuse", "brand", "stake"],
  },
  // Plated and spiked: many small attacks lose to it.
  ironGolem: {
    hp: 505,
    statuses: { plating: 3, thorns: 3 },
    moves: {
      stomp: {
        name: { ko: "짓밟기", en: "Stomp" },
        effects: [
          { kind: "smite", amount: 12 },
          { kind: "damage", amount: 40 },
        ],
      },
      wind: {
        name: { ko: "태엽 감기", en: "Wind Up" },
        effects: [
          { kind: "block", amount: 18 },
          { kind: "status", id: "strength", amount: 4 },
        ],
      },
      crush: { name: { ko: "분쇄", en: "Crush" }, effects: [{ kind: "damage", amount: 81 }] },
    },
    cycle: ["stomp", "wind", "crush"],
  },
  // Outheals slow damage and washes off poison: save up for a burst.
  highPriest: {
    hp: 645,
    statuses: { regrowth: 5 },
    moves: {
      call: {
        name: { ko: "성령 강림", en: "Call the Spirits" },
        effects: [
          { kind: "summon", id: "wisp", amount: 1 },
          { kind: "block", amount: 12 },
        ],
      },
      judge: { name: { ko: "심판", en: "Judgement" }, effects: [{ kind: "damage", amount: 74 }] },
      litany: {
        name: { ko: "탄원 기도", en: "Litany" },
        effects: [
          { kind: "damage", amount: 42 },
          { kind: "status", id: "weak", amount: 2 },
        ],
      },
      absolve: {
        name: { ko: "사면", en: "Absolution" },
        effects: [
          { kind: "cleanse", amount: 1 },
          { kind: "status", id: "strength", amount: 3, to: "allies" },
        ],
      },
    },
    cycle: ["call", "judge", "litany", "judge", "absolve"],
  },
} satisfies Record<string, FoeDef>;
