import type { Text } from "../../core/text";

/** What the Ledger counts. A deed is done when its feat reaches its goal. */
export type Feat =
  // Sums over all runs.
  | "runs"
  | "kills"
  | "bosses"
  | "raised"
  | "deaths"
  | "revenges"
  | "poisonedBosses"
  | "adventureWins"
  | "hardcoreWins"
  | "survivalWins"
  | "dailies"
  // The most at one time, or in one run.
  | "exploded"
  | "legion"
  | "goodsHeld"
  | "runKills"
  | "floors"
  | "wave"
  | "adventureToll"
  | "survivalToll"
  | "lichInCards"
  | "lichInArena"
  // Read from the rest of the Ledger.
  | "lichModes"
  | "lineagesWon"
  | "foesMet"
  | "cardsSeen";

/** What no deed opens is open from the start. */
export interface Opening {
  lineage?: string;
  ground?: string;
  good?: string;
}

export interface Deed {
  /** Its place in the Ledger. */
  order: number;
  name: Text;
  feat: Feat;
  goal: number;
  opens?: Opening;
}

// prettier-ignore
export const DEEDS: Record<string, Deed> = {
  firstRun: { order: 1, name: { ko: "첫 삽", en: "First Spadeful" }, feat: "runs", goal: 1 },
  firstBoss: { order: 2, name: { ko: "큰 관이 필요해", en: "A Larger Coffin" }, feat: "bosses", goal: 1 },
  powder: { order: 3, name: { ko: "화약고", en: "Powder Keg" }, feat: "exploded", goal: 12, opens: { lineage: "powderMonk" } },
  slowDeath: { order: 4, name: { ko: "느린 죽음", en: "A Slow Death" }, feat: "poisonedBosses", goal: 1, opens: { lineage: "leech" } },
  household: { order: 5, name: { ko: "대가족", en: "A Full House" }, feat: "raised", goal: 150, opens: { lineage: "widow" } },
  revenge: { order: 6, name: { ko: "되갚음", en: "Paid in Kind" }, feat: "revenges", goal: 1, opens: { good: "weddingRing" } },
  twoCrowns: { order: 7, name: { ko: "두 개의 왕관", en: "Two Crowns" }, feat: "lichModes", goal: 2, opens: { good: "narrowThrone" } },
  heldTheLine: { order: 8, name: { ko: "전선 사수", en: "Held the Line" }, feat: "wave", goal: 10, opens: { ground: "oldFront" } },
  deepDown: { order: 9, name: { ko: "더 깊은 곳으로", en: "Deeper Down" }, feat: "wave", goal: 15, opens: { ground: "catacomb" } },
  dawn: { order: 10, name: { ko: "새벽을 보다", en: "Saw the Dawn" }, feat: "survivalWins", goal: 1 },
  longNight: { order: 11, name: { ko: "끝없는 밤", en: "The Long Night" }, feat: "wave", goal: 30 },
  wayfarer: { order: 12, name: { ko: "먼 길", en: "Wayfarer" }, feat: "floors", goal: 20 },
  roadsEnd: { order: 13, name: { ko: "길의 끝", en: "Road's End" }, feat: "adventureWins", goal: 1 },
  oneLife: { order: 14, name: { ko: "단 하나의 목숨", en: "One Life Was Enough" }, feat: "hardcoreWins", goal: 1 },
  regular: { order: 15, name: { ko: "저승의 단골", en: "A Regular Below" }, feat: "deaths", goal: 10 },
  muster: { order: 16, name: { ko: "총동원", en: "Full Muster" }, feat: "legion", goal: 15 },
  richGrave: { order: 17, name: { ko: "호화로운 무덤", en: "A Rich Grave" }, feat: "goodsHeld", goal: 8 },
  busySeason: { order: 18, name: { ko: "대목", en: "Busy Season" }, feat: "kills", goal: 1000 },
  plagueYear: { order: 19, name: { ko: "역병의 해", en: "Plague Year" }, feat: "kills", goal: 25000 },
  stateFunerals: { order: 20, name: { ko: "국장", en: "State Funerals" }, feat: "bosses", goal: 50 },
  acquainted: { order: 21, name: { ko: "낯익은 얼굴들", en: "Familiar Faces" }, feat: "foesMet", goal: 50 },
  wellRead: { order: 22, name: { ko: "금서 수집가", en: "Well Read" }, feat: "cardsSeen", goal: 100 },
  vigil: { order: 23, name: { ko: "밤샘", en: "Vigil" }, feat: "dailies", goal: 1 },
  sevenNights: { order: 24, name: { ko: "이레 밤", en: "Seven Nights" }, feat: "dailies", goal: 7 },
  roadToll: { order: 25, name: { ko: "노잣돈", en: "Fare for the Road" }, feat: "adventureToll", goal: 5 },
  fieldToll: { order: 26, name: { ko: "자릿세", en: "Ground Rent" }, feat: "survivalToll", goal: 5 },
  roadPaid: { order: 27, name: { ko: "빚 없는 길", en: "The Road Paid Off" }, feat: "adventureToll", goal: 10 },
  fieldPaid: { order: 28, name: { ko: "빚 없는 땅", en: "Freehold" }, feat: "survivalToll", goal: 10 },
  familyPlot: { order: 29, name: { ko: "가족 묘", en: "The Family Plot" }, feat: "lineagesWon", goal: 4 },
  fiftieth: { order: 30, name: { ko: "쉰 번째 무덤", en: "The Fiftieth Grave" }, feat: "runs", goal: 50 },
};
