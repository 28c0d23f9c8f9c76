import { nextPacket } from "../../arena/stream/outbox";
import { beginFrame, createPilot } from "../../arena/stream/pilot";
import type { Pilot } from "../../arena/stream/pilot";
import type { WeaponId } from "../../content/arena/weapons";
import type { ArenaReport } from "./report";

/** The calls to the server, any of which may be lost. */
export interface ArenaCalls {
  begin: (afterRun: number, weapon: WeaponId) => void;
  stream: (packet: string) => void;
}

const RESEND_SECONDS = 0.6;

/** The client's end of the line to the server. It goes on sending while the arena is not on screen. */
export class ArenaFeed {
  report: ArenaReport = { run: 0 };
  /** From a run's start until the player leaves its result. */
  pilot?: Pilot;
  /** Asked for, and not yet answered. */
  weapon?: WeaponId;
  /** While the screen shows the run, its frames move the pilot's clock. */
  isWatched = false;
  private resendIn = 0;

  constructor(private readonly calls: ArenaCalls) {}

  receive(report: ArenaReport): void {
    const isNew = report.run !== this.report.run;
    this.report = report;
    if (report.setup === undefined) this.pilot = undefined;
    else if (isNew) this.pilot = createPilot(report.setup, report.run);
    if (this.pilot !== undefined && isNew) this.weapon = undefined;
  }

  requestSurvival(weapon: WeaponId): void {
    if (this.weapon !== undefined) return;
    this.weapon = weapon;
    this.resendIn = 0;
  }

  update(delta: number): void {
    const { pilot, weapon, report } = this;
    if (weapon !== undefined) {
      this.resendIn -= delta;
      if (this.resendIn > 0) return;
      this.resendIn = RESEND_SECONDS;
      this.calls.begin(report.run, weapon);
    } else if (pilot !== undefined && report.outcome === undefined) {
      if (!this.isWatched) {
        pilot.paused = true;
        beginFrame(pilot, delta);
      }
      const packet = nextPacket(pilot.outbox);
      if (packet !== undefined) this.calls.stream(packet);
    }
  }
}
