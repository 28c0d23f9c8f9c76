// What both modes write in the Ledger.
import { LINEAGE_RULES } from "../../content/lineages";
import type { Origin } from "../../run/state";
import { addFeat, reachFeat } from "./deeds";
import { ladderOf, placeIn } from "./ledger";
import type { Entry, Ledger } from "./ledger";
import { noteScore } from "./scores";

/** These bound the Ledger's share of the save. */
export const KEPT = { runs: 20, kit: 80, goods: 24 };

export function noteMeeting({ foes }: Ledger, foe: string): void {
  foes[foe] ??= 0;
}

export function noteKills(ledger: Ledger, foe: string, kills: number): void {
  ledger.foes[foe] = (ledger.foes[foe] ?? 0) + kills;
  addFeat(ledger, "kills", kills);
  if (kills === 0 || foe !== ledger.lastKiller) return;
  addFeat(ledger, "revenges");
  delete ledger.lastKiller;
}

export function noteDeath(ledger: Ledger, killer: string | undefined): void {
  addFeat(ledger, "deaths");
  ledger.lastKiller = killer;
  if (killer !== undefined) noteMeeting(ledger, killer);
}

export function placesOfThings({ things }: Ledger, ids: readonly string[], most: number): number[] {
  return ids.slice(0, most).map((id) => placeIn(things, id));
}

/** `earlier` is the same run's entry from before its endless waves. */
export function addEntry(ledger: Ledger, entry: Entry, origin?: Origin, earlier?: Entry): void {
  ledger.runs = [entry, ...ledger.runs.filter((each) => each !== earlier)].slice(0, KEPT.runs);
  reachFeat(ledger, "runKills", entry.kills);
  if (earlier !== undefined) return;
  addFeat(ledger, "runs");
  if (origin?.day !== undefined && origin.isRanked) addFeat(ledger, "dailies");
}

/** Opens the next Toll. */
export function notePaidToll(ledger: Ledger, { mode, lineage, toll = 0 }: Entry, origin?: Origin): void {
  const ladder = ladderOf(mode);
  const wins = ledger.wins[ladder];
  const id = lineage ?? LINEAGE_RULES.usual;
  wins[id] = Math.max(wins[id] ?? 0, toll);
  reachFeat(ledger, `${ladder}Toll`, toll);
  if (toll > 0 && origin?.isRanked === true) noteScore(ledger, `${ladder}Toll`, { main: toll, tieBreak: 0 });
}
