import type { Text } from "../../core/text";

export const META_SHOP_TEXT = {
  heading: { ko: "메타 강화 상점", en: "Meta shop" },
  blurb: {
    ko: "네크로 코인으로 산 강화는 모든 서바이벌 런에 적용됩니다.",
    en: "What you buy with necro coins holds in every Survival run.",
  },
  top: { ko: "최대", en: "Max" },
  tooFewCoins: {
    ko: "네크로 코인이 {missing}개 부족합니다.",
    en: "You need {missing} more necro {missing|coin|coins}.",
  },
  play: { ko: "서바이벌 시작", en: "Play Survival" },
} satisfies Record<string, Text>;
