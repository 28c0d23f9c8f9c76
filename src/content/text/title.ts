import type { Text } from "../../core/text";

export const TITLE_TEXT = {
  tagline: { ko: "쓰러진 적이 곧 나의 군단", en: "Every fallen foe joins your legion" },
  survival: { ko: "서바이벌", en: "Survival" },
  survivalBlurb: { ko: "군단을 이끌고 20웨이브를 버티세요", en: "Lead your legion through 20 waves" },
  adventure: { ko: "모험", en: "Adventure" },
  adventureBlurb: {
    ko: "카드로 싸우는 3막의 여정. 죽으면 장비를 잃고 부활합니다",
    en: "Three acts of card fights. Die, lose your gear, rise.",
  },
  hardcore: { ko: "하드코어", en: "Hardcore" },
  hardcoreBlurb: {
    ko: "같은 여정, 목숨은 하나. 코인을 더 많이 얻습니다",
    en: "The same road, one life. Pays more necro coins.",
  },
  resume: { ko: "이어하기", en: "Continue" },
  otherRunFirst: {
    ko: "진행 중인 모험을 먼저 끝내거나 포기하세요.",
    en: "Finish or give up the run in progress first.",
  },
  metaShop: { ko: "메타 강화", en: "Meta shop" },
  otherLanguage: { ko: "English", en: "한국어" },
  soundOn: { ko: "소리 켜짐", en: "Sound on" },
  soundOff: { ko: "소리 꺼짐", en: "Sound off" },
  hintsOn: { ko: "도움말 켜짐", en: "Hints on" },
  hintsOff: { ko: "도움말 꺼짐", en: "Hints off" },
  leave: { ko: "나가기", en: "Leave" },
  comeBack: { ko: "게임으로", en: "Back to the game" },
} satisfies Record<string, Text>;
