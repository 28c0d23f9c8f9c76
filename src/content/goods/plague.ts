import type { GoodDef } from "./types";

/** Goods that feed on sickness and on dying. */
export const PLAGUE_GOODS: Record<string, GoodDef> = {
  ratKingsTail: {
    name: { ko: "쥐왕의 꼬리", en: "Rat King's Tail" },
    look: { art: "rat" },
    source: "ordinary",
    build: "plague",
    inFights: [
      { on: "foeDied", effects: [{ kind: "status", amount: 1, id: "poison", to: "front", per: "poison" }] },
    ],
    inArena: [{ on: "foeDied", by: "zombie", effects: [{ kind: "infect", amount: 8, radius: 2.5 }] }],
  },
  plagueBeak: {
    name: { ko: "역병 가면", en: "Plague Beak" },
    look: { art: "beak" },
    source: "ordinary",
    build: "plague",
    inFights: [{ on: "corpsesSpent", effects: [{ kind: "status", amount: 2, id: "poison", to: "all" }] }],
    inArena: [{ on: "exploded", effects: [{ kind: "cloud", amount: 8, radius: 4 }] }],
  },
  graveMould: {
    name: { ko: "무덤 곰팡이", en: "Grave Mould" },
    look: { art: "mould" },
    source: "ordinary",
    build: "plague",
    inFights: [{ on: "minionRaised", effects: [{ kind: "status", amount: 4, id: "poison", to: "random" }] }],
    inArena: [{ on: "summoned", cooldown: 2, effects: [{ kind: "cloud", amount: 5, radius: 2.5 }] }],
  },
  swollenGall: {
    name: { ko: "부푼 쓸개", en: "Swollen Gall" },
    look: { art: "gall" },
    source: "ordinary",
    build: "plague",
    inFights: [{ on: "minionDied", effects: [{ kind: "status", amount: 3, id: "poison", to: "front" }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "cloud", amount: 6, radius: 2 }] }],
  },
  leechJar: {
    name: { ko: "거머리 단지", en: "Leech Jar" },
    look: { art: "jar" },
    source: "ordinary",
    build: "plague",
    inFights: [{ on: "foeDied", effects: [{ kind: "heal", amount: 3, when: "targetPoisoned" }] }],
    inArena: [{ on: "foeDied", by: "minion", every: 15, effects: [{ kind: "heal", amount: 2 }] }],
  },
  passingBell: {
    name: { ko: "임종의 종", en: "Passing Bell" },
    look: { art: "bell", badge: "fumes" },
    source: "ordinary",
    build: "plague",
    inFights: [
      {
        on: "foeDied",
        effects: [
          { kind: "fester", amount: 1, to: "all" },
          { kind: "block", amount: 9 },
        ],
      },
    ],
    inArena: [
      {
        on: "foeDied",
        every: 12,
        effects: [
          { kind: "repel", amount: 2, radius: 4 },
          { kind: "blast", amount: 15, radius: 4 },
        ],
      },
    ],
  },
  flyAmber: {
    name: { ko: "파리 든 호박", en: "Fly in Amber" },
    look: { art: "amber" },
    source: "ordinary",
    build: "plague",
    inFights: [
      {
        on: "turnEnd",
        every: 3,
        effects: [{ kind: "status", amount: 1, id: "poison", to: "front", per: "corpses" }],
      },
    ],
    inArena: [{ on: "corpseGathered", every: 6, effects: [{ kind: "cloud", amount: 6, radius: 3 }] }],
  },
  hangmansKnot: {
    name: { ko: "교수인의 매듭", en: "Hangman's Knot" },
    look: { art: "noose" },
    source: "ordinary",
    inFights: [{ on: "turnEnd", effects: [{ kind: "execute", amount: 8, to: "all" }] }],
    inArena: [{ on: "second", every: 2, effects: [{ kind: "execute", amount: 8, radius: 4 }] }],
  },
  pennyForTheEyes: {
    name: { ko: "눈 위의 동전", en: "Pennies for the Eyes" },
    look: { art: "pennies" },
    source: "ordinary",
    inFights: [
      {
        on: "foeDied",
        effects: [
          { kind: "energy", amount: 1 },
          { kind: "draw", amount: 2 },
        ],
      },
    ],
    inArena: [{ on: "foeDied", every: 10, effects: [{ kind: "hasten", amount: 2 }] }],
  },
  lastBreath: {
    name: { ko: "병에 든 마지막 숨", en: "Bottled Last Breath" },
    look: { art: "bottle" },
    source: "ordinary",
    inFights: [{ on: "hurt", once: true, effects: [{ kind: "raise", amount: 1, id: "skeletonWarrior" }] }],
    inArena: [{ on: "heroHit", cooldown: 10, effects: [{ kind: "thrall", amount: 12, id: "zombie" }] }],
  },
  wormwoodWreath: {
    name: { ko: "쑥 화환", en: "Wormwood Wreath" },
    look: { art: "wreath" },
    source: "ordinary",
    build: "plague",
    coins: 700,
    inFights: [
      {
        on: "skillPlayed",
        every: 4,
        effects: [
          { kind: "status", amount: 2, id: "poison", to: "front" },
          { kind: "corpses", amount: 1 },
        ],
      },
    ],
    inArena: [{ on: "formation", effects: [{ kind: "cloud", amount: 8, radius: 3 }] }],
  },
  taintedChalice: {
    name: { ko: "더럽혀진 성배", en: "Tainted Chalice" },
    look: { art: "chalice" },
    source: "ordinary",
    build: "plague",
    coins: 500,
    inFights: [
      {
        on: "potionDrunk",
        effects: [
          { kind: "status", amount: 10, id: "poison", to: "all" },
          { kind: "corpses", amount: 2 },
        ],
      },
    ],
  },
  blackSpot: {
    name: { ko: "검은 반점", en: "Black Spot" },
    look: { art: "blackSpot" },
    source: "ordinary",
    build: "plague",
    coins: 800,
    inFights: [
      {
        on: "foeDied",
        effects: [
          { kind: "status", amount: 2, id: "vulnerable", to: "all" },
          { kind: "status", amount: 9, id: "poison", to: "all" },
        ],
      },
    ],
    inArena: [{ on: "foeDied", every: 8, effects: [{ kind: "infect", amount: 6, radius: 3 }] }],
  },
  stoppedWatch: {
    name: { ko: "멈춘 회중시계", en: "Stopped Watch" },
    look: { art: "watch" },
    source: "ordinary",
    coins: 900,
    inFights: [{ on: "turnStart", every: 6, effects: [{ kind: "raise", amount: 1, id: "wraith" }] }],
    inArena: [{ on: "second", every: 30, effects: [{ kind: "thrall", amount: 15, id: "wraith" }] }],
  },
  reapersWhetstone: {
    name: { ko: "사신의 숫돌", en: "Reaper's Whetstone" },
    look: { art: "scythe" },
    source: "ordinary",
    coins: 700,
    inFights: [{ on: "foeDied", effects: [{ kind: "status", amount: 4, id: "strength" }] }],
    perks: { reaping: 0.5 },
  },
  blankHeadstone: {
    name: { ko: "이름 없는 묘비", en: "Blank Headstone" },
    look: { art: "tombstone" },
    source: "ordinary",
    coins: 600,
    inFights: [
      {
        on: "turnStart",
        effects: [
          { kind: "corpses", amount: 1, when: "wounded" },
          { kind: "block", amount: 3, when: "wounded" },
        ],
      },
    ],
    inArena: [
      {
        on: "heroHit",
        cooldown: 6,
        effects: [
          { kind: "repel", amount: 2, radius: 3 },
          { kind: "drop", amount: 1 },
        ],
      },
    ],
  },
  backwardPsalter: {
    name: { ko: "거꾸로 쓴 기도서", en: "Backward Psalter" },
    look: { art: "book" },
    source: "ordinary",
    coins: 600,
    inFights: [{ on: "powerPlayed", effects: [{ kind: "raise", amount: 1, id: "skeletonArcher" }] }],
  },
};
