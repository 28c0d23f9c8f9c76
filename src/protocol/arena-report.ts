import type { ArenaOutcome } from "../arena/outcome";
import type { ArenaSetup } from "../arena/setup";

/** What the server tells a player of their arena. */
export interface ArenaReport {
  /** Rises with each run. */
  run: number;
  /** Absent when there is no run. */
  setup?: ArenaSetup;
  /** The server's own result, once it is paid. */
  outcome?: ArenaOutcome;
  /** The server could not follow the client: in this run if it has an outcome, else in the ambush that it replaces. */
  fault?: "mismatch" | "tooFast";
}
