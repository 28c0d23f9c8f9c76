import type { GoodDef } from "./types";

/** Goods for a hero who keeps a legion. */
export const LEGION_GOODS: Record<string, GoodDef> = {
  weddingRing: {
    name: { ko: "결혼반지", en: "Wedding Ring" },
    look: { art: "signet" },
    source: "ordinary",
    build: "swarm",
    byDeed: true,
    laws: { keptMinions: 1 },
    inArena: [{ on: "eldestDied", once: true, effects: [{ kind: "revive", amount: 1 }] }],
  },
  powderedMarrow: {
    name: { ko: "골수 가루", en: "Powdered Marrow" },
    look: { art: "keg", badge: "bone" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionDied", effects: [{ kind: "damage", amount: 4, to: "all" }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "blast", amount: 15, radius: 2 }] }],
  },
  coffinNail: {
    name: { ko: "관 못", en: "Coffin Nail" },
    look: { art: "nail" },
    source: "ordinary",
    build: "swarm",
    laws: { minionHp: 2 },
    inArena: [{ on: "summoned", effects: [{ kind: "mend", amount: 10 }] }],
  },
  drummersHand: {
    name: { ko: "북잡이의 손", en: "Drummer's Hand" },
    look: { art: "drum" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionRaised", every: 2, effects: [{ kind: "command", amount: 1 }] }],
    inArena: [{ on: "summoned", every: 3, effects: [{ kind: "rally", amount: 100 }] }],
  },
  musterRoll: {
    name: { ko: "전사자 명부", en: "Muster Roll" },
    look: { art: "scroll", badge: "legion" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "fightStart", effects: [{ kind: "raise", amount: 1, id: "skeletonWarrior" }] }],
    inArena: [
      {
        on: "waveBegan",
        effects: [
          { kind: "thrall", amount: 30, id: "skeletonWarrior" },
          { kind: "thrall", amount: 30, id: "skeletonWarrior" },
        ],
      },
    ],
  },
  mourningVeil: {
    name: { ko: "상복 베일", en: "Mourning Veil" },
    look: { art: "veil" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionDied", effects: [{ kind: "block", amount: 6 }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "shield", amount: 6 }] }],
  },
  knucklebones: {
    name: { ko: "손마디 주사위", en: "Knucklebones" },
    look: { art: "dice" },
    source: "ordinary",
    build: "swarm",
    inFights: [
      {
        on: "minionRaised",
        every: 2,
        effects: [
          { kind: "draw", amount: 1 },
          { kind: "block", amount: 2 },
        ],
      },
    ],
    perks: { twinChance: 0.15 },
  },
  blackCandle: {
    name: { ko: "검은 양초", en: "Black Candle" },
    look: { art: "candle" },
    source: "ordinary",
    build: "swarm",
    inFights: [
      {
        on: "minionDied",
        every: 3,
        effects: [
          { kind: "energy", amount: 1 },
          { kind: "draw", amount: 1 },
        ],
      },
    ],
    inArena: [{ on: "minionDied", effects: [{ kind: "hasten", amount: 2 }] }],
  },
  pallbearersGloves: {
    name: { ko: "운구인의 장갑", en: "Pallbearer's Gloves" },
    look: { art: "gloves", badge: "coffin" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionDied", effects: [{ kind: "corpses", amount: 1 }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "drop", amount: 1 }] }],
  },
  tornStandard: {
    name: { ko: "찢어진 군기", en: "Torn Standard" },
    look: { art: "banner" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "turnEnd", effects: [{ kind: "fortify", amount: 1 }] }],
    inArena: [{ on: "formation", effects: [{ kind: "mend", amount: 15 }] }],
  },
  spareRib: {
    name: { ko: "여분의 갈비뼈", en: "Spare Rib" },
    look: { art: "ribs" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionDied", once: true, effects: [{ kind: "revive", amount: 1 }] }],
    inArena: [{ on: "minionDied", percent: 25, effects: [{ kind: "revive", amount: 1 }] }],
  },
  sextonsSpade: {
    name: { ko: "이 빠진 삽", en: "Notched Shovel" },
    look: { art: "spade" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionRaised", effects: [{ kind: "damage", amount: 2, to: "front" }] }],
    inArena: [{ on: "summoned", effects: [{ kind: "blast", amount: 20, radius: 2.5 }] }],
  },
  widowsLocket: {
    name: { ko: "미망인의 로켓", en: "Widow's Locket" },
    look: { art: "locket" },
    source: "ordinary",
    build: "swarm",
    inFights: [{ on: "minionDied", every: 3, effects: [{ kind: "status", amount: 1, id: "fervor" }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "harden", amount: 1 }] }],
  },
  emptyCradle: {
    name: { ko: "빈 요람", en: "Empty Cradle" },
    look: { art: "cradle" },
    source: "ordinary",
    build: "swarm",
    inFights: [
      {
        on: "turnStart",
        every: 4,
        effects: [{ kind: "raise", amount: 1, id: "skeletonWarrior", when: "noMinions" }],
      },
    ],
    inArena: [{ on: "second", every: 15, effects: [{ kind: "thrall", amount: 12, id: "skeletonWarrior" }] }],
  },
  boneFlute: {
    name: { ko: "뼈 피리", en: "Bone Flute" },
    look: { art: "flute" },
    source: "ordinary",
    build: "swarm",
    coins: 600,
    inFights: [{ on: "shuffled", every: 2, effects: [{ kind: "raise", amount: 1, id: "skeletonArcher" }] }],
    inArena: [
      { on: "formation", cooldown: 12, effects: [{ kind: "thrall", amount: 12, id: "skeletonArcher" }] },
    ],
  },
  waxSeal: {
    name: { ko: "밀랍 봉인", en: "Wax Seal" },
    look: { art: "seal" },
    source: "ordinary",
    build: "swarm",
    coins: 500,
    inFights: [{ on: "turnEnd", effects: [{ kind: "block", amount: 2, per: "minions" }] }],
    perks: { sharedWounds: 0.2 },
  },
  embalmersNeedle: {
    name: { ko: "방부사의 바늘", en: "Embalmer's Needle" },
    look: { art: "needle" },
    source: "ordinary",
    build: "swarm",
    coins: 800,
    inFights: [
      {
        on: "turnEnd",
        every: 2,
        effects: [
          { kind: "refine", amount: 5 },
          { kind: "fortify", amount: 2 },
        ],
      },
    ],
    inArena: [
      {
        on: "refined",
        effects: [
          { kind: "corpses", amount: 3 },
          { kind: "mend", amount: 30 },
        ],
      },
    ],
  },
  rustedSpurs: {
    name: { ko: "녹슨 박차", en: "Rusted Spurs" },
    look: { art: "spur" },
    source: "ordinary",
    build: "swarm",
    coins: 700,
    inFights: [{ on: "fightStart", effects: [{ kind: "formation", amount: 1, id: "charge" }] }],
    inArena: [{ on: "formation", effects: [{ kind: "rally", amount: 100 }] }],
  },
  deathMask: {
    name: { ko: "데스마스크", en: "Death Mask" },
    look: { art: "mask" },
    source: "ordinary",
    build: "swarm",
    coins: 900,
    inFights: [{ on: "foeDied", once: true, effects: [{ kind: "turncoat", amount: 12 }] }],
    inArena: [{ on: "foeDied", every: 25, effects: [{ kind: "thrall", amount: 12, id: "graveKnight" }] }],
  },
};
