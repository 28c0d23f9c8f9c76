// A score as sortable storage holds it: one whole number, of the day, then what ranks, then what breaks a tie.
import { placeIn } from "./ledger";
import type { Ladder, Ledger } from "./ledger";

/** The names of their storages, which may never change. */
export const BOARDS = {
  dailySurvival: "GravehandDailySurvival",
  dailyAdventure: "GravehandDailyAdventure",
  endless: "GravehandEndless",
  survivalToll: "GravehandSurvivalToll",
  adventureToll: "GravehandAdventureToll",
};

export type BoardId = keyof typeof BOARDS;

export const DAILY_BOARDS: Record<Ladder, BoardId> = {
  survival: "dailySurvival",
  adventure: "dailyAdventure",
};

export interface Score {
  main: number;
  tieBreak: number;
}

const TIE_BREAKS = 100000;
const MAINS = 10000;
const A_DAY = MAINS * TIE_BREAKS;

/** A later day outranks any earlier score, so a player has one key on a daily board, and a day is a range of values. */
export function rangeOf(board: BoardId, day: number): { least: number; most: number } {
  const least = board === "dailySurvival" || board === "dailyAdventure" ? day * A_DAY : 0;
  return { least, most: least + A_DAY - 1 };
}

export function scoreOf(value: number): Score {
  return { main: Math.floor((value % A_DAY) / TIE_BREAKS), tieBreak: value % TIE_BREAKS };
}

export function noteScore(ledger: Ledger, board: BoardId, { main, tieBreak }: Score, day: number = 0): void {
  const value =
    rangeOf(board, day).least + Math.min(main, MAINS - 1) * TIE_BREAKS + Math.min(tieBreak, TIE_BREAKS - 1);
  if (value <= (ledger.scores[board] ?? -1)) return;
  ledger.scores[board] = value;
  placeIn(ledger.owed, board);
}
