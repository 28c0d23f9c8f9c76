import { currentSettings } from "../kit/preferences";
import { shakeCamera } from "../kit/stage";

/** `stop` and `seconds` are how long the arena stands still, and how long the camera shakes. */
const JOLTS = {
  blow: { stop: 0.05, shake: 1, seconds: 0.15 },
  blast: { stop: 0.09, shake: 3, seconds: 0.35 },
  roar: { stop: 0.12, shake: 2, seconds: 0.5 },
  bossFalls: { stop: 0.25, shake: 4, seconds: 0.35 },
};

export type JoltId = keyof typeof JOLTS;

/** Stops that came any closer would feel like a slow machine. */
const REST_SECONDS = 1;

/** A heavy blow holds the arena's next tick back for a moment. The ticks are the same, so the server sees no difference. */
export class HitStop {
  private left = 0;
  private rest = 0;

  jolt(id: JoltId): void {
    const { stop, shake, seconds } = JOLTS[id];
    shakeCamera(shake, seconds);
    if (!currentSettings().shake || (this.rest > 0 && id !== "bossFalls")) return;
    this.left = stop;
    this.rest = REST_SECONDS;
  }

  /** Returns how much of the time passes in the arena. */
  pass(delta: number): number {
    const stopped = Math.min(delta, this.left);
    this.left -= stopped;
    this.rest -= delta;
    return delta - stopped;
  }
}
