import type { EventDef } from "./types";

/** Fellow travellers. */
export const COMPANY_EVENTS: Record<string, EventDef> = {
  lastInn: {
    name: { ko: "마지막 여관", en: "The Last Inn" },
    icon: "town",
    story: {
      ko: "“여기서 묵고 불평한 손님은 없습니다.” 주인이 말합니다. 파이는 훌륭하고, 마구간에는 주인 없는 말이 많습니다.",
      en: "“No guest has ever complained,” says the landlord. The pies are excellent, and the stable is full of unclaimed horses.",
    },
    options: [
      {
        label: { ko: "하룻밤 묵는다", en: "Take a room" },
        outcomes: [
          { kind: "gold", perLevel: -30 },
          { kind: "hp", percent: 40 },
        ],
        result: {
          ko: "아침에 내려가자 주인이 몹시 놀랍니다.",
          en: "The landlord is astonished to see you at breakfast.",
        },
        risk: {
          percent: 30,
          outcomes: [{ kind: "battle", battle: "fight" }],
          result: {
            ko: "푹 자고 있는데 침대가 지하실로 내려갑니다.",
            en: "You are sleeping beautifully when the bed descends into the cellar.",
          },
        },
      },
      {
        label: { ko: "파이를 먹는다", en: "Have the pie" },
        outcomes: [
          { kind: "gold", perLevel: -40 },
          { kind: "maxHp", amount: 4 },
        ],
        result: {
          ko: "단추가 하나 나옵니다. 좋은 단추입니다.",
          en: "There is a button in it. Quite a good one.",
        },
      },
      {
        label: { ko: "업자끼리 이야기한다", en: "Talk shop" },
        needs: { kind: "past", of: "rests", least: 2 },
        outcomes: [
          { kind: "corpses", amount: 6 },
          { kind: "hp", percent: 15 },
        ],
        result: {
          ko: "뼈는 늘 처치 곤란이었답니다. 술은 주인이 삽니다.",
          en: "He has never known what to do with the bones. The drinks are on him.",
        },
      },
    ],
  },
  danceOfDeath: {
    name: { ko: "죽음의 춤", en: "The Dance" },
    icon: "skeletonWarrior",
    story: {
      ko: "교황과 왕과 농부가 해골과 손을 잡고 언덕을 넘어갑니다. 줄 끝의 해골이 빈손을 내밉니다.",
      en: "A pope, a king and a ploughman go over the hill, hand in hand with skeletons. The last in the line has a hand free.",
    },
    options: [
      {
        label: { ko: "한 곡만 춘다", en: "Just the one dance" },
        outcomes: [
          { kind: "hp", percent: -18 },
          { kind: "hone", of: "any", count: 2 },
        ],
        result: {
          ko: "한 곡이 사흘입니다. 발놀림은 확실히 늘었습니다.",
          en: "It lasts three days. Your footwork is much improved.",
        },
      },
      {
        label: { ko: "외투를 맡아 준다", en: "Mind the coats" },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "uncommon", slot: "cape" }] }],
        result: { ko: "찾으러 오는 사람은 없습니다.", en: "Nobody comes back for them." },
      },
      {
        label: { ko: "앞장선다", en: "Lead" },
        needs: { kind: "cards", of: "power", least: 1 },
        outcomes: [
          { kind: "follower", id: "skeletonWarrior" },
          { kind: "follower", id: "skeletonWarrior" },
          { kind: "follower", id: "skeletonArcher" },
        ],
        result: {
          ko: "줄이 당신 쪽으로 꺾입니다. 교황은 박자를 못 맞춰서 두고 갑니다.",
          en: "The line turns your way. You leave the pope, who has no rhythm.",
        },
      },
    ],
  },
  apprentice: {
    name: { ko: "견습 지망생", en: "The Applicant" },
    icon: "peasant",
    acts: [1, 2],
    story: {
      ko: "소년이 제자로 받아 달라며 작품을 내밉니다. 죽은 암탉입니다. 뒤로 걷고 있습니다.",
      en: "A boy wants to be your apprentice, and has brought a sample. It is a dead hen. It is walking backwards.",
    },
    options: [
      {
        label: { ko: "기초를 가르친다", en: "Teach him the basics" },
        outcomes: [
          { kind: "remove", of: "starter" },
          { kind: "mp", amount: -2 },
        ],
        result: {
          ko: "그는 배운 것을 들고 뛰어갑니다. 멈추는 법은 아직 안 가르쳤는데요.",
          en: "He runs off with it before you get to the part about stopping.",
        },
        mark: "taughtBoy",
      },
      {
        label: { ko: "암탉을 먹는다", en: "Eat the hen" },
        outcomes: [{ kind: "hp", percent: 20 }],
        result: {
          ko: "소년은 법을 공부하기로 합니다. 암탉은 한동안 더 걷습니다.",
          en: "The boy decides on the law instead. The hen goes on walking for some time.",
        },
      },
      {
        label: { ko: "비전을 판다", en: "Sell him a secret" },
        needs: { kind: "cards", of: "rare", least: 1 },
        outcomes: [
          { kind: "remove", of: "rare" },
          { kind: "gold", perLevel: 380 },
        ],
        result: {
          ko: "아버지가 주교랍니다. 헌금함째로 들고 옵니다.",
          en: "His father is a bishop. He pays with the box still round it.",
        },
      },
    ],
  },
  dyingKnight: {
    name: { ko: "죽어 가는 기사", en: "The Dying Knight" },
    icon: "knight",
    story: {
      ko: "기사가 나무에 기대어 유언을 하고 있습니다. 화요일부터입니다. 종자는 집에 갔습니다.",
      en: "A knight lies against a tree, speaking his last words. He began on Tuesday. His squire has gone home.",
    },
    options: [
      {
        label: { ko: "끝까지 듣는다", en: "Hear him out" },
        outcomes: [
          { kind: "mp", amount: -2 },
          { kind: "woundBoss", percent: 12 },
        ],
        result: {
          ko: "넷째 장에 그를 이렇게 만든 자의 아픈 무릎 이야기가 나옵니다.",
          en: "Part four concerns the one who did this, and that one's bad knee.",
        },
      },
      {
        label: { ko: "마무리를 돕는다", en: "Help him to a conclusion" },
        outcomes: [
          { kind: "card", id: "remorse" },
          { kind: "loot", loot: [{ kind: "gear", rarity: "epic", slot: "weapon", levelPercent: 50 }] },
        ],
        result: {
          ko: "“그리고 무엇보다도,” 가 마지막 말이 됩니다. 평생 궁금할 겁니다.",
          en: "His last words are “and above all”. You will always wonder.",
        },
      },
      {
        label: { ko: "죽어서 계속하라고 한다", en: "Let him continue afterwards" },
        needs: { kind: "cards", of: "raising", least: 4 },
        outcomes: [{ kind: "follower", id: "deathKnight" }],
        result: {
          ko: "그는 죽은 줄도 모르고 말을 이으며 따라옵니다.",
          en: "He follows you, still talking. He has not noticed.",
        },
      },
    ],
  },
  flagellants: {
    name: { ko: "고행자의 행렬", en: "The Flagellants" },
    icon: "flagellant",
    acts: [2, 3],
    story: {
      ko: "고행자들이 세상의 죄를 갚느라 제 등을 치며 지나갑니다. 듣자 하니 대부분 당신의 죄입니다.",
      en: "They are whipping themselves for the sins of the world. From what you overhear, most of it is you.",
    },
    options: [
      {
        label: { ko: "줄에 낀다", en: "Join in" },
        outcomes: [
          { kind: "hp", percent: -20 },
          { kind: "remove", of: "any" },
        ],
        result: { ko: "인정하기 싫지만 개운합니다.", en: "Annoyingly, it helps." },
      },
      {
        label: { ko: "뒤따르며 줍는다", en: "Follow, and tidy up" },
        outcomes: [{ kind: "corpses", amount: 4 }],
        result: { ko: "열성적인 사람부터 뒤처집니다.", en: "The keenest drop out first." },
      },
      {
        label: { ko: "죄목을 더 알려 준다", en: "Give them more to go on" },
        needs: { kind: "past", of: "kills", least: 40 },
        outcomes: [
          { kind: "gold", perLevel: 100 },
          { kind: "corpses", amount: 4 },
        ],
        result: {
          ko: "그들은 사례금을 내고 받아 적습니다. 넷은 듣다가 쓰러집니다.",
          en: "They pay for the material. Four do not survive the summary.",
        },
      },
    ],
  },
  alchemist: {
    name: { ko: "불로장생의 약", en: "The Elixir of Life" },
    icon: "greenPotion",
    story: {
      ko: "연금술사가 영생의 약을 완성했습니다. 본인은 의자에 앉은 채 죽어 있습니다. 병은 반쯤 남았습니다.",
      en: "The alchemist has perfected the elixir of life. He is in his chair, dead. There is half a bottle left.",
    },
    options: [
      {
        label: { ko: "마신다", en: "Drink it" },
        outcomes: [{ kind: "maxHp", amount: 9 }],
        result: {
          ko: "약은 진짜였습니다. 그는 코르크가 목에 걸린 거였습니다.",
          en: "It works. He choked on the cork.",
        },
        risk: {
          percent: 40,
          outcomes: [{ kind: "hp", percent: -30 }],
          result: {
            ko: "약효는 있습니다. 먼저 죽지만 않는다면요.",
            en: "It does lengthen the lives of those who survive it.",
          },
        },
      },
      {
        label: { ko: "당신 포션과 섞는다", en: "Top it up with your own" },
        outcomes: [
          { kind: "spill" },
          { kind: "loot", loot: [{ kind: "potion" }] },
          { kind: "loot", loot: [{ kind: "potion" }] },
          { kind: "mp", amount: 3 },
        ],
        result: {
          ko: "두 병이 됩니다. 탁자에는 구멍이 납니다.",
          en: "You get two bottles, and a hole in the table.",
        },
      },
      {
        label: { ko: "그의 계산을 고친다", en: "Check his arithmetic" },
        needs: { kind: "cards", of: "upgraded", least: 2 },
        outcomes: [
          { kind: "upgrade", of: "any" },
          { kind: "hp", percent: 15 },
        ],
        result: { ko: "소수점이었습니다.", en: "It was a decimal point." },
      },
    ],
  },
};
