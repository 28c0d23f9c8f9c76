// Which card fight a player is shown: an exhibition that a script started, or else their run's.
import { viewOf } from "../combat/fight";
import type { FightEvent, FightState } from "../combat/types";
import type { Session } from "./session";

export function currentFight(session: Session): FightState | undefined {
  return session.exhibition ?? session.profile?.run?.fight;
}

/** With no fight, it clears the table. */
export function reportFight(session: Session, fight: FightState | undefined, events: FightEvent[]): void {
  if (fight === undefined) return session.publish("fight", undefined);
  session.fightStep += 1;
  const isExhibition = fight === session.exhibition;
  session.publish("fight", { step: session.fightStep, view: viewOf(fight), events, isExhibition });
}

/** An exhibition in progress keeps the screen; the run's fight is shown when it is left. */
export function reportRunFight(session: Session, fight: FightState | undefined, events: FightEvent[]): void {
  if (session.exhibition?.phase === "playing") return;
  session.exhibition = undefined;
  reportFight(session, fight, events);
}
