import type { Text } from "../../core/text";

/** Why a summon, a recipe or a formation change is refused. */
export const REFUSALS = {
  locked: { ko: "잠김", en: "Locked" },
  refining: { ko: "합성 중", en: "Refining" },
  slots: { ko: "슬롯 부족", en: "No free slot" },
  corpses: { ko: "시체 부족", en: "Not enough corpses" },
  hp: { ko: "HP 부족", en: "Not enough HP" },
  forsworn: { ko: "합성 불가", en: "No Refine" },
  ingredients: { ko: "재료 부족", en: "Missing ingredients" },
  cooldown: { ko: "쿨타임", en: "Not ready" },
} satisfies Record<string, Text>;

export type Refusal = keyof typeof REFUSALS;

/** How a run ends. The server alone gives the last two. */
export const ENDINGS = {
  won: { ko: "승리", en: "Victory" },
  died: { ko: "게임 오버", en: "Game over" },
  quit: { ko: "런을 포기했습니다.", en: "You gave up the run." },
  mismatch: {
    ko: "서버의 계산과 달라 런이 끝났습니다. 보상은 서버의 기록을 따릅니다.",
    en: "Your game and the server disagreed, so the run ended. The server's record is paid.",
  },
  tooFast: {
    ko: "게임이 서버의 시계보다 빨라 런이 끝났습니다. 보상은 서버의 기록을 따릅니다.",
    en: "Your game ran ahead of the server's clock, so the run ended. The server's record is paid.",
  },
} satisfies Record<string, Text>;

export type Ending = keyof typeof ENDINGS;
