import { type Callback, fail, sortedKeys } from "../core/lua";
import type { Instance } from "../objects/instance";
import type { Space } from "../space";
import { describeHere } from "./trace";

export interface Timer {
  callback: Callback;
  delay: number;
  /** Absent for a timer that fires once. */
  interval?: number;
  owner?: Instance;
}

const LEAK = "LEA-3051: this repeating timer was still running when play ended. Clear it in OnEndPlay.";

/** The timers of one space. A repeating timer fires at most once a frame, and keeps its beat where frames allow. */
export class Timers {
  private lastId = 0;
  /** For a timer that nothing but ClearTimer would end, the report to give if it is left running. */
  private readonly running: Record<number, string | true | undefined> = {};

  constructor(private readonly space: Space) {}

  start({ callback, delay, interval, owner }: Timer): number {
    if (delay !== delay || interval !== interval) fail("A timer needs seconds, but got NaN.");
    const { space, running } = this;
    const id = ++this.lastId;
    let dueAt = space.now() + delay;
    const fire = (): void => {
      if (owner && owner.state !== "alive") this.clear(id);
      if (running[id] === undefined) return;
      if (interval === undefined) {
        this.clear(id);
      } else {
        dueAt = math.max(dueAt + interval, space.now());
        space.schedule.at(dueAt, fire);
      }
      space.tasks.run(callback);
    };
    running[id] = interval === undefined || owner ? true : describeHere(space.world.catalog, LEAK);
    space.schedule.at(dueAt, fire);
    return id;
  }

  clear(id: number): void {
    this.running[id] = undefined;
  }

  leaks(): string[] {
    const reports = sortedKeys(this.running).map((id) => this.running[id as unknown as number]);
    return reports.filter((report) => typeof report === "string");
  }
}
