import type { World } from "../world";
import { Schedule } from "./schedule";

/** The time that all servers on one store share. */
export class Clock {
  time = 0;
  /** How many servers have been started. */
  instances = 0;
  /** Replaced, never changed, so that a world may die in the middle of a frame. */
  worlds: readonly World[] = [];
  /** What happens outside any server, and so outlives a kill: requests on their way to the store. */
  readonly schedule = new Schedule();

  step(delta: number): void {
    this.time += delta;
    this.schedule.runDue(this.time);
    for (const world of this.worlds) world.frame(delta);
  }
}
