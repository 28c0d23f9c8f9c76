import type { Text } from "../../core/text";
import type { SealAction } from "../arena/seals";

export const SEAL_NAMES: Record<SealAction, Text> = {
  summon: { ko: "소환", en: "Summon" },
  explode: { ko: "폭발", en: "Explode" },
  formation: { ko: "포메이션 전환", en: "Formation" },
};

export const SEAL_TEXT = {
  caption: {
    ko: "봉인 명령: 카드를 행동에 봉인하면, 그 행동을 할 때 카드도 공짜로 발동합니다 ({seconds}초에 한 번).",
    en: "Sealed orders: seal a card to an action, and that action plays it too, free, at most every {seconds} s.",
  },
  survivors: {
    ko: "살아남은 미니언과 남은 시체는 다음 카드 전투에 함께 갑니다.",
    en: "Surviving minions and the corpses you hold march into your next card fight.",
  },
  next: { ko: "▶ 여기에 봉인할 카드를 고르세요", en: "▶ Pick a card to seal here" },
  empty: { ko: "비어 있음", en: "Empty" },
  cannot: { ko: "봉인할 수 없음", en: "Cannot be sealed" },
  partly: { ko: "(나머지 효과는 없음)", en: "(and nothing else)" },
  noSummons: {
    ko: "덱에 소환할 미니언이 없어 발동하지 않음",
    en: "Never plays: your deck has no minion to summon",
  },
} satisfies Record<string, Text>;
