import { scoreOf } from "../../profile/ledger/scores";
import type { BoardRow, BoardView } from "../../protocol/ledger-views";
import type { Listing, Standing } from "./board-storage";

const SHOWN_PLACES = 10;

/** The player's best score is put in its place at once, although the listing may be older. */
export function rowsOf(
  { standings, isWhole }: Listing,
  userId: string,
  best: Standing | undefined,
): Pick<BoardView, "top" | "own" | "depth"> {
  const listed = standings.find((each) => each.userId === userId);
  const own = best !== undefined && best.value > (listed?.value ?? -1) ? best : listed;
  const all = standings.filter((each) => each !== listed);
  const countAbove = ({ value }: Standing): number => all.filter((each) => each.value > value).length;
  const isPlaced = own !== undefined && (isWhole || listed !== undefined || countAbove(own) < all.length);
  if (isPlaced) all.splice(countAbove(own), 0, own);
  const rowOf = (standing: Standing): BoardRow => ({
    ...scoreOf(standing.value),
    name: standing.name,
    place: standing !== own || isPlaced ? countAbove(standing) + 1 : undefined,
    isOwn: standing === own ? true : undefined,
  });
  return {
    top: all.slice(0, SHOWN_PLACES).map((standing) => rowOf(standing)),
    own: own === undefined ? undefined : rowOf(own),
    depth: standings.length,
  };
}
