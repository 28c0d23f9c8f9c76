import type { FoeDef } from "./types";

export const COMMON_FOES = {
  // Comes in crowds: a feast for area damage and a steady source of corpses.
  swarmer: {
    hp: 13,
    moves: {
      poke: { name: { ko: "쇠스랑", en: "Pitchfork" }, effects: [{ kind: "damage", amount: 5 }] },
      stone: {
        name: { ko: "돌팔매", en: "Thrown Stone" },
        effects: [
          { kind: "damage", amount: 3 },
          { kind: "block", amount: 3 },
        ],
      },
    },
    cycle: ["poke", "poke", "stone"],
    shuffled: true,
  },
  // Winds up in plain sight: attack on the quiet turn, guard on the loud one.
  halberdier: {
    hp: 42,
    moves: {
      thrust: { name: { ko: "찌르기", en: "Thrust" }, effects: [{ kind: "damage", amount: 9 }] },
      brace: {
        name: { ko: "자세 잡기", en: "Brace" },
        effects: [{ kind: "status", id: "strength", amount: 2 }],
      },
      cleave: { name: { ko: "내려베기", en: "Cleave" }, effects: [{ kind: "damage", amount: 16 }] },
    },
    cycle: ["thrust", "brace", "cleave"],
  },
  // Frail, but makes everyone else hit harder: kill it first.
  archer: {
    hp: 22,
    moves: {
      mark: {
        name: { ko: "표적 화살", en: "Marking Shot" },
        effects: [
          { kind: "damage", amount: 4 },
          { kind: "status", id: "vulnerable", amount: 1 },
        ],
      },
      volley: { name: { ko: "연사", en: "Volley" }, effects: [{ kind: "damage", amount: 4, hits: 2 }] },
    },
    cycle: ["mark", "volley", "volley"],
  },
  // Covers its whole side with block, which poison ignores.
  shielder: {
    hp: 34,
    moves: {
      cover: { name: { ko: "엄호", en: "Cover" }, effects: [{ kind: "block", amount: 7, to: "allies" }] },
      shove: {
        name: { ko: "방패 밀치기", en: "Shield Shove" },
        effects: [
          { kind: "damage", amount: 8 },
          { kind: "status", id: "frail", amount: 1 },
        ],
      },
    },
    cycle: ["cover", "shove"],
  },
  // Steals the corpses that you hoard, and grows on them.
  gravedigger: {
    hp: 38,
    moves: {
      rob: {
        name: { ko: "도굴", en: "Rob the Grave" },
        effects: [
          { kind: "devour", amount: 2 },
          { kind: "status", id: "strength", amount: 2, per: "consumed" },
          { kind: "block", amount: 5 },
        ],
      },
      shovel: { name: { ko: "삽 휘두르기", en: "Shovel Swing" }, effects: [{ kind: "damage", amount: 10 }] },
    },
    cycle: ["shovel", "rob", "shovel"],
  },
  // Enraged by a packmate's death: bring them down together.
  hound: {
    hp: 20,
    statuses: { vengeance: 3 },
    moves: {
      bite: { name: { ko: "물기", en: "Bite" }, effects: [{ kind: "damage", amount: 6 }] },
      maul: { name: { ko: "할퀴기", en: "Maul" }, effects: [{ kind: "damage", amount: 3, hits: 2 }] },
      howl: { name: { ko: "울부짖기", en: "Howl" }, effects: [{ kind: "status", id: "weak", amount: 1 }] },
    },
    cycle: ["bite", "maul", "howl"],
    shuffled: true,
  },
  // Heals its side, and once more as it dies.
  acolyte: {
    hp: 53,
    statuses: { martyr: 8 },
    moves: {
      pray: {
        name: { ko: "기도", en: "Prayer" },
        effects: [
          { kind: "heal", amount: 6, to: "allies" },
          { kind: "status", id: "strength", amount: 1, to: "allies" },
        ],
      },
      censer: { name: { ko: "향로", en: "Censer" }, effects: [{ kind: "damage", amount: 15 }] },
    },
    cycle: ["censer", "pray"],
  },
  // Clogs the deck with ash, and burns whoever puts it out.
  torchbearer: {
    hp: 55,
    statuses: { flare: 6 },
    moves: {
      torch: {
        name: { ko: "횃불", en: "Torch" },
        effects: [
          { kind: "damage", amount: 18 },
          { kind: "create", id: "ash", amount: 1 },
        ],
      },
      scorch: {
        name: { ko: "불 지르기", en: "Scorch" },
        effects: [
          { kind: "smite", amount: 4 },
          { kind: "damage", amount: 9 },
        ],
      },
    },
    cycle: ["torch", "scorch"],
    shuffled: true,
  },
  // Poisons through block and minions, and cures its own side.
  plagueDoctor: {
    hp: 85,
    moves: {
      needle: {
        name: { ko: "독침", en: "Needle" },
        effects: [
          { kind: "damage", amount: 14 },
          { kind: "status", id: "poison", amount: 3 },
        ],
      },
      saw: { name: { ko: "뼈톱", en: "Bone Saw" }, effects: [{ kind: "damage", amount: 26 }] },
      cure: {
        name: { ko: "해독", en: "Antidote" },
        effects: [
          { kind: "cleanse", amount: 1, to: "allies" },
          { kind: "block", amount: 10 },
        ],
      },
    },
    cycle: ["needle", "saw", "needle", "cure"],
  },
  // Calls the village until it is silenced.
  bellRinger: {
    hp: 98,
    moves: {
      alarm: { name: { ko: "경종", en: "Alarm" }, effects: [{ kind: "summon", id: "swarmer", amount: 2 }] },
      toll: {
        name: { ko: "죽음의 종", en: "Death Knell" },
        effects: [
          { kind: "damage", amount: 21 },
          { kind: "status", id: "weak", amount: 1 },
        ],
      },
      rouse: {
        name: { ko: "선동", en: "Rouse" },
        effects: [{ kind: "status", id: "strength", amount: 2, to: "allies" }],
      },
    },
    cycle: ["alarm", "toll", "rouse"],
  },
  // Feeds on skills: win with attacks, or win fast.
  witchHunter: {
    hp: 115,
    statuses: { witchbane: 1 },
    moves: {
      bolt: { name: { ko: "은 화살", en: "Silver Bolt" }, effects: [{ kind: "damage", amount: 21 }] },
      net: {
        name: { ko: "그물", en: "Net" },
        effects: [
          { kind: "damage", amount: 12 },
          { kind: "status", id: "frail", amount: 2 },
        ],
      },
    },
    cycle: ["bolt", "net", "bolt"],
  },
  // Sweeps small minions away: refine them or fight without.
  exorcist: {
    hp: 175,
    moves: {
      banish: {
        name: { ko: "퇴마", en: "Banish" },
        effects: [
          { kind: "smite", amount: 10 },
          { kind: "damage", amount: 30 },
        ],
      },
      seal: {
        name: { ko: "봉인 부적", en: "Sealing Charm" },
        effects: [
          { kind: "damage", amount: 30 },
          { kind: "create", id: "holySeal", amount: 1 },
        ],
      },
      rod: { name: { ko: "석장", en: "Holy Rod" }, effects: [{ kind: "damage", amount: 45 }] },
    },
    cycle: ["seal", "banish", "rod"],
  },
  // Small hits glance off: it takes one big blow, or poison.
  gargoyle: {
    hp: 115,
    statuses: { plating: 2 },
    moves: {
      perch: {
        name: { ko: "석화", en: "Petrify" },
        effects: [
          { kind: "block", amount: 14 },
          { kind: "status", id: "strength", amount: 3 },
        ],
      },
      dive: { name: { ko: "급강하", en: "Dive" }, effects: [{ kind: "damage", amount: 36 }] },
    },
    cycle: ["dive", "perch"],
  },
  // Wastes big blows: strip its veil with small ones first.
  wisp: {
    hp: 38,
    statuses: { veil: 1 },
    moves: {
      glare: {
        name: { ko: "섬광", en: "Glare" },
        effects: [
          { kind: "damage", amount: 14 },
          { kind: "status", id: "weak", amount: 1 },
        ],
      },
      ray: { name: { ko: "성광", en: "Holy Ray" }, effects: [{ kind: "damage", amount: 21 }] },
      fade: {
        name: { ko: "일렁임", en: "Shimmer" },
        effects: [
          { kind: "damage", amount: 12 },
          { kind: "status", id: "veil", amount: 1 },
        ],
      },
    },
    cycle: ["glare", "ray", "fade"],
    shuffled: true,
  },
  // Makes its side stronger every other turn: a clock.
  standardBearer: {
    hp: 150,
    statuses: { ward: 1 },
    moves: {
      rally: {
        name: { ko: "집결", en: "Rally" },
        effects: [
          { kind: "status", id: "strength", amount: 2, to: "allies" },
          { kind: "block", amount: 6, to: "allies" },
        ],
      },
      pole: { name: { ko: "깃대 찌르기", en: "Banner Thrust" }, effects: [{ kind: "damage", amount: 33 }] },
    },
    cycle: ["rally", "pole"],
  },
} satisfies Record<string, FoeDef>;
