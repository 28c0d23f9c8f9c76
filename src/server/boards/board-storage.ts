// The requests to sortable storage. Each suspends its caller.
import { BOARDS, rangeOf } from "../../profile/ledger/scores";
import type { BoardId } from "../../profile/ledger/scores";
import { NOT_FOUND, OK } from "../saving/user-slot";
import { readBoardKey } from "./board-key";

export interface Standing {
  userId: string;
  name: string;
  value: number;
}

export interface Listing {
  /** The best first, and each player once, although a new name makes a new key. */
  standings: Standing[];
  /** Nobody stands below them. */
  isWhole: boolean;
}

/** The platform has no call for one player's rank, so a place is known only this far down. */
const DEEPEST_PLACE = 100;

/** Undefined if storage failed. Each page after the first is read only if `mayTurnPage` agrees. */
export function readBoard(board: BoardId, day: number, mayTurnPage: () => boolean): Listing | undefined {
  const { least, most } = rangeOf(board, day);
  const storage = _DataStorageService.GetSortableDataStorage(BOARDS[board]);
  const [code, pages] = storage.GetSortedAndWait(SortDirection.Descending, least, most);
  if (code !== OK) return undefined;
  const standings: Standing[] = [];
  for (;;) {
    for (const { KeyInfo, Value } of pages.GetCurrentPageDatas()) {
      const { userId, name } = readBoardKey(KeyInfo.Key);
      if (standings.every((each) => each.userId !== userId)) standings.push({ userId, name, value: Value });
    }
    if (pages.IsLastPage) return { standings, isWhole: true };
    if (standings.length >= DEEPEST_PLACE || !mayTurnPage() || pages.LoadNextPageAndWait() !== OK)
      return { standings, isWhole: false };
    pages.MoveToNextPageAndWait();
  }
}

/** There is no compare-and-set here, so a write follows its read this soon or not at all. */
const FRESH_READ_SECONDS = 5;

/** True once the board holds this value or a better one. */
export function raiseScore(board: BoardId, key: string, value: number): boolean {
  const storage = _DataStorageService.GetSortableDataStorage(BOARDS[board]);
  const askedAt = _UtilLogic.ElapsedSeconds;
  const [code, stored] = storage.GetAndWait(key);
  if (code !== OK && code !== NOT_FOUND) return false;
  if (code === OK && (stored ?? -1) >= value) return true;
  if (_UtilLogic.ElapsedSeconds > askedAt + FRESH_READ_SECONDS) return false;
  return storage.SetAndWait(key, Math.floor(value)) === OK;
}
