import type { FoeDef } from "./types";

export const BOSS_FOES = {
  // A steady rhythm of guard and blow; wounded, it turns on the legion.
  paladin: {
    hp: 205,
    moves: {
      dash: { name: { ko: "돌진", en: "Dash" }, effects: [{ kind: "damage", amount: 19 }] },
      guard: {
        name: { ko: "신성 보호막", en: "Holy Shield" },
        effects: [
          { kind: "block", amount: 12 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
      cleave: { name: { ko: "대회전 베기", en: "Great Cleave" }, effects: [{ kind: "damage", amount: 26 }] },
      oath: {
        name: { ko: "맹세", en: "Oath" },
        effects: [
          { kind: "block", amount: 20 },
          { kind: "status", id: "ward", amount: 1 },
          { kind: "status", id: "strength", amount: 1 },
        ],
      },
      pillars: {
        name: { ko: "빛기둥", en: "Light Pillars" },
        effects: [
          { kind: "smite", amount: 5 },
          { kind: "damage", amount: 8, hits: 2 },
        ],
      },
    },
    tollMove: {
      name: { ko: "축성", en: "Consecrate" },
      effects: [
        { kind: "devour", amount: 3 },
        { kind: "block", amount: 4, per: "consumed" },
      ],
    },
    cycle: ["dash", "guard", "cleave"],
    wounded: { opening: ["oath"], cycle: ["pillars", "cleave", "guard"] },
  },
  // One huge breath, well signalled: have a wall of block or bodies ready.
  dragon: {
    hp: 640,
    moves: {
      claw: { name: { ko: "발톱", en: "Claws" }, effects: [{ kind: "damage", amount: 19, hits: 2 }] },
      tail: {
        name: { ko: "꼬리 휩쓸기", en: "Tail Sweep" },
        effects: [
          { kind: "smite", amount: 11 },
          { kind: "damage", amount: 28 },
        ],
      },
      inhale: {
        name: { ko: "숨 들이쉬기", en: "Deep Breath" },
        effects: [{ kind: "status", id: "strength", amount: 2 }],
      },
      breath: {
        name: { ko: "화염 숨결", en: "Fire Breath" },
        effects: [
          { kind: "damage", amount: 71 },
          { kind: "create", id: "ash", amount: 2 },
        ],
      },
      rain: {
        name: { ko: "화염비", en: "Fire Rain" },
        effects: [
          { kind: "damage", amount: 13, hits: 3 },
          { kind: "create", id: "ash", amount: 1 },
        ],
      },
    },
    tollMove: {
      name: { ko: "날갯짓", en: "Wingbeat" },
      effects: [
        { kind: "smite", amount: 8 },
        { kind: "create", id: "ash", amount: 1 },
      ],
    },
    cycle: ["claw", "tail", "inhale", "breath"],
    wounded: { opening: ["rain"], cycle: ["inhale", "breath", "rain"] },
  },
  // Hides behind veils and wisps: it takes many hits, on many targets.
  archmage: {
    hp: 440,
    moves: {
      conjure: {
        name: { ko: "성령 소환", en: "Conjure" },
        effects: [
          { kind: "summon", id: "wisp", amount: 1 },
          { kind: "status", id: "veil", amount: 2 },
        ],
      },
      bolts: {
        name: { ko: "추적 마법탄", en: "Homing Bolts" },
        effects: [{ kind: "damage", amount: 10, hits: 3 }],
      },
      blink: {
        name: { ko: "순간이동 폭발", en: "Teleport Blast" },
        effects: [
          { kind: "damage", amount: 26 },
          { kind: "status", id: "frail", amount: 2 },
        ],
      },
      mirror: {
        name: { ko: "거울 결계", en: "Mirror Ward" },
        effects: [
          { kind: "summon", id: "wisp", amount: 2 },
          { kind: "status", id: "veil", amount: 3 },
        ],
      },
      meteor: {
        name: { ko: "운석", en: "Meteor" },
        effects: [
          { kind: "damage", amount: 39 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
    },
    tollMove: {
      name: { ko: "마법 해체", en: "Unravel" },
      effects: [
        { kind: "status", id: "veil", amount: 2 },
        { kind: "create", id: "ash", amount: 2 },
      ],
    },
    cycle: ["conjure", "bolts", "blink", "meteor"],
    wounded: { opening: ["mirror"], cycle: ["bolts", "meteor", "conjure"] },
  },
  // Shakes everything off at half HP and goes berserk: set up first, then finish fast.
  champion: {
    hp: 1350,
    moves: {
      fan: { name: { ko: "검기 난무", en: "Blade Fan" }, effects: [{ kind: "damage", amount: 20, hits: 3 }] },
      aura: {
        name: { ko: "용사의 위압", en: "Daunting Aura" },
        effects: [
          { kind: "damage", amount: 30 },
          { kind: "status", id: "weak", amount: 2 },
          { kind: "status", id: "frail", amount: 2 },
        ],
      },
      friends: {
        name: { ko: "동료 소환", en: "Companions" },
        effects: [
          { kind: "summon", id: "acolyte", amount: 1 },
          { kind: "block", amount: 20 },
        ],
      },
      smite: {
        name: { ko: "성검", en: "Holy Sword" },
        effects: [
          { kind: "smite", amount: 18 },
          { kind: "damage", amount: 65 },
        ],
      },
      frenzy: {
        name: { ko: "각성", en: "Frenzy" },
        effects: [
          { kind: "cleanse", amount: 1 },
          { kind: "status", id: "zeal", amount: 2 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
    },
    tollMove: {
      name: { ko: "필살기", en: "Finisher" },
      effects: [
        { kind: "status", id: "vulnerable", amount: 1 },
        { kind: "block", amount: 20 },
      ],
    },
    cycle: ["aura", "fan", "friends", "smite"],
    wounded: { opening: ["frenzy"], cycle: ["fan", "smite", "aura"] },
  },
} satisfies Record<string, FoeDef>;
