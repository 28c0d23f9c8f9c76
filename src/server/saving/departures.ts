import { LAST_WRITE_RETRY_SECONDS } from "../../profile/saver";
import type { Saver } from "../../profile/saver";
import { inBackground } from "./background";

export interface Departure {
  userId: string;
  saver: Saver;
  /** False for a claim that is only being given up: its player never saw that profile. */
  wasPlayed: boolean;
}

/** A last write that has failed this often takes turns with the others, so that an outage drains no credits. */
const FREE_TRIES = 3;

/** The saves of players who have left, kept until their last writes land, however long that takes. */
export class Departures {
  private waiting: Departure[] = [];
  private nextTurnAt = 0;

  add(departure: Departure): void {
    departure.saver.leave();
    this.waiting.push(departure);
  }

  all(): readonly Departure[] {
    return this.waiting;
  }

  /** What the player's last visit to this server has yet to write. */
  unwrittenOf(userId: string): Saver | undefined {
    return this.waiting.find((one) => one.userId === userId && one.wasPlayed && !one.saver.hasEnded())?.saver;
  }

  takeBack(saver: Saver): void {
    this.waiting = this.waiting.filter((one) => one.saver !== saver);
    saver.resume();
  }

  update(): void {
    if (this.waiting.length === 0) return;
    this.dropEnded();
    const due = this.waiting.filter(({ saver }) => saver.isDue());
    for (const { saver } of due) if (saver.setbacks() < FREE_TRIES) inBackground(() => saver.saveIfDue());
    const next = due.find(({ saver }) => saver.setbacks() >= FREE_TRIES);
    if (next === undefined || _UtilLogic.ElapsedSeconds < this.nextTurnAt) return;
    this.nextTurnAt = _UtilLogic.ElapsedSeconds + LAST_WRITE_RETRY_SECONDS;
    this.waiting = [...this.waiting.filter((one) => one !== next), next];
    inBackground(() => next.saver.saveIfDue());
  }

  /** One that has ended shows that storage is answering again, so the rest need not wait their turn. */
  private dropEnded(): void {
    const left = this.waiting.filter(({ saver }) => !saver.hasEnded());
    if (left.length < this.waiting.length) for (const { saver } of left) saver.retryNow();
    this.waiting = left;
  }
}
