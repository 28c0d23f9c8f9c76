import type { EventDef } from "./types";

/** What comes of earlier choices. One whose mark the run bears comes before any other. */
export const SEQUEL_EVENTS: Record<string, EventDef> = {
  mourners: {
    name: { ko: "낯익은 조문객", en: "Familiar Mourners" },
    icon: "mourner",
    acts: [2, 3],
    story: {
      ko: "검은 옷의 행렬이 상여도 없이 걷고 있습니다. 곡을 해 주고 먹고사는 사람들인데, 요즘은 죽은 이들이 자꾸 일어나 일이 없답니다.",
      en: "Professional mourners, with no coffin. Trade is bad, they say; people will not stay dead.",
    },
    options: [
      {
        label: { ko: "곡을 주문한다", en: "Hire them" },
        outcomes: [
          { kind: "gold", perLevel: -60 },
          { kind: "woundBoss", percent: 10 },
        ],
        result: {
          ko: "그들은 길 끝의 창문 아래에서 밤새 곡을 합니다. 이름까지 넣어서요.",
          en: "They wail all night under a window at the end of the road, using the name.",
        },
      },
      {
        label: { ko: "일감을 준다", en: "Give them someone to bury" },
        outcomes: [
          { kind: "remove", of: "raising" },
          { kind: "hp", percent: 25 },
        ],
        result: {
          ko: "훌륭한 장례였습니다. 고인도 그렇게 말했습니다.",
          en: "A lovely service. The deceased said so himself.",
        },
      },
      {
        label: { ko: "훔친 지갑을 돌려준다", en: "Return their purses" },
        needs: { kind: "mark", id: "robbedMourners" },
        outcomes: [{ kind: "gold", perLevel: -80 }, { kind: "absolve" }, { kind: "maxHp", amount: 10 }],
        result: {
          ko: "액수가 모자란 것은 서로 말하지 않습니다. 다음 장례는 공짜로 울어 주겠답니다.",
          en: "Nobody mentions the shortfall. They will do your next one for nothing.",
        },
      },
    ],
  },
  mothersParcel: {
    name: { ko: "소포", en: "A Parcel" },
    icon: "bag",
    acts: [2, 3],
    story: {
      ko: "우체부가 ‘시체들과 다니는 분’ 앞으로 온 소포들을 내려놓습니다. 당신 말고도 몇 명 있지만 더 찾아다니기는 싫답니다.",
      en: "The carrier has parcels for “the one with the corpses”. There are several of you, but he is not going to look any further.",
    },
    options: [
      {
        label: { ko: "째깍거리는 것을 연다", en: "Open the one that ticks" },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "uncommon" }, { kind: "potion" }] }],
        result: {
          ko: "빗살수염벌레였습니다. 밑에 선물도 있습니다.",
          en: "Only a deathwatch beetle, and a present underneath.",
        },
        risk: {
          percent: 35,
          outcomes: [{ kind: "hp", percent: -12 }],
          result: {
            ko: "교단에서 보낸 것입니다. 쓸 만한 것이 당신에게 박힙니다.",
            en: "It is from the Church. Something useful lodges in you.",
          },
        },
      },
      {
        label: { ko: "털실로 묶은 것을 연다", en: "Open the one tied with wool" },
        needs: { kind: "mark", id: "raisedSon" },
        outcomes: [
          { kind: "hp", percent: 30 },
          { kind: "passive", id: "mothersShawl" },
        ],
        result: {
          ko: "장갑과 쪽지입니다. “애가 밥은 먹나요?” 답장은 쓰지 않습니다.",
          en: "Mittens, and a note: “Is he eating?” You decide not to reply.",
        },
      },
      {
        label: { ko: "꽃이 꽂힌 것을 연다", en: "Open the one with a flower" },
        needs: { kind: "mark", id: "buriedSon" },
        outcomes: [
          { kind: "maxHp", amount: 6 },
          { kind: "hp", percent: 30 },
        ],
        result: {
          ko: "그 무덤에서 핀 꽃과 과일 케이크입니다. 고맙다는 말은 처음이라 어디에 둘지 모르겠습니다.",
          en: "A fruit cake, and a daisy from his grave. You have never been thanked, and have nowhere to put it.",
        },
      },
    ],
  },
  henVillage: {
    name: { ko: "뒤로 걷는 마을", en: "The Backward Village" },
    icon: "hen",
    acts: [2, 3],
    story: {
      ko: "마을의 죽은 이들이 모두 일어나 뒤로 걷고 있습니다. 종탑 위에서 어린 목소리가 사과하고 있습니다.",
      en: "All the village dead are up, and walking backwards. From the top of the steeple a young voice is apologising.",
    },
    options: [
      {
        label: { ko: "하나씩 눕힌다", en: "Put them down one by one" },
        outcomes: [
          { kind: "hp", percent: -12 },
          { kind: "gold", perLevel: 110 },
          { kind: "corpses", amount: 3 },
        ],
        result: { ko: "등 뒤로 다가가면 정면이라 애를 먹습니다.", en: "It is hard to creep up behind them." },
      },
      {
        label: { ko: "길 끝을 등지게 세운다", en: "Face them away from your enemy" },
        outcomes: [
          { kind: "mp", amount: -1 },
          { kind: "woundBoss", percent: 10 },
        ],
        result: { ko: "그들은 당신을 바라보며 진군합니다.", en: "They march off to war, gazing at you." },
      },
      {
        label: { ko: "수업을 마저 한다", en: "Finish the lesson" },
        needs: { kind: "mark", id: "taughtBoy" },
        outcomes: [
          {
            kind: "loot",
            loot: [
              { kind: "card", rarity: "rare" },
              { kind: "card", rarity: "rare" },
              { kind: "card", rarity: "rare" },
            ],
          },
          { kind: "follower", id: "zombie" },
        ],
        result: {
          ko: "소년이 멈추는 법을 배웁니다. 답례로 실수하다 알아낸 것을 보여 줍니다.",
          en: "He learns how to stop. In return he shows you something that he found by mistake.",
        },
      },
    ],
  },
  thievesMarket: {
    name: { ko: "목매달린 자들의 장터", en: "The Hanged Men's Market" },
    icon: "shop",
    acts: [2, 3],
    story: {
      ko: "상인들의 고개가 모두 한쪽으로 기울어 있습니다. 그래서 값을 부르면 늘 미심쩍어하는 것처럼 보입니다.",
      en: "Every stallholder has his head on one side. It makes them look doubtful of any offer.",
    },
    options: [
      {
        label: { ko: "장물을 산다", en: "Buy something stolen" },
        outcomes: [
          { kind: "gold", perLevel: -170 },
          {
            kind: "loot",
            loot: [
              { kind: "gear", rarity: "rare" },
              { kind: "gear", rarity: "rare" },
              { kind: "gear", rarity: "epic", levelPercent: 35 },
            ],
          },
        ],
        result: {
          ko: "이 물건 때문에 매달렸다니 품질은 믿을 만합니다.",
          en: "He was hanged for it, which is a kind of warranty.",
        },
      },
      {
        label: { ko: "물물 교환을 한다", en: "Barter" },
        outcomes: [{ kind: "transform", of: "any" }],
        result: {
          ko: "손해를 본 것 같은데 상대도 같은 표정입니다.",
          en: "You suspect that you were cheated. He looks as if he does too.",
        },
      },
      {
        label: { ko: "아는 얼굴을 찾는다", en: "Look up an old friend" },
        needs: { kind: "mark", id: "freedThief" },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "epic", levelPercent: 60 }] }],
        result: {
          ko: "네거리의 그 남자입니다. 당신을 껴안고 선물을 줍니다. 지갑은 나중에 돌려줍니다.",
          en: "The man from the crossroads embraces you and gives you a present. Later he gives back your purse.",
        },
      },
    ],
  },
  resurrectionMen: {
    name: { ko: "시체 배달부", en: "The Collectors" },
    icon: "gravedigger",
    acts: [2, 3],
    story: {
      ko: "두 사내가 빈 자루와 주문서를 들고 서 있습니다. 해부학 교실에 한 구가 모자란답니다. 신선할수록 좋다고요.",
      en: "Two men with an empty sack and an order form. The anatomy school is one short. The fresher the better, they say, coming closer.",
    },
    options: [
      {
        label: { ko: "대신할 것을 내준다", en: "Offer a substitute" },
        outcomes: [
          { kind: "remove", of: "raising" },
          { kind: "gold", perLevel: 140 },
        ],
        result: {
          ko: "자루가 제 발로 걸어가니 둘 다 좋아합니다.",
          en: "They are delighted. They have never had a sack that walks.",
        },
      },
      {
        label: { ko: "두 구를 마련해 준다", en: "Make it two" },
        outcomes: [
          { kind: "corpses", amount: 2 },
          { kind: "battle", battle: "fight" },
        ],
        result: {
          ko: "둘은 금방 끝납니다. 망보던 친구들이 문제입니다.",
          en: "They take no time at all. Their lookouts are another matter.",
        },
      },
      {
        label: { ko: "계약서를 읽어 준다", en: "Read them your contract" },
        needs: { kind: "mark", id: "soldBody" },
        outcomes: [
          { kind: "gold", perLevel: 120 },
          { kind: "hone", of: "any", count: 1 },
        ],
        result: {
          ko: "‘사용이 끝난 뒤 인도’라고 적혀 있습니다. 그들은 위약금을 내고, 건강을 빌지는 않습니다.",
          en: "“On vacant possession,” it says. They pay the penalty for calling early, and do not wish you good health.",
        },
      },
    ],
  },
};
