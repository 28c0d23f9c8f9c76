import type { EventDef } from "./types";

/** Funerals, fields and other places of work. */
export const GRAVE_EVENTS: Record<string, EventDef> = {
  ownFuneral: {
    name: { ko: "당신의 장례식", en: "Your Own Funeral" },
    icon: "wreath",
    story: {
      ko: "관에 당신 이름이 적혀 있습니다. 철자는 틀렸습니다. 조문객은 생각보다 적고, 떡은 벌써 동났습니다.",
      en: "The coffin has your name on it, misspelt. The turnout is thinner than you had hoped, and the ham is already gone.",
    },
    options: [
      {
        label: { ko: "조문객을 턴다", en: "Rob the mourners" },
        outcomes: [
          { kind: "gold", perLevel: 220 },
          { kind: "card", id: "remorse" },
        ],
        result: {
          ko: "다들 우느라 눈치채지 못합니다. 한 명은 진심으로 울고 있었습니다.",
          en: "They are weeping too hard to notice. One of them, you realise later, meant it.",
        },
        mark: "robbedMourners",
      },
      {
        label: { ko: "관에 눕는다", en: "Lie down" },
        outcomes: [{ kind: "hp", percent: 35 }],
        result: {
          ko: "몇 년 만의 단잠입니다. 흙 떨어지는 소리에 깹니다.",
          en: "Your best sleep in years. You wake at the second shovelful.",
        },
      },
      {
        label: { ko: "부장품을 챙긴다", en: "Claim your grave goods" },
        needs: { kind: "past", of: "deaths", least: 1 },
        outcomes: [{ kind: "passive", id: "ownObituary" }],
        result: {
          ko: "따지고 보면 당신 물건입니다. 사제도 반박할 구절을 찾지 못합니다.",
          en: "They are, after all, yours. The priest can find no verse against it.",
        },
      },
    ],
  },
  battlefield: {
    name: { ko: "해 질 녘의 전장", en: "Battlefield, Dusk" },
    icon: "stakes",
    story: {
      ko: "양쪽 다 이겼다고 알리러 갔고, 치우는 사람은 남지 않았습니다. 높은 분일수록 밑에 깔려 있습니다. 멀리서 횃불이 움직입니다.",
      en: "Both sides have gone home to announce the victory. The better people are at the bottom. Far off, torches are moving.",
    },
    options: [
      {
        label: { ko: "파 본다", en: "Dig" },
        outcomes: [{ kind: "gold", perLevel: 70 }],
        result: {
          ko: "졸병들입니다. 밀린 봉급을 막 받은 참이었군요. 그 밑에서 박차가 반짝입니다.",
          en: "Foot soldiers, freshly paid. Under them, the glint of a spur.",
        },
        risk: {
          percent: 15,
          outcomes: [{ kind: "battle", battle: "ambush" }],
          result: {
            ko: "동전 소리가 생각보다 멀리 퍼집니다. 횃불이 방향을 바꿉니다.",
            en: "Coins carry, on a still evening. The torches turn.",
          },
        },
        next: 1,
      },
      {
        label: { ko: "점호를 한다", en: "Call the roll" },
        needs: { kind: "cards", of: "raising", least: 2 },
        outcomes: [
          { kind: "follower", id: "skeletonWarrior" },
          { kind: "follower", id: "skeletonArcher" },
          { kind: "corpses", amount: 3 },
        ],
        result: {
          ko: "둘이 대답합니다. 서로 적군이었지만 이제 와서 따지지는 않습니다.",
          en: "Two answer. They were on opposite sides, but neither brings it up.",
        },
      },
      {
        label: { ko: "더 깊이 판다", en: "Dig deeper" },
        stage: 1,
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "rare" }] }],
        result: {
          ko: "기사입니다. 갑옷은 멀쩡합니다. 그 밑으로 깃발 자락이 보입니다.",
          en: "A knight, his armour quite unharmed. Under him, the corner of a banner.",
        },
        risk: {
          percent: 35,
          outcomes: [{ kind: "battle", battle: "ambush" }],
          result: {
            ko: "기사의 투구가 요란하게 굴러갑니다. 횃불이 달려옵니다.",
            en: "The knight's helmet rolls off, ringing all the way. The torches break into a run.",
          },
        },
        next: 2,
      },
      {
        label: { ko: "바닥까지 판다", en: "Dig to the bottom" },
        stage: 2,
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "epic", levelPercent: 70 }] }],
        result: {
          ko: "장군입니다. 맨 뒤에서 지휘했다더니 어쩌다 맨 밑에 있을까요.",
          en: "The general. He led from the rear, so it is a puzzle how he got here first.",
        },
        risk: {
          percent: 60,
          outcomes: [{ kind: "battle", battle: "ambush" }],
          result: {
            ko: "장군을 찾았습니다. 장군을 찾던 사람들은 당신을 찾았습니다.",
            en: "You have found the general. The search party has found you.",
          },
        },
      },
    ],
  },
  mothersPlea: {
    name: { ko: "어머니의 부탁", en: "The Mother's Plea" },
    icon: "shawl",
    acts: [1, 2],
    story: {
      ko: "여인이 손수레를 끌고 길을 막습니다. 담요 밖으로 큰 군화가 나와 있습니다. “일으킬 수 있다면서요. 늦잠이 많은 애였어요.”",
      en: "A woman blocks the road with a handcart. Large boots stick out of the blanket. “They say you can get him up. I never could.”",
    },
    options: [
      {
        label: { ko: "아들을 일으킨다", en: "Raise her son" },
        outcomes: [{ kind: "card", id: "herSon" }],
        result: {
          ko: "아들은 일어나 어머니를 지나쳐 당신 뒤에 섭니다. 여인은 그래도 목도리를 둘러 줍니다.",
          en: "He gets up, walks past her, and stands behind you. She ties his scarf on anyway.",
        },
        mark: "raisedSon",
      },
      {
        label: { ko: "묻어 준다", en: "Bury him" },
        outcomes: [{ kind: "maxHp", amount: 8 }],
        result: {
          ko: "삽을 이쪽 방향으로 써 보기는 처음입니다. 나쁘지 않습니다.",
          en: "You have never used the spade in this direction. It is oddly restful.",
        },
        mark: "buriedSon",
      },
      {
        label: { ko: "그곳이 어떤지 말해 준다", en: "Tell her what it is like" },
        needs: { kind: "past", of: "deaths", least: 1 },
        outcomes: [{ kind: "passive", id: "charm" }],
        result: {
          ko: "조용하고, 아무도 춥지 않다고 말합니다. 절반은 사실입니다. 여인이 아들의 부적을 쥐여 줍니다.",
          en: "You say that it is quiet, and nobody is cold. Half of that is true. She gives you his lucky charm.",
        },
      },
    ],
  },
  safetyBell: {
    name: { ko: "무덤의 종", en: "The Safety Bell" },
    icon: "bell",
    story: {
      ko: "산 채로 묻힐까 봐 관에 종을 달아 둔 무덤입니다. 종이 울리고 있습니다. 묘비의 날짜는 사십 년 전입니다.",
      en: "This grave has a bell on a string, in case of premature burial. The bell is ringing. The stone is forty years old.",
    },
    options: [
      {
        label: { ko: "파낸다", en: "Dig him up" },
        outcomes: [{ kind: "gold", perLevel: 130 }],
        result: {
          ko: "노신사가 왜 이리 늦었냐며 팁을 주고는 먼지가 됩니다.",
          en: "An old gentleman remarks on the slow service, tips you, and falls to dust.",
        },
        risk: {
          percent: 35,
          outcomes: [{ kind: "hp", percent: -15 }],
          result: {
            ko: "노신사는 팁을 주고, 사십 년 만의 식사도 합니다.",
            en: "He tips you. He also has his first meal in forty years.",
          },
        },
      },
      {
        label: { ko: "줄을 끊는다", en: "Cut the string" },
        outcomes: [
          { kind: "hp", percent: 15 },
          { kind: "mp", amount: 3 },
        ],
        result: { ko: "고요합니다. 그 옆에서 푹 잡니다.", en: "Peace. You sleep very well beside it." },
      },
      {
        label: { ko: "일자리를 권한다", en: "Offer him a position" },
        needs: { kind: "cards", of: "raising", least: 3 },
        outcomes: [
          { kind: "follower", id: "graveKnight" },
          { kind: "passive", id: "coffinBell" },
        ],
        result: {
          ko: "사십 년을 쉬지 않고 줄을 당긴 팔입니다. 즉시 채용합니다.",
          en: "Forty years on a bell rope has done wonders for his arm.",
        },
      },
    ],
  },
  gibbet: {
    name: { ko: "네거리의 교수대", en: "The Crossroads Gibbet" },
    icon: "noose",
    acts: [1, 2],
    story: {
      ko: "매달린 남자가 바람 따라 돌며 길을 알려 줍니다. 돌 때마다 다른 길입니다. “내려 주면 제대로 알려 드리지.”",
      en: "The hanged man gives directions as he turns in the wind, a different road each time. “Get me down and I'll be more exact.”",
    },
    options: [
      {
        label: { ko: "내려 준다", en: "Cut him down" },
        outcomes: [
          { kind: "hp", percent: -10 },
          { kind: "card", id: "usedRope" },
        ],
        result: {
          ko: "그가 당신 위로 떨어집니다. 밧줄은 가지랍니다. 한 번밖에 안 썼다고요.",
          en: "He lands on you. Keep the rope, he says; it has only been used once.",
        },
        mark: "freedThief",
      },
      {
        label: { ko: "장화를 벗긴다", en: "Take his boots" },
        outcomes: [{ kind: "loot", loot: [{ kind: "gear", rarity: "uncommon", slot: "boots" }] }],
        result: {
          ko: "밑창이 새것 같습니다. 요즘 땅을 밟을 일이 없었답니다.",
          en: "The soles are like new. He has been keeping off his feet.",
        },
      },
      {
        label: { ko: "전과를 견준다", en: "Compare records" },
        needs: { kind: "past", of: "kills", least: 20 },
        outcomes: [{ kind: "hone", of: "attack", count: 2 }],
        result: {
          ko: "그는 양 한 마리 때문에 매달렸습니다. 당신 이야기를 듣더니 존댓말로 요령을 알려 줍니다.",
          en: "He was hanged for a sheep. He hears your total, calls you sir, and offers a few tips.",
        },
      },
    ],
  },
};
