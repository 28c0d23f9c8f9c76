import type { Text } from "../../core/text";

export const START_TEXT = {
  swaps: { ko: "시작 카드: {cards}", en: "Starts with {cards}" },
  leaning: { ko: "카드 제안의 {percent}%는 {build}", en: "{percent}% of offers lean to {build}" },
  toll: { ko: "노잣돈 {level}단계", en: "Toll {level}" },
  noToll: { ko: "노잣돈 없음", en: "No Toll" },
  stakes: { ko: "적 HP +{hp}% · 코인 +{coins}%", en: "Enemy HP +{hp}% · Coins +{coins}%" },
  survivalStakes: {
    ko: "적 HP +{hp}%, 공격 +{attack}% · 코인 +{coins}%",
    en: "Enemy HP +{hp}%, attack +{attack}% · Coins +{coins}%",
  },
  about: {
    ko: "노잣돈은 난이도입니다. 한 단계마다 가혹한 규칙이 하나씩 쌓입니다.",
    en: "Tolls are the difficulty. Each adds one hard rule to those below it.",
  },
  lockedToll: { ko: "이 단계에서 이기면 다음 단계가 열립니다", en: "Win at this Toll to open the next" },
  deck: { ko: "시작 덱", en: "Starting deck" },
} satisfies Record<string, Text>;
