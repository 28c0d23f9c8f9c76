import type { GoodDef } from "./types";

/** Each of these costs something. */
export const BOSS_GOODS: Record<string, GoodDef> = {
  narrowThrone: {
    name: { ko: "좁은 왕좌", en: "Narrow Throne" },
    look: { art: "throne" },
    source: "boss",
    build: "swarm",
    byDeed: true,
    laws: { slotCap: 2, mightPercent: 60 },
    perks: { slotCap: 4, slottedMight: 2 },
  },
  gluttonsTooth: {
    name: { ko: "대식가의 이빨", en: "Glutton's Tooth" },
    look: { art: "tooth" },
    source: "boss",
    build: "explosion",
    inFights: [
      {
        on: "turnStart",
        effects: [
          { kind: "energy", amount: 1 },
          { kind: "spend", amount: 1 },
          { kind: "loseHp", amount: 2, per: "unpaid" },
        ],
      },
    ],
    perks: { summonRebate: 1 },
    inArena: [{ on: "second", every: 3, effects: [{ kind: "rot", amount: 1 }] }],
  },
  tyrantsLeash: {
    name: { ko: "폭군의 목줄", en: "Tyrant's Leash" },
    look: { art: "chain" },
    source: "boss",
    build: "swarm",
    inFights: [
      { on: "turnEnd", effects: [{ kind: "command", amount: 1 }] },
      { on: "turnStart", effects: [{ kind: "smite", amount: 4 }] },
    ],
    perks: { legionRate: 0.4 },
    inArena: [{ on: "second", every: 2, effects: [{ kind: "wither", amount: 3 }] }],
  },
  powderCrown: {
    name: { ko: "화약 왕관", en: "Powder Crown" },
    look: { art: "crown", badge: "bomb" },
    source: "boss",
    build: "explosion",
    inFights: [
      { on: "fightStart", effects: [{ kind: "status", amount: 3, id: "volatile" }] },
      { on: "exploded", effects: [{ kind: "loseHp", amount: 2 }] },
    ],
    perks: { explodeDamage: 0.6 },
    inArena: [{ on: "exploded", effects: [{ kind: "bleed", amount: 4 }] }],
  },
  openGrave: {
    name: { ko: "열린 무덤", en: "Open Grave" },
    look: { art: "grave" },
    source: "boss",
    build: "explosion",
    inFights: [
      { on: "turnStart", effects: [{ kind: "corpses", amount: 2 }] },
      { on: "fightStart", effects: [{ kind: "status", amount: 1, id: "vulnerable", to: "self" }] },
    ],
    inArena: [
      { on: "second", every: 2, effects: [{ kind: "corpses", amount: 1 }] },
      { on: "heroHit", effects: [{ kind: "rot", amount: 5 }] },
    ],
  },
  kingsEvil: {
    name: { ko: "연주창", en: "King's Evil" },
    look: { art: "crown", badge: "poison" },
    source: "boss",
    build: "plague",
    inFights: [
      { on: "turnStart", effects: [{ kind: "status", amount: 2, id: "poison", to: "all" }] },
      { on: "fightStart", effects: [{ kind: "status", amount: 3, id: "poison", to: "self" }] },
    ],
    inArena: [
      { on: "second", every: 4, effects: [{ kind: "cloud", amount: 10, radius: 3.5 }] },
      { on: "rest", effects: [{ kind: "bleed", amount: 15 }] },
    ],
  },
  bloodTithe: {
    name: { ko: "피 묻은 헌금함", en: "Bloodied Alms Cup" },
    look: { art: "chalice", badge: "heart" },
    source: "boss",
    build: "swarm",
    inFights: [
      { on: "turnStart", effects: [{ kind: "energy", amount: 1 }] },
      { on: "minionDied", effects: [{ kind: "loseHp", amount: 1 }] },
    ],
    perks: { lifeSteal: 0.2 },
    inArena: [{ on: "minionDied", effects: [{ kind: "bleed", amount: 2 }] }],
  },
  hollowHeart: {
    name: { ko: "텅 빈 심장", en: "Hollow Heart" },
    look: { art: "vulnerable", badge: "skull" },
    source: "boss",
    inFights: [
      {
        on: "fightStart",
        effects: [
          { kind: "raise", amount: 1, id: "deathKnight" },
          { kind: "loseHp", amount: 12 },
        ],
      },
    ],
    inArena: [
      {
        on: "waveBegan",
        effects: [
          { kind: "thrall", amount: 30, id: "deathKnight" },
          { kind: "bleed", amount: 10 },
        ],
      },
    ],
  },
};
