import type { Session } from "../session";
import { inBackground } from "./background";
import { Departures } from "./departures";
import { UserSlot } from "./user-slot";
import { Visit } from "./visit";

const TICK_SECONDS = 0.2;
/** How long the leave handler stays for a last write, in case that keeps an empty server running. */
const LINGER_SECONDS = 120;

/** The saves of everyone on this server, and of those who have left with a write still to make. */
export class Saves {
  private readonly visits = new Map<string, Visit>();
  private readonly departures = new Departures();
  private sinceTick = 0;

  enter(session: Session): void {
    const visit = new Visit(session, this.departures);
    this.visits.set(session.userId, visit);
    inBackground(() => visit.enter());
  }

  update(delta: number): void {
    this.sinceTick += delta;
    if (this.sinceTick < TICK_SECONDS) return;
    this.sinceTick = 0;
    for (const visit of this.visits.values()) visit.update();
    this.departures.update();
  }

  /** Suspends: the last write waits inside the leave handler, as in Nexon's own examples. */
  leave(userId: string): void {
    const visit = this.visits.get(userId);
    this.visits.delete(userId);
    const saver = visit?.leave();
    if (saver === undefined) return;
    const deadline = _UtilLogic.ElapsedSeconds + LINGER_SECONDS;
    saver.saveIfDue();
    while (this.departures.unwrittenOf(userId) === saver && _UtilLogic.ElapsedSeconds < deadline)
      wait(TICK_SECONDS);
  }

  /** The server is stopping and may not come back from a wait, so it first logs whose changes that would cost. */
  stop(): void {
    for (const visit of this.visits.values()) visit.leave();
    this.visits.clear();
    const unwritten = this.departures.all().filter(({ saver }) => !saver.hasEnded());
    for (const { userId, saver } of unwritten) {
      if (saver.hasUnsentChanges())
        new UserSlot(userId).warn("may lose its latest changes: the server stopped before storage had them.");
    }
    for (const { saver } of unwritten) {
      saver.retryNow();
      saver.saveIfDue();
    }
  }
}
