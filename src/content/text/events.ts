import type { Text } from "../../core/text";
import type { CardKind, EventBattle, Tally } from "../run/events/types";

export const EVENT_TEXT = {
  walkOn: { ko: "지나간다", en: "Walk on" },
  stop: { ko: "그만둔다", en: "Stop there" },
  proceed: { ko: "계속", en: "Continue" },
  confirm: { ko: "그렇게 한다", en: "Do it" },
  toBattle: { ko: "싸운다", en: "To battle" },
  toSpoils: { ko: "보상 고르기", en: "See what you got" },
  risk: { ko: "{percent}% 확률로 추가: {changes}", en: "{percent}% chance of also: {changes}" },
  goesOn: { ko: "탈이 없으면 더 할 수 있습니다", en: "If all goes well, you may go on" },
  met: { ko: "조건 충족: {need}", en: "Open to you: {need}" },
  unmet: { ko: "필요: {need}", en: "Needs: {need}" },
  count: { ko: "{what} {least} 이상 (현재 {held})", en: "{what}, {least} or more (you have {held})" },
  mark: { ko: "{event}에서 ‘{option}’ 선택", en: "“{option}”, at {event}" },
  pickCard: { ko: "카드를 고르세요", en: "Pick a card" },
  pickSecond: { ko: "함께 꿰맬 카드를 고르세요", en: "Pick the card to sew it to" },
} satisfies Record<string, Text>;

/** What an outcome will do, or has done. */
export const CHANGE_TEXT = {
  gold: { ko: "골드 {amount}", en: "{amount} gold" },
  hp: { ko: "HP {amount}", en: "{amount} HP" },
  maxHp: { ko: "최대 HP {amount}", en: "{amount} max HP" },
  mp: { ko: "MP {amount}", en: "{amount} MP" },
  gain: { ko: "{name} 획득", en: "Gain {name}" },
  curse: { ko: "저주 ‘{name}’ 획득", en: "Gain the curse {name}" },
  lose: { ko: "{name} 상실", en: "Lose {name}" },
  upgraded: { ko: "강화됨: {name}", en: "Upgraded: {name}" },
  oneOf: { ko: "하나 선택: {name}", en: "Pick one: {name}" },
  remove: { ko: "원하는 {cards} 1장 제거", en: "Remove one of your {cards}" },
  upgrade: { ko: "원하는 {cards} 1장 강화", en: "Upgrade one of your {cards}" },
  copy: { ko: "원하는 {cards} 1장 복제", en: "Copy one of your {cards}" },
  transform: {
    ko: "원하는 {cards} 1장을 무작위 고급 카드로 변환",
    en: "Trade one of your {cards} for a random uncommon",
  },
  stitch: {
    ko: "소환 카드 2장을 둘 다 소환하는 1장으로",
    en: "Two raising cards become one that raises both",
  },
  hone: { ko: "무작위 {cards} {amount}장 강화", en: "Upgrade {amount} of your {cards} at random" },
  absolve: { ko: "저주 모두 제거", en: "Lose every curse" },
  spill: { ko: "포션 1개 상실", en: "Lose a potion" },
  corpses: {
    ko: "다음 카드 전투에 시체 +{amount}",
    en: "+{amount} {amount|corpse|corpses} in your next card fight",
  },
  follower: { ko: "다음 카드 전투에 {name} 합류", en: "{name} joins your next card fight" },
  woundBoss: { ko: "이번 막 보스의 HP -{amount}%", en: "This act's boss starts {amount}% wounded" },
} satisfies Record<string, Text>;

export const BATTLE_NAMES: Record<EventBattle, Text> = {
  fight: { ko: "카드 전투", en: "A card fight" },
  elite: { ko: "엘리트 전투", en: "An elite fight" },
  ambush: { ko: "실시간 매복", en: "A real-time ambush" },
};

export const CARD_KIND_NAMES: Record<CardKind, Text> = {
  any: { ko: "카드", en: "cards" },
  attack: { ko: "공격 카드", en: "attacks" },
  skill: { ko: "스킬 카드", en: "skills" },
  power: { ko: "파워 카드", en: "powers" },
  curse: { ko: "저주 카드", en: "curses" },
  starter: { ko: "기본 카드", en: "starter cards" },
  rare: { ko: "희귀 카드", en: "rare cards" },
  upgraded: { ko: "강화된 카드", en: "upgraded cards" },
  raising: { ko: "소환 카드", en: "raising cards" },
  swarm: { ko: "군단 카드", en: "legion cards" },
  explosion: { ko: "폭발 카드", en: "explosion cards" },
  plague: { ko: "역병 카드", en: "plague cards" },
};

export const TALLY_NAMES: Record<Tally, Text> = {
  deaths: { ko: "사망 횟수", en: "deaths" },
  kills: { ko: "처치 수", en: "kills" },
  bosses: { ko: "보스 처치", en: "bosses beaten" },
  rests: { ko: "휴식 횟수", en: "rests" },
  cardsRemoved: { ko: "상점에서 제거한 카드", en: "cards removed in shops" },
  questsDone: { ko: "완료한 퀘스트", en: "quests done" },
};
