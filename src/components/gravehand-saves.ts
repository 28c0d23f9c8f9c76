import type { Session } from "../server/session";
import { Visit } from "../server/saving/visit";

const TICK_SECONDS = 0.25;

/**
 * Runs every player's storage requests. It is a Logic because a last write outlives the player's entity, and each
 * player has their own timers so that one's waits and errors hold up nobody else.
 */
export class GravehandSaves extends Logic {
  @HideFromInspector Visits: Record<string, { visit: Visit; timer: integer } | undefined> = {};

  @ExecSpace("ServerOnly")
  Enter(session: Session): void {
    const visit = new Visit(session);
    const timer = _TimerService.SetTimer(this, () => visit.tick(), TICK_SECONDS, true, TICK_SECONDS);
    this.Visits[session.userId] = { visit, timer };
    _TimerService.SetTimer(this, () => visit.enter(), 0, false, 0);
  }

  /** The last write waits inside the handler, as in Nexon's own examples. */
  @ExecSpace("ServerOnly")
  @EventSender("Service", "UserService")
  HandleUserLeave(event: UserLeaveEvent): void {
    const present = this.Visits[event.UserId];
    if (present === undefined) return;
    delete this.Visits[event.UserId];
    present.visit.leave();
    _TimerService.ClearTimer(present.timer);
  }
}
