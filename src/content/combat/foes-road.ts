import type { FoeDef } from "./types";

/** Natives of act 2. */
export const ROAD_FOES: Record<string, FoeDef> = {
  // Harmless but for its prayers, and worth three corpses more: kill it when you can use them.
  pilgrim: {
    hp: 33,
    statuses: { richCorpse: 3 },
    moves: {
      staff: { name: { ko: "지팡이", en: "Walking Staff" }, effects: [{ kind: "damage", amount: 9 }] },
      kneel: {
        name: { ko: "무릎 기도", en: "Kneel" },
        effects: [{ kind: "block", amount: 5, to: "allies" }],
      },
    },
    cycle: ["staff", "kneel"],
    shuffled: true,
  },
  // Every wound makes him stronger, his own too: one great blow, not many small ones.
  flagellant: {
    hp: 105,
    statuses: { temper: 1 },
    moves: {
      scourge: {
        name: { ko: "자책", en: "Scourge" },
        effects: [
          { kind: "loseHp", amount: 4 },
          { kind: "damage", amount: 12 },
        ],
      },
      flail: { name: { ko: "도리깨", en: "Flail" }, effects: [{ kind: "damage", amount: 19 }] },
    },
    cycle: ["scourge", "flail"],
  },
  // Sells its side a charm against each way of killing: stop it before they are all dressed.
  pardoner: {
    hp: 60,
    moves: {
      pardon: {
        name: { ko: "면죄부", en: "Pardon" },
        effects: [
          { kind: "status", id: "ward", amount: 1, to: "allies" },
          { kind: "damage", amount: 11 },
        ],
      },
      relic: {
        name: { ko: "가짜 성유물", en: "False Relic" },
        effects: [
          { kind: "status", id: "plating", amount: 1, to: "allies" },
          { kind: "status", id: "strength", amount: 1 },
          { kind: "damage", amount: 11 },
        ],
      },
    },
    cycle: ["pardon", "relic"],
  },
  // Blows itself up on the third turn: kill it by then, or stand behind something.
  sapper: {
    hp: 64,
    moves: {
      light: { name: { ko: "불붙이기", en: "Light the Fuse" }, effects: [{ kind: "block", amount: 6 }] },
      fizz: { name: { ko: "타는 심지", en: "Burning Fuse" }, effects: [{ kind: "damage", amount: 8 }] },
      blowUp: {
        name: { ko: "자폭", en: "Blow Up" },
        effects: [
          { kind: "smite", amount: 8 },
          { kind: "damage", amount: 43 },
          { kind: "loseHp", amount: 99 },
        ],
      },
    },
    opening: ["light", "fizz"],
    cycle: ["blowUp"],
  },
  // Mends its side with your corpses: spend them first.
  embalmer: {
    hp: 78,
    moves: {
      hook: { name: { ko: "갈고리", en: "Hook" }, effects: [{ kind: "damage", amount: 19 }] },
      harvest: {
        name: { ko: "적출", en: "Harvest" },
        effects: [
          { kind: "devour", amount: 3 },
          { kind: "heal", amount: 6, to: "allies", per: "consumed" },
          { kind: "damage", amount: 11 },
        ],
      },
    },
    cycle: ["hook", "harvest"],
  },
  // Strikes harder for each minion that you field: a few strong ones, or none.
  fencer: {
    hp: 100,
    moves: {
      feint: {
        name: { ko: "속임수", en: "Feint" },
        effects: [
          { kind: "damage", amount: 14 },
          { kind: "status", id: "frail", amount: 1 },
        ],
      },
      whirl: {
        name: { ko: "회전 베기", en: "Whirl" },
        effects: [{ kind: "damage", amount: 5, per: "minions", base: 18 }],
      },
    },
    cycle: ["feint", "whirl"],
  },
  // Enraged by powers: play them once it is dead.
  censor: {
    hp: 83,
    statuses: { censure: 4 },
    moves: {
      stamp: {
        name: { ko: "금서 도장", en: "Stamp" },
        effects: [
          { kind: "damage", amount: 16 },
          { kind: "create", id: "holySeal", amount: 1 },
        ],
      },
      ruler: { name: { ko: "회초리", en: "Ruler" }, effects: [{ kind: "damage", amount: 9, hits: 2 }] },
    },
    cycle: ["ruler", "stamp"],
  },
  // Each spending of corpses feeds its furnace: spend them seldom, and all at once.
  cremator: {
    hp: 340,
    size: "elite",
    statuses: { stoked: 2 },
    moves: {
      rake: {
        name: { ko: "재 긁기", en: "Rake" },
        effects: [
          { kind: "damage", amount: 25 },
          { kind: "create", id: "ash", amount: 2 },
        ],
      },
      feed: {
        name: { ko: "화구에 넣기", en: "Feed the Fire" },
        effects: [
          { kind: "damage", amount: 19 },
          { kind: "corpses", amount: 3 },
        ],
      },
      blaze: {
        name: { ko: "불길", en: "Blaze" },
        effects: [
          { kind: "smite", amount: 5 },
          { kind: "damage", amount: 37 },
        ],
      },
    },
    cycle: ["rake", "feed", "blaze"],
  },
  // Her sermon grows with her flock: thin it, and use what it leaves.
  abbess: {
    hp: 335,
    size: "elite",
    moves: {
      gather: {
        name: { ko: "신도 모으기", en: "Gather the Flock" },
        effects: [{ kind: "summon", id: "pilgrim", amount: 2 }],
      },
      sermon: {
        name: { ko: "설교", en: "Sermon" },
        effects: [{ kind: "damage", amount: 7, per: "foes", base: 11 }],
      },
      rebuke: {
        name: { ko: "꾸짖음", en: "Rebuke" },
        effects: [
          { kind: "damage", amount: 32 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
    },
    cycle: ["sermon", "rebuke", "gather"],
  },
  // Raises your fallen minions on her side: keep them alive, or kill them twice for the corpses.
  rival: {
    hp: 605,
    size: "boss",
    moves: {
      spear: { name: { ko: "뼈 창", en: "Bone Spear" }, effects: [{ kind: "damage", amount: 40 }] },
      poach: {
        name: { ko: "가로채기", en: "Poach" },
        effects: [
          { kind: "usurp", amount: 2 },
          { kind: "summon", id: "risenSoldier", amount: 1 },
          { kind: "block", amount: 10 },
        ],
      },
      blast: {
        name: { ko: "시체 폭발", en: "Detonate" },
        effects: [
          { kind: "devour", amount: 4 },
          { kind: "damage", amount: 4, per: "consumed", base: 32 },
        ],
      },
      drums: {
        name: { ko: "전쟁의 북", en: "War Drums" },
        effects: [
          { kind: "status", id: "strength", amount: 2, to: "allies" },
          { kind: "damage", amount: 19 },
        ],
      },
      lichdom: {
        name: { ko: "리치의 길", en: "Lichdom" },
        effects: [
          { kind: "status", id: "zeal", amount: 1 },
          { kind: "block", amount: 25 },
          { kind: "usurp", amount: 2 },
        ],
      },
    },
    cycle: ["spear", "poach", "drums", "blast"],
    wounded: { opening: ["lichdom"], cycle: ["blast", "spear", "poach"] },
    tollMove: {
      name: { ko: "제물", en: "Offering" },
      effects: [
        { kind: "sacrifice", amount: 1 },
        { kind: "usurp", amount: 1 },
        { kind: "status", id: "strength", amount: 1 },
      ],
    },
  },
  // What the Rival makes of a small minion.
  risenSoldier: {
    hp: 14,
    moves: {
      hack: { name: { ko: "난도질", en: "Hack" }, effects: [{ kind: "damage", amount: 6 }] },
    },
    cycle: ["hack"],
  },
  // What she makes of a great one.
  risenChampion: {
    hp: 34,
    statuses: { richCorpse: 2 },
    moves: {
      hew: { name: { ko: "내려찍기", en: "Hew" }, effects: [{ kind: "damage", amount: 11 }] },
    },
    cycle: ["hew"],
  },
};
