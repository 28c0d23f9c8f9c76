import { GravehandEffectEvent } from "../protocol/events/gravehand-effect-event";
import type { HasDueEffects } from "../content/own-effects";
import { inBackground } from "./saving/background";
import type { Session } from "./session";

declare const _Gravehand: Logic;

/**
 * Hands the effects that are due to the creator's scripts, and says whether there were any. Each runs after the move,
 * in a call chain of its own, so one that fails or waits holds up nothing.
 */
export function sendOwnEffects({ userId }: Session, holder: HasDueEffects | undefined): boolean {
  const due = holder?.dueEffects;
  if (due === undefined) return false;
  delete holder!.dueEffects;
  for (const { id, amount } of due) {
    const event = new GravehandEffectEvent();
    event.UserId = userId;
    event.EffectId = id;
    event.Amount = amount;
    inBackground(() => _Gravehand.SendEvent(event));
  }
  return true;
}
