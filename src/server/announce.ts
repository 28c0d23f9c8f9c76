import { GravehandFightWonEvent } from "../components/events/gravehand-fight-won-event";
import { GravehandHeroDiedEvent } from "../components/events/gravehand-hero-died-event";
import { GravehandRunEndedEvent } from "../components/events/gravehand-run-ended-event";
import type { Session } from "./session";

// A creator's handlers run inside these calls and may throw or call back in: announce last, once the state is whole.

declare const _Gravehand: Logic;

export function announceFightWon(session: Session, encounterId: string): void {
  const event = new GravehandFightWonEvent();
  event.UserId = session.userId;
  event.EncounterId = encounterId;
  _Gravehand.SendEvent(event);
}

export function announceHeroDied(session: Session, mode: string, killerId: string): void {
  const event = new GravehandHeroDiedEvent();
  event.UserId = session.userId;
  event.Mode = mode;
  event.KillerId = killerId;
  _Gravehand.SendEvent(event);
}

export function announceRunEnded(session: Session, mode: string, won: boolean, coins: number): void {
  const event = new GravehandRunEndedEvent();
  event.UserId = session.userId;
  event.Mode = mode;
  event.Won = won;
  event.Coins = coins;
  _Gravehand.SendEvent(event);
}
