import type { FightEvent, FightView, Move } from "../../combat/types";

export const FIGHT_TOPIC = "fight";

/** What the server shows a player after each change to their fight. */
export interface FightReport {
  /** Rises by 1 with each report. A request names the one that it answers, so a repeated request does nothing. */
  step: number;
  view: FightView;
  /** What led here from the report before. */
  events: FightEvent[];
  /** Started by a creator's script, outside any run. */
  isExhibition: boolean;
}

/** `leave` closes an exhibition that is over. */
export type FightRequest = Move | { kind: "leave" };
