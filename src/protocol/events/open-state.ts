import { GravehandClosedEvent } from "./gravehand-closed-event";
import { GravehandOpenedEvent } from "./gravehand-opened-event";

declare const _Gravehand: Logic;

/** Tells the creator's scripts on this side that the game has opened or closed for a player. */
export function announceOpenState(userId: string, isOpen: boolean): void {
  const event = isOpen ? new GravehandOpenedEvent() : new GravehandClosedEvent();
  event.UserId = userId;
  _Gravehand.SendEvent(event);
}
