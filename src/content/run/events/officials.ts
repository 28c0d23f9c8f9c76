import type { EventDef } from "./types";

/** Death's paperwork. */
export const OFFICIAL_EVENTS: Record<string, EventDef> = {
  ferryman: {
    name: { ko: "뱃사공", en: "The Ferryman" },
    icon: "ferryman",
    story: {
      ko: "뱃사공이 장부를 폅니다. “건너간 손님을 자꾸 도로 데려가시더군. 왕복 요금은 따로요.”",
      en: "The ferryman opens his book. “You keep taking my passengers back. Those were singles.”",
    },
    options: [
      {
        label: { ko: "차액을 낸다", en: "Pay the difference" },
        outcomes: [
          { kind: "gold", perLevel: -110 },
          { kind: "maxHp", amount: 8 },
        ],
        result: {
          ko: "영수증을 끊어 줍니다. 당신의 예약이 조금 뒤로 밀렸습니다.",
          en: "He writes a receipt, and moves your own booking back a little.",
        },
      },
      {
        label: { ko: "달아 둔다", en: "Put it on the slate" },
        outcomes: [
          { kind: "card", id: "arrears" },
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
          ko: "그는 분실물까지 하나 내줍니다. 결국에는 다들 오니까요.",
          en: "He even lets you pick from the lost property. Everybody comes by in the end.",
        },
      },
      {
        label: { ko: "정기권을 보여 준다", en: "Show your season ticket" },
        needs: { kind: "past", of: "deaths", least: 2 },
        outcomes: [
          { kind: "passive", id: "soulWard" },
          { kind: "passive", id: "seasonTicket" },
        ],
        result: {
          ko: "“아, 그분이시군.” 다음부터는 짐도 하나 실어 주겠답니다.",
          en: "“Oh, it's you.” Next time, he says, you may bring one piece of luggage.",
        },
      },
    ],
  },
  taxman: {
    name: { ko: "상속세 징수원", en: "Death Duties" },
    icon: "titheman",
    story: {
      ko: "징수원이 당신의 일행을 셉니다. “사망했으면 상속세, 걸어 다니면 인두세입니다. 이분들은 둘 다군요.”",
      en: "The collector counts your party. “Death duty if they're dead, poll tax if they're walking. I make that both.”",
    },
    options: [
      {
        label: { ko: "성실히 납부한다", en: "Pay in full" },
        outcomes: [
          { kind: "gold", perLevel: -60 },
          { kind: "remove", of: "any" },
        ],
        result: {
          ko: "자진 납부는 처음 받아 본답니다. 감격해서 짐 하나를 손실 처리해 줍니다.",
          en: "Nobody ever has. Much moved, he writes off one of your liabilities.",
        },
      },
      {
        label: { ko: "이의를 제기한다", en: "Lodge an objection" },
        outcomes: [
          { kind: "battle", battle: "fight" },
          { kind: "loot", loot: [{ kind: "gold", perLevel: 120 }] },
        ],
        result: {
          ko: "이의 신청 창구는 그의 뒤에 있고, 무장하고 있습니다.",
          en: "The appeals panel is just behind him, and armed.",
        },
      },
      {
        label: { ko: "부양가족으로 신고한다", en: "Declare them as dependants" },
        needs: { kind: "cards", of: "raising", least: 3 },
        outcomes: [{ kind: "gold", perLevel: 160 }],
        result: {
          ko: "그는 법전을 두 번 읽고, 울면서 환급해 줍니다.",
          en: "He reads the statute twice, and pays the refund in tears.",
        },
      },
    ],
  },
  willReading: {
    name: { ko: "유언장 낭독", en: "The Reading of the Will" },
    icon: "seal",
    story: {
      ko: "유족이 유언장의 얼룩 하나를 두고 사흘째 싸우고 있습니다. 고인은 옆방에 있습니다. 물어보면 될 일입니다.",
      en: "The family has been fighting for three days over one blot in the will. The deceased is next door. Somebody could just ask.",
    },
    options: [
      {
        label: { ko: "고인에게 물어본다", en: "Ask him" },
        outcomes: [
          { kind: "mp", amount: -1 },
          { kind: "gold", perLevel: 100 },
        ],
        result: {
          ko: "전부 고양이에게 남겼답니다. 고양이가 수고비를 줍니다.",
          en: "It all goes to the cat. The cat settles your fee.",
        },
      },
      {
        label: { ko: "복화술을 한다", en: "Do his voice" },
        outcomes: [
          {
            kind: "loot",
            loot: [
              { kind: "gear", rarity: "rare" },
              { kind: "gear", rarity: "rare" },
            ],
          },
          { kind: "card", id: "remorse" },
        ],
        result: {
          ko: "고인은 처음 보는 당신을 아들처럼 여겼다고 합니다. 턱이 떨어지기 전에 끝냅니다.",
          en: "You were like a son to him, it turns out. You finish just before the jaw comes off.",
        },
      },
      {
        label: { ko: "유언 집행을 맡는다", en: "Stand as executor" },
        needs: { kind: "past", of: "questsDone", least: 1 },
        outcomes: [
          { kind: "gold", perLevel: 80 },
          {
            kind: "loot",
            loot: [
              { kind: "card", rarity: "uncommon" },
              { kind: "card", rarity: "uncommon" },
              { kind: "card", rarity: "uncommon" },
            ],
          },
        ],
        result: {
          ko: "죽은 이들 사이에 당신은 약속을 지킨다고 소문이 났습니다. 고인이 서재를 열어 줍니다.",
          en: "The dead have heard that you keep your word. He leaves you the run of his library.",
        },
      },
    ],
  },
  deathsDayOff: {
    name: { ko: "사신의 휴일", en: "Death's Day Off" },
    icon: "float",
    story: {
      ko: "사신이 낫에 줄을 매어 낚시를 하고 있습니다. 물고기가 알아서 떠오릅니다. “비번일세.” 돌아보지도 않습니다.",
      en: "Death is fishing, with a line tied to the scythe. The fish simply float up. “I'm off duty,” he says, not turning round.",
    },
    options: [
      {
        label: { ko: "주사위를 청한다", en: "Propose a game of dice" },
        outcomes: [{ kind: "maxHp", amount: 10 }],
        result: {
          ko: "당신이 이깁니다. 그는 개의치 않습니다. 길게 보는 편이라서요.",
          en: "You win. He does not mind; he plays a long game.",
        },
        risk: {
          percent: 45,
          outcomes: [{ kind: "maxHp", amount: -16 }],
          result: {
            ko: "첫 판은 이깁니다. 그가 묻습니다. “한 판 더?”",
            en: "You win the first throw. “Double or quits?” he says.",
          },
        },
      },
      {
        label: { ko: "곁에 앉는다", en: "Sit with him" },
        outcomes: [
          { kind: "hp", percent: 10 },
          { kind: "passive", id: "deathsFloat" },
        ],
        result: {
          ko: "둘 다 아무 말도 하지 않습니다. 그동안은 아무것도 아프지 않습니다.",
          en: "Neither of you speaks. For an hour, nothing hurts.",
        },
      },
      {
        label: { ko: "수수료를 청구한다", en: "Ask for your commission" },
        needs: { kind: "past", of: "kills", least: 50 },
        outcomes: [{ kind: "passive", id: "undying" }],
        result: {
          ko: "그는 명단을 보고 한숨을 쉽니다. “한 번은 못 본 걸로 하지.”",
          en: "He checks the figures and sighs. “Once,” he says, “I shall be looking the other way.”",
        },
      },
    ],
  },
  unionMeeting: {
    name: { ko: "망자 조합", en: "The Grievance" },
    icon: "banner",
    story: {
      ko: "해골들이 길가에 앉아 버렸습니다. 대표가 요구안을 내밉니다. 영원한 안식을 약속받았다는 겁니다.",
      en: "The skeletons have sat down in the road. Their spokesman hands you a list. They were promised eternal rest.",
    },
    options: [
      {
        label: { ko: "주동자를 해고한다", en: "Dismiss the ringleader" },
        outcomes: [
          { kind: "remove", of: "any" },
          { kind: "hp", percent: -8 },
        ],
        result: {
          ko: "그는 나가면서 당신 정강이를 걷어차고, 발은 두고 갑니다.",
          en: "He kicks you on his way out, and leaves the foot.",
        },
      },
      {
        label: { ko: "우유를 지급한다", en: "Concede a milk ration" },
        needs: { kind: "cards", of: "raising", least: 2 },
        outcomes: [
          { kind: "gold", perLevel: -50 },
          { kind: "passive", id: "unionCard" },
        ],
        result: {
          ko: "전부 바닥으로 흘러내리지만 사기는 오릅니다.",
          en: "It goes straight through them, but it is the principle.",
        },
      },
      {
        label: { ko: "대표를 승진시킨다", en: "Promote the spokesman" },
        outcomes: [
          { kind: "mp", amount: -2 },
          { kind: "follower", id: "graveKnight" },
        ],
        result: {
          ko: "투구를 씌워 주자 그는 요즘 해골들은 근성이 없다고 합니다.",
          en: "Given a helmet, he finds that skeletons today do not want to work.",
        },
      },
    ],
  },
  wantedPoster: {
    name: { ko: "현상 수배", en: "Wanted, Dead" },
    icon: "elite",
    story: {
      ko: "당신의 수배 전단입니다. ‘생사 불문’에서 ‘생’이 지워져 있습니다. 그림은 전혀 닮지 않았습니다.",
      en: "A poster of you. “Or alive” has been struck out. It is a very poor likeness.",
    },
    options: [
      {
        label: { ko: "닮은 시체를 넘긴다", en: "Hand in a lookalike" },
        outcomes: [{ kind: "gold", perLevel: 150 }],
        result: {
          ko: "그림과는 그쪽이 더 닮았습니다. 현상금을 받습니다.",
          en: "It looks more like the picture than you do. They pay up.",
        },
        risk: {
          percent: 40,
          outcomes: [{ kind: "battle", battle: "fight" }],
          result: {
            ko: "현상금을 세고 있는데 시체가 버릇대로 당신에게 경례합니다.",
            en: "You are counting the reward when the corpse, from habit, salutes you.",
          },
        },
      },
      {
        label: { ko: "전단 밑에서 기다린다", en: "Wait under the poster" },
        outcomes: [{ kind: "battle", battle: "elite" }],
        result: {
          ko: "오래 기다리지 않습니다. 장비가 좋은 사람이 옵니다.",
          en: "It does not take long. Somebody very well equipped stops to read.",
        },
      },
      {
        label: { ko: "전과를 고쳐 적는다", en: "Correct the list of crimes" },
        needs: { kind: "past", of: "bosses", least: 1 },
        outcomes: [{ kind: "woundBoss", percent: 12 }],
        result: {
          ko: "전단은 길 끝까지 전해집니다. 그곳의 누군가가 잠을 설칩니다.",
          en: "A copy reaches the end of the road, where somebody stops sleeping.",
        },
      },
    ],
  },
};
