import type { EventDef } from "./types";

/** People who make a living from the dead. */
export const TRADE_EVENTS: Record<string, EventDef> = {
  anatomist: {
    name: { ko: "해부학자", en: "The Anatomist" },
    icon: "embalmer",
    story: {
      ko: "“출처는 묻지 않습니다.” 해부학자가 앞치마에 손을 닦습니다. 손이 더 더러워집니다. “걸어 들어오는 표본은 처음이군요.”",
      en: "“I never ask where they come from.” She wipes her hands on her apron, which makes them worse. “But I've not had them walk in before.”",
    },
    options: [
      {
        label: { ko: "표본을 기증한다", en: "Donate a specimen" },
        outcomes: [
          { kind: "remove", of: "raising" },
          { kind: "hone", of: "any", count: 2 },
        ],
        result: {
          ko: "두 시간짜리 강의를 듣습니다. 표본도 끝까지 듣습니다.",
          en: "The lecture lasts two hours. The specimen follows it with interest.",
        },
      },
      {
        label: { ko: "둘을 꿰맨다", en: "Have two sewn together" },
        needs: { kind: "cards", of: "raising", least: 2 },
        outcomes: [{ kind: "stitch" }],
        result: {
          ko: "바느질이 곱습니다. 남은 부품은 싸 줍니다.",
          en: "Lovely needlework. She wraps the leftovers for you.",
        },
      },
      {
        label: { ko: "당신 몸을 예약 판매한다", en: "Sell her yours, in advance" },
        outcomes: [
          { kind: "maxHp", amount: -5 },
          { kind: "gold", perLevel: 200 },
        ],
        result: {
          ko: "계약금 조로 뭔가를 조금 떼어 갑니다. 없어도 되는 거랍니다.",
          en: "She takes a small deposit. You will hardly miss it, she says, whatever it was.",
        },
        mark: "soldBody",
      },
    ],
  },
  relicSeller: {
    name: { ko: "성유물 장수", en: "The Relic Seller" },
    icon: "pardoner",
    story: {
      ko: "“성 오스윈의 진짜 손가락입니다.” 쟁반에 열네 개가 있습니다. “기적이지요.”",
      en: "“The true finger of Saint Oswin.” There are fourteen on the tray. “That was the miracle.”",
    },
    options: [
      {
        label: { ko: "하나 산다", en: "Buy one" },
        outcomes: [
          { kind: "gold", perLevel: -70 },
          { kind: "card", id: "saintsFinger" },
        ],
        result: {
          ko: "성자의 것은 아니지만 묻힌 데를 잘 가리킵니다.",
          en: "No saint's, but it does point at where the others are buried.",
        },
      },
      {
        label: { ko: "물건을 대 준다", en: "Become his supplier" },
        outcomes: [
          { kind: "remove", of: "raising" },
          { kind: "gold", perLevel: 180 },
        ],
        result: {
          ko: "저녁이 되자 성 오스윈은 정강이가 여섯 개입니다.",
          en: "By evening Saint Oswin has six shins.",
        },
      },
      {
        label: { ko: "손가락들에게 물어본다", en: "Ask the fingers" },
        needs: { kind: "cards", of: "swarm", least: 3 },
        outcomes: [{ kind: "gold", perLevel: 110 }],
        result: {
          ko: "열네 개가 일제히 장수를 가리킵니다. 입막음 값을 받습니다.",
          en: "All fourteen point at the seller. He pays you to make them stop.",
        },
      },
    ],
  },
  ratCatcher: {
    name: { ko: "쥐잡이", en: "The Rat Catcher" },
    icon: "ratCatcher",
    acts: [1, 2],
    story: {
      ko: "쥐잡이는 한 마리당 돈을 받습니다. 그래서 기릅니다. 자루가 꿈틀대며 기침을 합니다.",
      en: "The rat catcher is paid by the rat, so naturally he breeds them. His sack is coughing.",
    },
    options: [
      {
        label: { ko: "자루에 손을 넣는다", en: "Reach into the sack" },
        outcomes: [
          { kind: "hp", percent: -8 },
          { kind: "card", id: "tameRat" },
        ],
        result: {
          ko: "제일 세게 문 놈으로 고릅니다. 정이 든 모양입니다.",
          en: "You take the one that will not let go. It seems attached.",
        },
      },
      {
        label: { ko: "쥐약을 산다", en: "Buy his poison" },
        outcomes: [
          { kind: "gold", perLevel: -30 },
          { kind: "loot", loot: [{ kind: "potion" }, { kind: "potion" }] },
        ],
        result: { ko: "쥐에게는 듣지 않는다고 보증합니다.", en: "Guaranteed, he says, not to harm rats." },
      },
      {
        label: { ko: "품종 개량을 돕는다", en: "Improve the breed" },
        needs: { kind: "cards", of: "plague", least: 2 },
        outcomes: [
          { kind: "hone", of: "plague", count: 2 },
          { kind: "woundBoss", percent: 5 },
        ],
        result: {
          ko: "새 품종은 곧장 높은 분의 부엌으로 향합니다.",
          en: "The new strain makes straight for the best kitchens.",
        },
      },
    ],
  },
  sinEater: {
    name: { ko: "죄 먹는 사람", en: "The Sin-Eater" },
    icon: "bread",
    story: {
      ko: "시신 위에 놓인 빵을 먹고 죄를 대신 지는 사람입니다. 당신을 훑어보더니 허리띠를 풉니다.",
      en: "He eats bread off the dead, and their sins with it. He looks you up and down, and loosens his belt.",
    },
    options: [
      {
        label: { ko: "한 입 대접한다", en: "Stand him a course" },
        outcomes: [
          { kind: "gold", perLevel: -70 },
          { kind: "remove", of: "any" },
        ],
        result: {
          ko: "오래 씹습니다. 젊을 때 지은 거냐고 묻습니다.",
          en: "He chews for a long time, and asks if it was an early work.",
        },
      },
      {
        label: { ko: "잔칫상을 차린다", en: "Lay on a banquet" },
        needs: { kind: "cards", of: "curse", least: 1 },
        outcomes: [{ kind: "absolve" }, { kind: "hp", percent: 15 }],
        result: {
          ko: "그는 접시까지 핥고, 다시는 당신과 눈을 맞추지 않습니다.",
          en: "He cleans the plate, and will never meet your eye again.",
        },
      },
      {
        label: { ko: "남긴 것을 먹어 준다", en: "Finish his leftovers" },
        outcomes: [
          { kind: "card", id: "remorse" },
          { kind: "maxHp", amount: 12 },
        ],
        result: {
          ko: "든든합니다. 본 적도 없는 형수에게 미안해집니다.",
          en: "Very filling. You feel dreadful about somebody's brother's wife.",
        },
      },
    ],
  },
  coffinMaker: {
    name: { ko: "관 짜는 목수", en: "The Coffin Maker" },
    icon: "coffin",
    story: {
      ko: "목수는 인사 대신 줄자를 댑니다. “보통은 손님이 가만히 계시는데.”",
      en: "The joiner greets you with a tape measure. “They usually keep still.”",
    },
    options: [
      {
        label: { ko: "몸에 맞춘다", en: "Have one fitted" },
        outcomes: [
          { kind: "gold", perLevel: -150 },
          { kind: "loot", loot: [{ kind: "gear", rarity: "rare", slot: "armor" }] },
        ],
        result: {
          ko: "팔 구멍을 내 달라는 주문은 처음이랍니다.",
          en: "Nobody has asked for armholes before.",
        },
      },
      {
        label: { ko: "시제품에 들어가 본다", en: "Test the new model" },
        outcomes: [{ kind: "hone", of: "skill", count: 2 }],
        result: { ko: "안에서 생각할 시간이 많았습니다.", en: "It gives you time to think." },
        risk: {
          percent: 40,
          outcomes: [{ kind: "hp", percent: -15 }],
          result: {
            ko: "생각할 시간은 많았고, 공기는 적었습니다.",
            en: "It gives you plenty of time to think, and rather less air.",
          },
        },
      },
      {
        label: { ko: "단골 할인을 요구한다", en: "Ask for the regulars' rate" },
        needs: { kind: "past", of: "deaths", least: 1 },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "rare", slot: "armor" }] }],
        result: {
          ko: "장부를 넘기던 목수가 당신 이름을 찾아냅니다. 이번 것은 덤이랍니다.",
          en: "He finds your name in the book, already crossed out. This one is on the house.",
        },
      },
    ],
  },
  toothPuller: {
    name: { ko: "이 뽑는 사람", en: "The Tooth Drawer" },
    icon: "tooth",
    story: {
      ko: "틀니 장수가 전쟁이 뜸해 재료가 없다고 한탄합니다. 말하는 내내 당신 입만 봅니다.",
      en: "He makes dentures, and peace has been terrible for supply. He addresses all this to your mouth.",
    },
    options: [
      {
        label: { ko: "어금니를 판다", en: "Sell a molar" },
        outcomes: [
          { kind: "hp", percent: -12 },
          { kind: "gold", perLevel: 120 },
        ],
        result: {
          ko: "세 번째에 맞는 이를 뽑습니다. 값은 하나만 쳐줍니다.",
          en: "He gets the right one on the third try, and pays for one.",
        },
      },
      {
        label: { ko: "송곳니를 해 넣는다", en: "Have a fang put in" },
        outcomes: [
          { kind: "gold", perLevel: -50 },
          { kind: "upgrade", of: "attack" },
        ],
        result: {
          ko: "전 주인은 늑대였거나 변호사였습니다.",
          en: "Its last owner was a wolf, or in the law.",
        },
      },
      {
        label: { ko: "모아 둔 것을 내놓는다", en: "Empty your pockets" },
        needs: { kind: "past", of: "kills", least: 35 },
        outcomes: [{ kind: "gold", perLevel: 170 }],
        result: {
          ko: "그는 개수를 세다 말고 문 쪽 자리로 옮겨 앉습니다.",
          en: "Halfway through counting he moves his chair nearer the door.",
        },
      },
    ],
  },
};
