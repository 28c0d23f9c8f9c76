import type { FoeDef } from "./types";

/** Natives of act 3. */
export const CITADEL_FOES: Record<string, FoeDef> = {
  // A plated box of saints' bones: crack it early, and they are yours.
  reliquary: {
    hp: 81,
    statuses: { plating: 3, richCorpse: 7 },
    moves: {
      radiate: {
        name: { ko: "후광", en: "Radiance" },
        effects: [
          { kind: "damage", amount: 15 },
          { kind: "status", id: "strength", amount: 1, to: "allies" },
        ],
      },
      shut: {
        name: { ko: "뚜껑 닫기", en: "Snap Shut" },
        effects: [
          { kind: "damage", amount: 24 },
          { kind: "block", amount: 10 },
        ],
      },
    },
    cycle: ["radiate", "shut"],
  },
  // Grows each time that the deck is shuffled: draw less, and make each card count.
  chronicler: {
    hp: 160,
    statuses: { annals: 4 },
    moves: {
      quill: { name: { ko: "깃펜", en: "Quill" }, effects: [{ kind: "damage", amount: 15, hits: 2 }] },
      record: {
        name: { ko: "죄목 기록", en: "Record Sins" },
        effects: [
          { kind: "damage", amount: 27 },
          { kind: "create", id: "wound", amount: 1 },
        ],
      },
    },
    cycle: ["quill", "record"],
  },
  // Returns unless its corpse is spent: kill it last, or with a use for the body.
  cherub: {
    hp: 70,
    statuses: { refrain: 1 },
    moves: {
      dart: { name: { ko: "빛 화살", en: "Dart of Light" }, effects: [{ kind: "damage", amount: 23 }] },
      hymn: {
        name: { ko: "찬송", en: "Hymn" },
        effects: [
          { kind: "heal", amount: 8, to: "allies" },
          { kind: "damage", amount: 12 },
        ],
      },
    },
    cycle: ["dart", "hymn"],
    shuffled: true,
  },
  // Charges you for every minion lost in the fight: do not spend them lightly.
  confessor: {
    hp: 155,
    moves: {
      listen: {
        name: { ko: "고해", en: "Confession" },
        effects: [
          { kind: "damage", amount: 24 },
          { kind: "status", id: "vulnerable", amount: 1 },
        ],
      },
      penance: {
        name: { ko: "보속", en: "Penance" },
        effects: [{ kind: "damage", amount: 3, per: "fallen", base: 30 }],
      },
    },
    cycle: ["listen", "penance"],
  },
  // Hits harder with every turn of the fight: a race from the first card.
  dawnHerald: {
    hp: 140,
    moves: {
      sunrise: {
        name: { ko: "해돋이", en: "Sunrise" },
        effects: [{ kind: "damage", amount: 5, per: "turn", base: 12 }],
      },
    },
    cycle: ["sunrise"],
  },
  // Beheads the front minion, whatever its HP: keep a cheap one there.
  headsman: {
    hp: 545,
    size: "elite",
    moves: {
      whet: {
        name: { ko: "도끼 갈기", en: "Whet the Axe" },
        effects: [
          { kind: "status", id: "strength", amount: 4 },
          { kind: "damage", amount: 28 },
        ],
      },
      behead: {
        name: { ko: "참수", en: "Behead" },
        effects: [
          { kind: "sacrifice", amount: 1 },
          { kind: "damage", amount: 59 },
        ],
      },
      haft: {
        name: { ko: "자루 치기", en: "Haft" },
        effects: [
          { kind: "damage", amount: 20, hits: 2 },
          { kind: "status", id: "frail", amount: 2 },
        ],
      },
    },
    cycle: ["haft", "behead", "whet", "behead"],
  },
  // Turns your hoard against you: hold few corpses when its mirror is up.
  mirrorKnight: {
    hp: 520,
    size: "elite",
    moves: {
      lure: {
        name: { ko: "미끼", en: "Lure" },
        effects: [
          { kind: "corpses", amount: 4 },
          { kind: "damage", amount: 37 },
          { kind: "status", id: "veil", amount: 1 },
        ],
      },
      reflect: {
        name: { ko: "반사", en: "Reflect" },
        effects: [{ kind: "damage", amount: 5, per: "corpses", base: 28 }],
      },
      cut: {
        name: { ko: "유리 칼날", en: "Glass Edge" },
        effects: [
          { kind: "damage", amount: 23, hits: 2 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
    },
    cycle: ["lure", "reflect", "cut"],
  },
  // Sheds Poison onto her pilgrims, who leave rich corpses: kill them, or let her do it for you.
  saint: {
    hp: 1240,
    size: "boss",
    statuses: { incorrupt: 3 },
    moves: {
      beckon: {
        name: { ko: "손짓", en: "Beckon" },
        effects: [
          { kind: "summon", id: "pilgrim", amount: 2 },
          { kind: "block", amount: 15 },
        ],
      },
      halo: { name: { ko: "광륜", en: "Halo" }, effects: [{ kind: "damage", amount: 24, hits: 3 }] },
      intercede: {
        name: { ko: "중보 기도", en: "Intercession" },
        effects: [
          { kind: "damage", amount: 8, per: "foes", base: 44 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
      glory: {
        name: { ko: "영광", en: "Glory" },
        effects: [
          { kind: "smite", amount: 12 },
          { kind: "damage", amount: 58 },
        ],
      },
      ascend: {
        name: { ko: "승천", en: "Assumption" },
        effects: [
          { kind: "summon", id: "pilgrim", amount: 3 },
          { kind: "status", id: "strength", amount: 3, to: "allies" },
        ],
      },
    },
    cycle: ["halo", "intercede", "beckon", "glory"],
    wounded: { opening: ["ascend"], cycle: ["intercede", "halo", "beckon", "glory"] },
    tollMove: { name: { ko: "기적", en: "Miracle" }, effects: [{ kind: "heal", amount: 25, to: "allies" }] },
  },
  // Wants his fare in corpses, and takes the rest in blood. His drowned carry the coin.
  ferryman: {
    hp: 1420,
    size: "boss",
    moves: {
      dredge: {
        name: { ko: "건져 올리기", en: "Dredge" },
        effects: [
          { kind: "summon", id: "drowned", amount: 2 },
          { kind: "damage", amount: 29 },
        ],
      },
      oar: {
        name: { ko: "노 휘두르기", en: "Oar" },
        effects: [
          { kind: "damage", amount: 34, hits: 2 },
          { kind: "status", id: "strength", amount: 2 },
        ],
      },
      fare: {
        name: { ko: "뱃삯", en: "The Fare" },
        effects: [
          { kind: "devour", amount: 5 },
          { kind: "damage", amount: 13, per: "unpaid", base: 26 },
        ],
      },
      undertow: {
        name: { ko: "물살", en: "Undertow" },
        effects: [
          { kind: "smite", amount: 12 },
          { kind: "damage", amount: 50 },
          { kind: "status", id: "weak", amount: 1 },
        ],
      },
      castOff: {
        name: { ko: "출항", en: "Cast Off" },
        effects: [
          { kind: "status", id: "strength", amount: 3 },
          { kind: "block", amount: 30 },
          { kind: "summon", id: "drowned", amount: 2 },
        ],
      },
    },
    cycle: ["dredge", "oar", "fare", "undertow"],
    wounded: { opening: ["castOff"], cycle: ["fare", "oar", "dredge"] },
    tollMove: {
      name: { ko: "전복", en: "Capsize" },
      effects: [
        { kind: "devour", amount: 2 },
        { kind: "create", id: "wound", amount: 2 },
      ],
    },
  },
  // Frail, and worth most of a fare.
  drowned: {
    hp: 18,
    statuses: { richCorpse: 2 },
    moves: {
      clutch: { name: { ko: "붙들기", en: "Clutch" }, effects: [{ kind: "damage", amount: 7 }] },
    },
    cycle: ["clutch"],
  },
};
