import type { Text } from "../../core/text";
import type { NodeKind } from "../../content/run/acts";
import type { AdventureStat } from "../../content/run/gear";

/** Why the run refused a command. */
export const RUN_REFUSALS = {
  unknownCommand: { ko: "알 수 없는 명령입니다", en: "Unknown command" },
  notNow: { ko: "지금은 할 수 없습니다", en: "Not now" },
  noSuchThing: { ko: "그런 대상이 없습니다", en: "There is no such thing" },
  unreachable: { ko: "그쪽으로는 길이 없습니다", en: "No path leads there" },
  noGold: { ko: "골드가 부족합니다", en: "Not enough gold" },
  soldOut: { ko: "품절입니다", en: "Sold out" },
  bagFull: { ko: "가방이 가득 찼습니다", en: "The bag is full" },
  potionsFull: { ko: "포션을 더 가질 수 없습니다", en: "You cannot carry another potion" },
  holdsTheMost: { ko: "더 가질 수 없습니다", en: "You cannot carry any more of these" },
  alreadyHeld: { ko: "이미 가지고 있습니다", en: "You already have it" },
  alreadyTaken: { ko: "이미 골랐습니다", en: "You have already chosen" },
  deckTooSmall: { ko: "덱을 더 줄일 수 없습니다", en: "The deck cannot get any smaller" },
  noUpgrade: { ko: "더 강화할 수 없습니다", en: "It cannot be upgraded" },
  gearLocked: {
    ko: "이곳을 통과하기 전에는 가방을 열 수 없습니다",
    en: "The bag stays shut until this place is cleared",
  },
  tooWounded: { ko: "상처가 깊어 벗을 수 없습니다", en: "You are too wounded to take it off" },
  locked: { ko: "아직 열리지 않았습니다", en: "You have not opened that yet" },
  unmetNeed: { ko: "조건을 채우지 못했습니다", en: "You do not have what that takes" },
  noFittingCard: { ko: "덱에 알맞은 카드가 없습니다", en: "Your deck has no card for that" },
  tooWeak: { ko: "그만한 HP가 없습니다", en: "You would not survive it" },
  noMp: { ko: "MP가 부족합니다", en: "Not enough MP" },
  noPotion: { ko: "포션이 없습니다", en: "You have no potion" },
  nothingToBuy: { ko: "채울 수 있는 빈 슬롯이 없습니다", en: "No empty slot can be filled" },
} satisfies Record<string, Text>;

export type RunRefusal = keyof typeof RUN_REFUSALS;

export const NODE_NAMES: Record<NodeKind, Text> = {
  town: { ko: "마을", en: "Town" },
  fight: { ko: "전투", en: "Fight" },
  elite: { ko: "엘리트", en: "Elite" },
  ambush: { ko: "매복", en: "Ambush" },
  rest: { ko: "휴식", en: "Rest" },
  shop: { ko: "상점", en: "Shop" },
  treasure: { ko: "보물", en: "Treasure" },
  quest: { ko: "퀘스트", en: "Quest" },
  event: { ko: "사건", en: "Event" },
  boss: { ko: "보스", en: "Boss" },
};

export const PLACE_NAMES = {
  town: { ko: "마을", en: "Town" },
  bossEntrance: { ko: "보스 던전 입구", en: "Boss entrance" },
  questStart: { ko: "퀘스트 시작 지점", en: "Quest start" },
} satisfies Record<string, Text>;

export const STAT_NAMES: Record<AdventureStat, Text> = {
  maxHp: { ko: "최대 HP", en: "Max HP" },
  maxMp: { ko: "최대 MP", en: "Max MP" },
  strength: { ko: "힘", en: "Strength" },
  dexterity: { ko: "민첩", en: "Dexterity" },
  defense: { ko: "방어력", en: "Defense" },
  summonSlots: { ko: "소환 슬롯", en: "Summon slots" },
  corpseCapacity: { ko: "시체 수용량", en: "Corpse capacity" },
  moveSpeed: { ko: "이동속도", en: "Move speed" },
  summonCooldown: { ko: "소환 쿨타임", en: "Summon cooldown" },
};
