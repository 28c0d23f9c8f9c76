import type { Text } from "../../core/text";

export const KEY_TEXT = {
  help: { ko: "방향키: 고르기 · {confirm}: 누르기", en: "Arrows: select · {confirm}: press" },
} satisfies Record<string, Text>;
