import type { GoodDef } from "./types";

/** Only an event gives these. */
export const EVENT_GOODS: Record<string, GoodDef> = {
  ownObituary: {
    name: { ko: "나의 부고", en: "Your Own Obituary" },
    look: { art: "scroll", badge: "tombstone" },
    source: "event",
    inFights: [
      {
        on: "hurt",
        once: true,
        effects: [
          { kind: "corpses", amount: 3 },
          { kind: "block", amount: 8 },
        ],
      },
    ],
    inRuns: [{ on: "heroDied", effects: [{ kind: "keepGear", amount: 1 }] }],
    inArena: [
      {
        on: "heroHit",
        once: true,
        effects: [
          { kind: "corpses", amount: 5 },
          { kind: "shield", amount: 20 },
        ],
      },
    ],
  },
  mothersShawl: {
    name: { ko: "어머니의 숄", en: "Mother's Shawl" },
    look: { art: "shawl" },
    source: "event",
    build: "swarm",
    inFights: [{ on: "minionDied", every: 2, effects: [{ kind: "heal", amount: 1 }] }],
    inArena: [{ on: "minionDied", effects: [{ kind: "heal", amount: 1 }] }],
  },
  seasonTicket: {
    name: { ko: "나룻배 정기권", en: "Ferry Season Ticket" },
    look: { art: "ticket" },
    source: "event",
    build: "swarm",
    inFights: [{ on: "minionDied", every: 4, effects: [{ kind: "revive", amount: 1 }] }],
    inArena: [{ on: "minionDied", every: 4, effects: [{ kind: "revive", amount: 1 }] }],
  },
  coffinBell: {
    name: { ko: "관 속의 종", en: "Coffin Bell" },
    look: { art: "bell", badge: "coffin" },
    source: "event",
    build: "swarm",
    inFights: [{ on: "turnStart", every: 5, effects: [{ kind: "revive", amount: 1 }] }],
    inArena: [
      {
        on: "minionDied",
        once: true,
        effects: [
          { kind: "revive", amount: 1 },
          { kind: "repel", amount: 2, radius: 4 },
        ],
      },
    ],
  },
  whaleOil: {
    name: { ko: "고래 기름", en: "Whale Oil" },
    look: { art: "whale" },
    source: "event",
    build: "explosion",
    inFights: [{ on: "exploded", effects: [{ kind: "damage", amount: 10, to: "all" }] }],
    inArena: [{ on: "exploded", effects: [{ kind: "cloud", amount: 10, radius: 3 }] }],
  },
  unionCard: {
    name: { ko: "조합원증", en: "Union Card" },
    look: { art: "cards", badge: "spade" },
    source: "event",
    build: "swarm",
    inFights: [
      {
        on: "fightStart",
        effects: [
          { kind: "status", amount: 1, id: "ranks" },
          { kind: "raise", amount: 1, id: "skeletonWarrior" },
        ],
      },
    ],
    perks: { lastGift: 0.1 },
  },
  deathsFloat: {
    name: { ko: "사신의 낚시찌", en: "Death's Fishing Float" },
    look: { art: "float" },
    source: "event",
    inFights: [{ on: "turnEnd", effects: [{ kind: "execute", amount: 20, to: "front" }] }],
    inArena: [{ on: "second", every: 3, effects: [{ kind: "execute", amount: 15, radius: 3 }] }],
  },
  pitLantern: {
    name: { ko: "구덩이의 등불", en: "Pit Lantern" },
    look: { art: "lantern", badge: "poison" },
    source: "event",
    build: "plague",
    inFights: [
      {
        on: "fightStart",
        effects: [
          { kind: "status", amount: 3, id: "poison", to: "all" },
          { kind: "corpses", amount: 1 },
        ],
      },
    ],
    inArena: [{ on: "second", every: 8, effects: [{ kind: "cloud", amount: 6, radius: 3 }] }],
  },
};
