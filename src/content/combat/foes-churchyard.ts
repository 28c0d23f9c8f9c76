import type { FoeDef } from "./types";

/** Natives of act 1. */
export const CHURCHYARD_FOES: Record<string, FoeDef> = {
  // Weakens whoever kills her: leave her for last, or let minions and poison do the rest.
  mourner: {
    hp: 20,
    statuses: { keening: 2 },
    moves: {
      slap: { name: { ko: "따귀", en: "Slap" }, effects: [{ kind: "damage", amount: 6 }] },
      dirge: {
        name: { ko: "만가", en: "Dirge" },
        effects: [
          { kind: "status", id: "frail", amount: 1 },
          { kind: "block", amount: 4, to: "allies" },
        ],
      },
    },
    cycle: ["slap", "dirge", "slap"],
  },
  // Fattens on fallen minions: take its pecks yourself.
  crow: {
    hp: 18,
    statuses: { carrion: 2 },
    moves: {
      peck: { name: { ko: "쪼기", en: "Peck" }, effects: [{ kind: "damage", amount: 3, hits: 2 }] },
      pick: {
        name: { ko: "뜯어 먹기", en: "Pick Clean" },
        effects: [
          { kind: "devour", amount: 1 },
          { kind: "damage", amount: 4 },
        ],
      },
    },
    cycle: ["peck", "pick"],
    shuffled: true,
  },
  // Every minion raised springs a trap on the whole line: raise few, or raise them tough.
  ratCatcher: {
    hp: 40,
    statuses: { snares: 2 },
    moves: {
      club: { name: { ko: "몽둥이", en: "Cudgel" }, effects: [{ kind: "damage", amount: 9 }] },
      bait: {
        name: { ko: "쥐약", en: "Ratsbane" },
        effects: [
          { kind: "damage", amount: 4 },
          { kind: "status", id: "poison", amount: 2 },
        ],
      },
    },
    cycle: ["club", "bait"],
  },
  // Sleeps for two turns, and every wound makes its waking worse: set up, then hit hard and seldom.
  watchman: {
    hp: 46,
    statuses: { temper: 1 },
    moves: {
      doze: { name: { ko: "졸기", en: "Doze" }, effects: [{ kind: "heal", amount: 4 }] },
      lantern: {
        name: { ko: "등불 휘두르기", en: "Lantern Swing" },
        effects: [{ kind: "damage", amount: 10 }],
      },
    },
    opening: ["doze", "doze"],
    cycle: ["lantern"],
  },
  // Takes its due in corpses, or else in blood: keep two in hand.
  titheman: {
    hp: 38,
    moves: {
      count: {
        name: { ko: "장부 정리", en: "Count" },
        effects: [
          { kind: "damage", amount: 6 },
          { kind: "corpses", amount: 1 },
        ],
      },
      collect: {
        name: { ko: "징수", en: "Collect" },
        effects: [
          { kind: "devour", amount: 2 },
          { kind: "damage", amount: 6, per: "unpaid", base: 6 },
        ],
      },
    },
    cycle: ["count", "collect"],
  },
  // Hits with all the block that it has kept, and cracks when that breaks.
  stoneAngel: {
    hp: 97,
    size: "elite",
    statuses: { bulwark: 1, brittle: 2 },
    moves: {
      fold: {
        name: { ko: "날개 접기", en: "Fold Wings" },
        effects: [
          { kind: "block", amount: 12 },
          { kind: "damage", amount: 7 },
        ],
      },
      topple: {
        name: { ko: "덮치기", en: "Topple" },
        effects: [
          { kind: "damage", amount: 1, per: "block", base: 14 },
          { kind: "status", id: "strength", amount: 1 },
        ],
      },
    },
    cycle: ["fold", "topple"],
  },
  // His hounds avenge each other, and he whistles for more: go for the man.
  houndmaster: {
    hp: 87,
    size: "elite",
    moves: {
      whip: {
        name: { ko: "채찍", en: "Whip" },
        effects: [
          { kind: "damage", amount: 13 },
          { kind: "status", id: "vulnerable", amount: 1 },
        ],
      },
      goad: {
        name: { ko: "부추기기", en: "Goad" },
        effects: [
          { kind: "status", id: "strength", amount: 1, to: "allies" },
          { kind: "block", amount: 6 },
        ],
      },
      whistle: {
        name: { ko: "휘파람", en: "Whistle" },
        effects: [{ kind: "summon", id: "hound", amount: 1 }],
      },
    },
    cycle: ["whip", "goad", "whistle"],
  },
  // Buries your corpses as block, which he keeps. Breaking it gives them back doubled.
  undertaker: {
    hp: 240,
    size: "boss",
    statuses: { bulwark: 1 },
    moves: {
      measure: {
        name: { ko: "치수 재기", en: "Take Measure" },
        effects: [
          { kind: "damage", amount: 15 },
          { kind: "corpses", amount: 2 },
        ],
      },
      inter: {
        name: { ko: "매장", en: "Inter" },
        effects: [
          { kind: "devour", amount: 4 },
          { kind: "block", amount: 4, per: "consumed", base: 6 },
          { kind: "status", id: "hoard", amount: 1, per: "consumed" },
        ],
      },
      nail: {
        name: { ko: "관에 못 박기", en: "Nail the Lid" },
        effects: [
          { kind: "damage", amount: 10, hits: 3 },
          { kind: "status", id: "strength", amount: 1 },
        ],
      },
      lastRespects: {
        name: { ko: "마지막 인사", en: "Last Respects" },
        effects: [
          { kind: "block", amount: 12 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
    },
    cycle: ["measure", "inter", "nail"],
    wounded: { opening: ["lastRespects"], cycle: ["nail", "inter", "measure"] },
    tollMove: {
      name: { ko: "여섯 자 아래", en: "Six Feet Under" },
      effects: [
        { kind: "block", amount: 14 },
        { kind: "status", id: "frail", amount: 1 },
      ],
    },
  },
  // Three voices, and a dead one returns: spend its corpse, or fell them together.
  bellChoir: {
    hp: 80,
    size: "elite",
    statuses: { refrain: 2 },
    moves: {
      peal: { name: { ko: "종소리", en: "Peal" }, effects: [{ kind: "damage", amount: 12 }] },
      swell: {
        name: { ko: "크레셴도", en: "Crescendo" },
        effects: [{ kind: "status", id: "strength", amount: 1, to: "allies" }],
      },
    },
    cycle: ["peal", "peal", "swell"],
    tollMove: {
      name: { ko: "카리용", en: "Carillon" },
      effects: [{ kind: "status", id: "strength", amount: 1, to: "allies" }],
    },
  },
  // Wears the line and the hero down, and is the quickest voice to silence.
  choirTreble: {
    hp: 54,
    statuses: { refrain: 2 },
    moves: {
      trill: { name: { ko: "떨림음", en: "Trill" }, effects: [{ kind: "damage", amount: 3, hits: 2 }] },
      shriek: {
        name: { ko: "새된 소리", en: "Shriek" },
        effects: [
          { kind: "smite", amount: 2 },
          { kind: "status", id: "weak", amount: 1 },
        ],
      },
    },
    cycle: ["trill", "shriek"],
  },
  // Shields the other voices.
  choirBass: {
    hp: 72,
    statuses: { refrain: 2 },
    moves: {
      drone: { name: { ko: "지속음", en: "Drone" }, effects: [{ kind: "block", amount: 4, to: "allies" }] },
      boom: { name: { ko: "굉음", en: "Boom" }, effects: [{ kind: "damage", amount: 14 }] },
    },
    cycle: ["drone", "boom"],
  },
};
