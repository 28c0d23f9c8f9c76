import { BAR_TEXT } from "../../content/text/adventure";
import type { Command } from "../../run/commands";
import type { RunMode } from "../../run/state";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";

const RESEND_SECONDS = 1;
const QUIET_TRIES = 3;

/** The calls of SlayRunState. The server obeys a repeated one only once. */
export interface RunCalls {
  start: (mode: RunMode) => void;
  close: () => void;
  send: (command: Command) => void;
  sendAgain: (command: Command) => void;
}

interface Errand {
  repeat: () => void;
  tries: number;
  followUp?: Command;
}

/** Carries one request at a time, and repeats it until the server answers with a view or a refusal. */
export class Courier {
  private errand?: Errand;

  constructor(private readonly calls: RunCalls) {}

  isWaiting(): boolean {
    return this.errand !== undefined;
  }

  start(mode: RunMode): void {
    this.calls.start(mode);
    this.watch({ repeat: () => this.calls.start(mode), tries: 1 });
  }

  close(): void {
    this.calls.close();
    this.watch({ repeat: () => this.calls.close(), tries: 1 });
  }

  /** `followUp` is sent once the command has been accepted. */
  send(command: Command, followUp?: Command): void {
    if (this.isWaiting()) return;
    this.calls.send(command);
    this.watch({ repeat: () => this.calls.sendAgain(command), tries: 1, followUp });
  }

  hear(answer: "accepted" | "refused"): void {
    const followUp = this.errand?.followUp;
    this.errand = undefined;
    if (answer === "accepted" && followUp !== undefined) this.send(followUp);
  }

  /** On a timer, since a request may outlive the screen that made it. */
  private watch(errand: Errand): void {
    this.errand = errand;
    _TimerService.SetTimerOnce(() => {
      if (this.errand !== errand) return;
      errand.tries += 1;
      if (errand.tries > QUIET_TRIES) showNotice(tr(BAR_TEXT.waiting));
      errand.repeat();
      this.watch(errand);
    }, RESEND_SECONDS);
  }
}
