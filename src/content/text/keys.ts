import type { Text } from "../../core/text";

export const KEY_TEXT = {
  help: { ko: "방향키: 고르기 · {confirm}: 누르기", en: "Arrows: select · {confirm}: press" },
  turnPhone: { ko: "휴대폰을 가로로 돌려 주세요.", en: "Turn your phone sideways to play." },
} satisfies Record<string, Text>;
