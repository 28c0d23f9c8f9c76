import { TIME_TOLERANCE } from "./core/schedule";
import { RateLimits } from "./net/rate-limits";
import { Space } from "./space";
import type { World } from "./world";

const TICK_SECONDS = 1 / 60;

export class Server extends Space {
  readonly rateLimits: RateLimits = new RateLimits(this);
  private sinceTick = 0;

  constructor(world: World) {
    super(world, "server", true, world.room.maps);
    this.mapsRoot.build();
  }

  /** The CPU time that its scripts have taken, with the engine calls that they made. */
  cpuSeconds(): number {
    return this.tasks.cpuSeconds;
  }

  /** However fast the clients draw, it ticks at most 60 times a second. */
  override frame(delta: number): void {
    this.sinceTick += delta;
    if (this.sinceTick < TICK_SECONDS - TIME_TOLERANCE) return;
    const elapsed = this.sinceTick;
    this.sinceTick = 0;
    super.frame(elapsed);
  }
}
