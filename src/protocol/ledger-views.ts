import type { DailyTerms } from "../profile/ledger/daily";
import type { Ladder, Ledger } from "../profile/ledger/ledger";
import type { BoardId, Score } from "../profile/ledger/scores";

export interface DailyView extends DailyTerms {
  /** Whether an attempt begun now would be ranked. */
  isRanked: boolean;
}

/** Sent when asked for. An entry whose seed is still in play comes with an empty one. */
export interface LedgerView {
  ledger: Ledger;
  dailies: Record<Ladder, DailyView>;
  /** Until the next day's. */
  secondsLeft: number;
}

export interface BoardRow extends Score {
  /** Equal scores share one. The player's own row has none if it lies below all that was read. */
  place?: number;
  /** As the player wrote it: never show it as rich text. */
  name: string;
  isOwn?: boolean;
}

export interface BoardView {
  board: BoardId;
  /** `stale` is what was last read, if anything: storage has failed, or reads are being spared. */
  state: "loading" | "fresh" | "stale";
  top: BoardRow[];
  own?: BoardRow;
  /** How many places were read. */
  depth: number;
}
