import type { FoeDef } from "./types";

/** A Survival legion, as an elite. Any three may stand together, so each threatens about a third as much as one. */
export const RESTLESS_FOES = {
  restlessWarrior: {
    hp: 50,
    moves: {
      hack: { name: { ko: "난도질", en: "Hack" }, effects: [{ kind: "damage", amount: 12 }] },
      rattle: {
        name: { ko: "뼈 울림", en: "Rattle" },
        effects: [
          { kind: "damage", amount: 8 },
          { kind: "block", amount: 5 },
        ],
      },
    },
    cycle: ["hack", "rattle"],
  },
  restlessZombie: {
    hp: 60,
    moves: {
      bite: {
        name: { ko: "물어뜯기", en: "Bite" },
        effects: [
          { kind: "damage", amount: 7 },
          { kind: "status", id: "poison", amount: 2 },
        ],
      },
      lurch: { name: { ko: "덮치기", en: "Lurch" }, effects: [{ kind: "damage", amount: 11 }] },
    },
    cycle: ["bite", "lurch"],
  },
  restlessArcher: {
    hp: 39,
    moves: {
      nock: {
        name: { ko: "시위 당기기", en: "Nock" },
        effects: [{ kind: "status", id: "strength", amount: 1 }],
      },
      volley: { name: { ko: "연사", en: "Volley" }, effects: [{ kind: "damage", amount: 9, hits: 2 }] },
    },
    cycle: ["nock", "volley"],
  },
  restlessKnight: {
    hp: 72,
    moves: {
      cover: { name: { ko: "엄호", en: "Cover" }, effects: [{ kind: "block", amount: 6, to: "allies" }] },
      hew: { name: { ko: "내려찍기", en: "Hew" }, effects: [{ kind: "damage", amount: 20 }] },
    },
    cycle: ["cover", "hew"],
  },
  restlessWraith: {
    hp: 40,
    moves: {
      wail: {
        name: { ko: "곡소리", en: "Wail" },
        effects: [
          { kind: "damage", amount: 8 },
          { kind: "status", id: "weak", amount: 1 },
        ],
      },
      bolt: { name: { ko: "혼령탄", en: "Spirit Bolt" }, effects: [{ kind: "damage", amount: 15 }] },
    },
    cycle: ["wail", "bolt"],
  },
  restlessGolem: {
    hp: 85,
    moves: {
      heave: { name: { ko: "들어 올리기", en: "Heave" }, effects: [{ kind: "block", amount: 10 }] },
      slam: {
        name: { ko: "내리치기", en: "Slam" },
        effects: [
          { kind: "smite", amount: 3 },
          { kind: "damage", amount: 18 },
        ],
      },
    },
    cycle: ["heave", "slam"],
  },
  restlessCaptain: {
    hp: 75,
    moves: {
      reap: { name: { ko: "베어 넘기기", en: "Reap" }, effects: [{ kind: "damage", amount: 16 }] },
      muster: {
        name: { ko: "호령", en: "Muster" },
        effects: [
          { kind: "damage", amount: 7 },
          { kind: "status", id: "strength", amount: 1, to: "allies" },
        ],
      },
    },
    cycle: ["reap", "muster"],
  },
  restlessDragon: {
    hp: 80,
    moves: {
      inhale: { name: { ko: "숨 들이쉬기", en: "Inhale" }, effects: [{ kind: "block", amount: 8 }] },
      breath: {
        name: { ko: "뼈의 숨결", en: "Bone Breath" },
        effects: [
          { kind: "smite", amount: 4 },
          { kind: "damage", amount: 23 },
        ],
      },
    },
    cycle: ["inhale", "breath"],
  },
  restlessLich: {
    hp: 55,
    moves: {
      drain: {
        name: { ko: "생기 흡수", en: "Drain" },
        effects: [
          { kind: "damage", amount: 11 },
          { kind: "heal", amount: 4, to: "allies" },
        ],
      },
      wither: {
        name: { ko: "시들기", en: "Wither" },
        effects: [
          { kind: "damage", amount: 12 },
          { kind: "status", id: "frail", amount: 1 },
        ],
      },
    },
    cycle: ["drain", "wither"],
  },
} satisfies Record<string, FoeDef>;
