import { acknowledge, nextPacket } from "../../arena/stream/outbox";
import { beginFrame, createPilot } from "../../arena/stream/pilot";
import type { Pilot } from "../../arena/stream/pilot";
import type { ArenaReport } from "../../protocol/arena-report";
import { subscribe } from "../link/inbox";
import { goTo } from "../route";

/** The client's end of the arena's stream. It goes on sending while the arena is not on screen. */
export class ArenaFeed {
  report: ArenaReport = { run: 0 };
  /** The last run that the server dealt. */
  pilot?: Pilot;
  /** While the screen shows the run, its frames move the pilot's clock. */
  isWatched = false;
  private stream?: (packet: string) => void;

  connect(stream: (packet: string) => void): void {
    this.stream = stream;
    subscribe("arena", (report) => this.receive(report ?? this.report));
  }

  acknowledge(run: number, chunks: number): void {
    if (this.pilot !== undefined) acknowledge(this.pilot.outbox, run, chunks);
  }

  update(delta: number): void {
    const { pilot, stream } = this;
    if (pilot === undefined || this.report.outcome !== undefined) return;
    if (!this.isWatched) {
      pilot.paused = true;
      beginFrame(pilot, delta);
    }
    const packet = nextPacket(pilot.outbox);
    if (packet !== undefined) stream?.(packet);
  }

  private receive(report: ArenaReport): void {
    const { run, setup } = report;
    const isNew = run !== this.report.run;
    this.report = report;
    if (setup === undefined) this.pilot = undefined;
    else if (isNew) this.pilot = createPilot(setup, run);
    if (isNew && setup?.mode === "survival") goTo("arena");
  }
}

export const arenaFeed = new ArenaFeed();
