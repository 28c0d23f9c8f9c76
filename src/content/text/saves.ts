import type { SaveStatus } from "../../core/profile-view";
import type { Text } from "../../core/text";

export const SAVE_STATUSES: Record<SaveStatus, Text> = {
  loading: { ko: "저장 데이터를 불러오는 중…", en: "Loading your save…" },
  saving: { ko: "저장하는 중…", en: "Saving…" },
  saved: { ko: "모든 진행 상황이 저장되었습니다", en: "All progress is saved" },
  failing: {
    ko: "저장이 늦어지고 있습니다. 계속 다시 시도합니다.",
    en: "Your latest progress is not saved yet. Still trying.",
  },
  unreachable: {
    ko: "저장 데이터를 불러오지 못했습니다. 저장 없이 플레이하거나 다시 접속해 주세요. 기존 데이터는 그대로입니다.",
    en: "Your save could not be loaded, and is untouched. Play without saving, or rejoin to try again.",
  },
  corrupt: {
    ko: "저장 데이터가 손상되어 그대로 두었습니다. 저장 없이 플레이할 수 있습니다. 월드 제작자에게 알려 주세요.",
    en: "Your save is damaged, and is untouched. Play without saving, and tell the creator.",
  },
  newer: {
    ko: "더 새로운 버전의 저장 데이터입니다. 저장 없이 플레이하거나 다시 접속해 주세요. 기존 데이터는 그대로입니다.",
    en: "Your save is from a newer version, and is untouched. Play without saving, or rejoin.",
  },
  elsewhere: {
    ko: "다른 서버에서 저장 데이터를 열었습니다. 다시 접속할 때까지 저장되지 않습니다.",
    en: "Your save was opened on another server. Nothing is saved here until you rejoin.",
  },
  testStart: { ko: "테스트 시작: 아무것도 저장되지 않습니다", en: "Test start: nothing is saved" },
};

const UNSAVED: Text = { ko: "저장 안 됨", en: "Not saving" };

export const SAVE_BADGES: Partial<Record<SaveStatus, Text>> = {
  saved: { ko: "저장됨", en: "Saved" },
  failing: { ko: "저장 지연", en: "Save delayed" },
  unreachable: UNSAVED,
  corrupt: UNSAVED,
  newer: UNSAVED,
  elsewhere: UNSAVED,
};
