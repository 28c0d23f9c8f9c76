import type { FightEvent, FightView } from "../combat/types";

/** What the server shows a player after each change to their fight. */
export interface FightReport {
  /** Rises by 1 with each report. A move names the one on which it was chosen. */
  step: number;
  view: FightView;
  /** What led here from the report before. */
  events: FightEvent[];
  /** Started by a creator's script, outside any run. */
  isExhibition: boolean;
}
