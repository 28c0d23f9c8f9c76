import { GravehandFightWonEvent } from "../protocol/events/gravehand-fight-won-event";
import { GravehandHeroDiedEvent } from "../protocol/events/gravehand-hero-died-event";
import { GravehandRunEndedEvent } from "../protocol/events/gravehand-run-ended-event";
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

export interface RunResult {
  mode: string;
  won: boolean;
  coins: number;
  wave?: number;
  floors?: number;
  seconds: number;
  kills: number;
}

export function announceRunEnded(session: Session, result: RunResult): void {
  const event = new GravehandRunEndedEvent();
  event.UserId = session.userId;
  event.Mode = result.mode;
  event.Won = result.won;
  event.Coins = result.coins;
  event.Wave = result.wave ?? 0;
  event.Floors = result.floors ?? 0;
  event.Seconds = result.seconds;
  event.Kills = result.kills;
  _Gravehand.SendEvent(event);
}
