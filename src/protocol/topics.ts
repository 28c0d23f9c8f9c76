import type { ProfileView, SaveStatus } from "../core/profile-view";
import type { MapView, RunView } from "../run/view";
import type { ArenaReport } from "./arena-report";
import type { FightReport } from "./fight-report";
import type { BoardView, LedgerView } from "./ledger-views";

/** Where the server may send a player: into their Adventure, or to Survival's weapon choice. */
export type Destination = "run" | "weapons";

/** All that the server shows a player. The latest view of each topic always arrives; earlier ones may be skipped. */
export interface Topics {
  profile: ProfileView;
  save: SaveStatus;
  run: RunView;
  runMap: MapView;
  fight: FightReport;
  arena: ArenaReport;
  destination: Destination;
  ledger: LedgerView;
  board: BoardView;
}

export type Topic = keyof Topics;

export const MAX_VIEW_BYTES = 100000;
