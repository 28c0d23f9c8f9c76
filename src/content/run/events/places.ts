import type { EventDef } from "./types";

/** Where nobody is about, or nobody living. */
export const PLACE_EVENTS: Record<string, EventDef> = {
  ossuaryChapel: {
    name: { ko: "뼈 예배당", en: "The Bone Chapel" },
    icon: "ossuary",
    story: {
      ko: "샹들리에도 의자도 전임 수도사들입니다. 수도원장은 촛대 한쪽이 비었다며 당신의 팔뚝을 눈여겨봅니다.",
      en: "The chandelier is former monks, and so are the pews. The abbot is one short for a candlestick, and admires your forearm.",
    },
    options: [
      {
        label: { ko: "갈비뼈를 봉헌한다", en: "Give a rib" },
        outcomes: [
          { kind: "maxHp", amount: -5 },
          { kind: "remove", of: "any" },
        ],
        result: {
          ko: "제단 왼쪽 세 번째 자리입니다. 몸도 마음도 가벼워집니다.",
          en: "Third from the left, over the altar. You feel lighter in every way.",
        },
      },
      {
        label: { ko: "기념품을 챙긴다", en: "Take a souvenir" },
        outcomes: [{ kind: "corpses", amount: 6 }],
        result: {
          ko: "아무도 모릅니다. 수사 여섯 분이 자루 속에서 성가를 흥얼거립니다.",
          en: "Nobody notices. Six of the brethren hum in your sack.",
        },
        risk: {
          percent: 30,
          outcomes: [{ kind: "hp", percent: -12 }],
          result: { ko: "하필 천장을 받치던 분이었습니다.", en: "That one was load-bearing." },
        },
      },
      {
        label: { ko: "샹들리에를 깨운다", en: "Wake the chandelier" },
        needs: { kind: "cards", of: "swarm", least: 3 },
        outcomes: [{ kind: "follower", id: "boneGolem" }],
        result: {
          ko: "촛불을 켠 채로 내려와 당신을 따라나섭니다.",
          en: "It lets itself down and follows you out, still lit.",
        },
      },
    ],
  },
  plaguePit: {
    name: { ko: "역병 구덩이", en: "The Plague Pit" },
    icon: "grave",
    story: {
      ko: "팻말에 ‘만원’이라고 적혀 있습니다. 아무도 주머니를 뒤질 엄두를 내지 못했습니다.",
      en: "The sign says FULL. Nobody has had the nerve to go through the pockets.",
    },
    options: [
      {
        label: { ko: "들어간다", en: "Wade in" },
        outcomes: [
          { kind: "passive", id: "pitLantern" },
          { kind: "corpses", amount: 4 },
        ],
        result: {
          ko: "수확이 좋습니다. 이 기침은 원래 하던 겁니다.",
          en: "A good haul. You had that cough before.",
        },
        risk: {
          percent: 50,
          outcomes: [{ kind: "maxHp", amount: -4 }],
          result: {
            ko: "수확이 좋습니다. 겨드랑이에도 뭔가 하나 생겼습니다.",
            en: "A good haul, and something new in the armpit.",
          },
        },
      },
      {
        label: { ko: "석회를 뿌린다", en: "Spread the lime" },
        outcomes: [
          { kind: "hp", percent: -8 },
          { kind: "remove", of: "starter" },
        ],
        result: {
          ko: "손이 탑니다. 내친김에 낡은 버릇 하나도 같이 묻습니다.",
          en: "It burns your hands. While you are at it, you throw in an old habit.",
        },
      },
      {
        label: { ko: "표본을 뜬다", en: "Take cuttings" },
        needs: { kind: "cards", of: "plague", least: 1 },
        outcomes: [{ kind: "copy", of: "plague" }],
        result: {
          ko: "좋은 해의 것입니다. 옮겨 심어도 잘 자라겠습니다.",
          en: "An excellent year. It should take well.",
        },
      },
    ],
  },
  beachedWhale: {
    name: { ko: "떠밀려 온 고래", en: "The Whale" },
    icon: "whale",
    story: {
      ko: "바다에서 백 리 떨어진 곳에 고래가 죽어 있습니다. 어제보다 커졌답니다. 마을 사람들이 조언을 구합니다.",
      en: "A dead whale, forty miles from the sea. It is bigger than it was yesterday. The parish would welcome advice.",
    },
    options: [
      {
        label: { ko: "찔러 본다", en: "Prod it" },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "rare" }] }],
        result: {
          ko: "긴 한숨과 함께 선원 한 명이 나옵니다. 차림새가 좋습니다.",
          en: "With a long sigh it gives up a sailor, rather well dressed.",
        },
        risk: {
          percent: 60,
          outcomes: [{ kind: "hp", percent: -20 }],
          result: {
            ko: "선원 한 명이 나옵니다. 아주 빠르게, 나머지 전부와 함께.",
            en: "It gives up a sailor, at speed, along with everything else.",
          },
        },
      },
      {
        label: { ko: "조금 떼어 간다", en: "Carve a little off" },
        outcomes: [{ kind: "corpses", amount: 5 }],
        result: {
          ko: "티도 나지 않습니다. 냄새는 납니다.",
          en: "It makes no difference to the whale, and a great deal to your coat.",
        },
      },
      {
        label: { ko: "전문가답게 처리한다", en: "Deal with it professionally" },
        needs: { kind: "cards", of: "explosion", least: 2 },
        outcomes: [
          { kind: "passive", id: "whaleOil" },
          { kind: "woundBoss", percent: 8 },
        ],
        result: {
          ko: "많이 배웠습니다. 꼬리는 길 끝의 누군가에게 떨어졌습니다.",
          en: "Most instructive. The tail comes down on somebody at the end of the road.",
        },
      },
    ],
  },
  wishingWell: {
    name: { ko: "소원의 우물", en: "The Occupied Well" },
    icon: "well",
    story: {
      ko: "동전을 던지자 밑에서 “아야” 합니다. 잠시 뒤, 소원이 뭐냐고 묻습니다.",
      en: "You drop in a coin. “Ow,” says the well, and after a pause asks what you wanted.",
    },
    options: [
      {
        label: { ko: "달라지고 싶다", en: "To be different" },
        outcomes: [
          { kind: "gold", perLevel: -20 },
          { kind: "transform", of: "any" },
        ],
        result: { ko: "“나아지고 싶다고는 안 했지.”", en: "“You didn't say better.”" },
      },
      {
        label: { ko: "두레박을 내려 준다", en: "Let down the bucket" },
        outcomes: [
          { kind: "hp", percent: -10 },
          { kind: "follower", id: "zombie" },
          { kind: "follower", id: "zombie" },
        ],
        result: {
          ko: "올라온 것은 둘입니다. 나중 사람은 먼저 사람을 구하러 갔었답니다.",
          en: "Two come up. The second had gone in after the first.",
        },
      },
      {
        label: { ko: "버린 것을 돌려 달라", en: "To have back what you threw away" },
        needs: { kind: "past", of: "cardsRemoved", least: 1 },
        outcomes: [
          {
            kind: "loot",
            loot: [
              { kind: "card", rarity: "uncommon", upgraded: true },
              { kind: "card", rarity: "uncommon", upgraded: true },
              { kind: "card", rarity: "uncommon", upgraded: true },
            ],
          },
        ],
        result: {
          ko: "버린 것은 다 여기로 온답니다. 당신 것은 못 찾고 남의 것을 올려 줍니다.",
          en: "It all ends up here. Yours cannot be found, so you get somebody else's.",
        },
      },
    ],
  },
  coveredMirror: {
    name: { ko: "천을 씌운 거울", en: "The Covered Mirror" },
    icon: "mirror",
    story: {
      ko: "초상집에서는 혼이 갇히지 않게 거울을 가립니다. 이 천은 안쪽에서 누가 붙잡고 있습니다.",
      en: "In a house of mourning they cover the mirrors, lest a soul get caught. This sheet is being held from the inside.",
    },
    options: [
      {
        label: { ko: "천을 걷는다", en: "Pull it off" },
        outcomes: [
          { kind: "maxHp", amount: -6 },
          { kind: "card", id: "ownGhost" },
        ],
        result: {
          ko: "당신의 유령입니다. 좀 일찍 왔답니다. 기다리는 동안 돕겠다고 합니다.",
          en: "It is your own ghost, a little early. It offers to help while it waits.",
        },
      },
      {
        label: { ko: "틈으로 카드를 비춘다", en: "Show it a card" },
        outcomes: [
          { kind: "hp", percent: -12 },
          { kind: "copy", of: "any" },
        ],
        result: {
          ko: "차가운 손이 똑같은 것을 내밉니다. 글씨만 거꾸로입니다.",
          en: "A cold hand passes you another just like it, with the writing backwards.",
        },
      },
      {
        label: { ko: "가진 저주를 떠넘긴다", en: "Pass your troubles through" },
        needs: { kind: "cards", of: "curse", least: 1 },
        outcomes: [{ kind: "absolve" }],
        result: {
          ko: "거울 속의 당신이 받아 듭니다. 앞으로 면도할 때 조심해야겠습니다.",
          en: "Your reflection takes them. You will have to be careful shaving.",
        },
      },
    ],
  },
  chainedLibrary: {
    name: { ko: "사슬 도서관", en: "The Chained Library" },
    icon: "book",
    acts: [2, 3],
    story: {
      ko: "책마다 사슬이 달려 있습니다. 도둑 때문은 아닙니다. 사서는 죽은 지 오래지만 여전히 입술에 손가락을 대고 있습니다.",
      en: "Every book is on a chain, and not because of thieves. The librarian is long dead, with one finger still to her lips.",
    },
    options: [
      {
        label: { ko: "으르렁대는 책을 편다", en: "Open the one that growls" },
        outcomes: [
          { kind: "hp", percent: -18 },
          {
            kind: "loot",
            loot: [
              { kind: "card", rarity: "rare" },
              { kind: "card", rarity: "rare" },
              { kind: "card", rarity: "rare" },
            ],
          },
        ],
        result: {
          ko: "손에서 놓을 수 없는 책입니다. 책이 놓아주지 않습니다.",
          en: "You cannot put it down. It sees to that.",
        },
      },
      {
        label: { ko: "열람실에서 존다", en: "Doze in the reading room" },
        outcomes: [
          { kind: "hp", percent: 12 },
          { kind: "mp", amount: 1 },
        ],
        result: {
          ko: "옆자리 학자는 이백 년째 같은 쪽입니다.",
          en: "The scholar beside you has been on the same page for two centuries.",
        },
      },
      {
        label: { ko: "여백의 오류를 바로잡는다", en: "Correct the margins" },
        needs: { kind: "cards", of: "upgraded", least: 3 },
        outcomes: [{ kind: "hone", of: "any", count: 2 }],
        result: {
          ko: "저자가 제본 속에서 고맙다고 합니다. 표지가 저자입니다.",
          en: "The author thanks you from the binding. He is the binding.",
        },
      },
    ],
  },
};
