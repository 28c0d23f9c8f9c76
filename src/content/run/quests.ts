import type { Text } from "../../core/text";
import type { Loot } from "./rewards";

/** What a cleared node can add to a quest. All but `floors` come from won battles. */
export type Deed = "floors" | "elites" | "raised" | "corpsesSpent" | "unhurtWins" | "swiftWins";

export interface QuestDef {
  name: Text;
  /** What the giver says. */
  story: Text;
  /** `{goal}` and `{most}` are filled from the numbers below. */
  objective: Text;
  deed: Deed;
  goal: number;
  /** The most that one node counts for, so that a quest always spans several. */
  most: number;
  /** Healing at a rest sets the count back to 0. */
  forbidsHealing?: boolean;
  /** The hero takes one of these. */
  reward: Loot[];
}

export const QUEST_RULES = { offered: 2, swiftTurns: 4 };

export const QUESTS: Record<string, QuestDef> = {
  fullHouse: {
    name: { ko: "빈 객석", en: "An Empty House" },
    story: {
      ko: "죽은 악사가 한숨을 쉽니다. “살아서도 관객이 없었지. 자네라면 객석을 채워 줄 수 있겠나?”",
      en: "A dead fiddler sighs. “I never drew a crowd alive. You could raise me one.”",
    },
    objective: {
      ko: "카드 전투에서 미니언 {goal}기 소환 (전투당 최대 {most})",
      en: "Raise {goal} {goal|minion|minions} in card fights (up to {most} a fight)",
    },
    deed: "raised",
    goal: 6,
    most: 3,
    reward: [{ kind: "soulWard" }, { kind: "gear", rarity: "epic", slot: "helmet", levelPercent: 60 }],
  },
  oldDebts: {
    name: { ko: "묵은 빚", en: "Old Debts" },
    story: {
      ko: "목 없는 종자가 제 머리를 내밉니다. “나를 방패로 쓴 나리들이 아직 저 위에 계십니다.”",
      en: "A headless squire holds out his head. “The lords who used me as a shield are still up there.”",
    },
    objective: { ko: "엘리트 {goal}회 처치", en: "Defeat {goal} {goal|elite|elites}" },
    deed: "elites",
    goal: 2,
    most: 1,
    reward: [
      { kind: "gear", rarity: "legendary", levelPercent: 50 },
      { kind: "gear", rarity: "legendary", levelPercent: 50 },
    ],
  },
  whiteVeil: {
    name: { ko: "하얀 면사포", en: "The White Veil" },
    story: {
      ko: "유령 신부가 면사포를 맡깁니다. “그이 무덤까지만요. 피는 한 방울도 묻히면 안 돼요.”",
      en: "A ghost bride hands you her veil. “Only as far as his grave. Not one drop of blood on it.”",
    },
    objective: {
      ko: "HP를 잃지 않고 카드 전투 {goal}회 승리",
      en: "Win {goal} card {goal|fight|fights} without losing HP",
    },
    deed: "unhurtWins",
    goal: 2,
    most: 1,
    reward: [{ kind: "undying" }, { kind: "maxHp", amount: 12 }],
  },
  shortCandle: {
    name: { ko: "몽당 양초", en: "The Short Candle" },
    story: {
      ko: "노름꾼 해골이 양초에 불을 붙입니다. “이게 꺼지기 전에 끝낸다는 데 내 비장의 패를 걸지.”",
      en: "A skeleton gambler lights a stub. “My best card says you can't finish before it gutters.”",
    },
    objective: {
      ko: "4턴 안에 카드 전투 {goal}회 승리",
      en: "Win {goal} card {goal|fight|fights} within 4 turns",
    },
    deed: "swiftWins",
    goal: 2,
    most: 1,
    reward: [
      { kind: "card", rarity: "rare", upgraded: true },
      { kind: "card", rarity: "rare", upgraded: true },
      { kind: "card", rarity: "rare", upgraded: true },
    ],
  },
  restlessCoffin: {
    name: { ko: "잠들면 안 되는 관", en: "The Restless Coffin" },
    story: {
      ko: "밀수꾼이 덜컹거리는 관을 떠넘깁니다. “열지 마. 그리고 절대 그 옆에서 잠들지 마.”",
      en: "A smuggler shoves a rattling coffin at you. “Don't open it. And never sleep beside it.”",
    },
    objective: {
      ko: "휴식에서 회복하지 않고 {goal}개 층 통과",
      en: "Clear {goal} {goal|floor|floors} without healing at a rest",
    },
    deed: "floors",
    goal: 7,
    most: 1,
    forbidsHealing: true,
    reward: [{ kind: "gold", perLevel: 400 }, { kind: "charm" }],
  },
  noVacancy: {
    name: { ko: "만원 묘지", en: "No Vacancy" },
    story: {
      ko: "늙은 묘지기가 삽에 기댑니다. “더 묻을 데가 없어. 어떻게 치우든 묻지 않겠네.”",
      en: "An old sexton leans on his spade. “There's no room left. Use them up, and I won't ask how.”",
    },
    objective: {
      ko: "카드 전투에서 시체 {goal}구 소비 (전투당 최대 {most})",
      en: "Spend {goal} {goal|corpse|corpses} in card fights (up to {most} a fight)",
    },
    deed: "corpsesSpent",
    goal: 10,
    most: 4,
    reward: [
      { kind: "gear", rarity: "epic", levelPercent: 60 },
      { kind: "card", rarity: "uncommon", upgraded: true },
      { kind: "card", rarity: "uncommon", upgraded: true },
    ],
  },
};
