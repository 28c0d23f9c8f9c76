import { announceOpenState } from "../protocol/events/open-state";
import type { Answer } from "../protocol/requests";
import type { Refusal } from "../run/commands";
import { ArenaHost } from "./arena-host";
import { boards } from "./boards/boards";
import { startExhibition } from "./fight-host";
import { awardBadges } from "./ledger/badges";
import { beginRun, isRunMode, resumeRun } from "./run-start";
import { linkOf, sessionOf } from "./session";
import type { Session } from "./session";
import { testStart } from "./test-start";

/** One player on the server: their session, and the parts that stand on it. */
export class Player {
  readonly arena: ArenaHost;
  /** The last request carried out, whose answer is repeated as often as it is. */
  lastRequest: { serial: number; answer: Answer } = { serial: 0, answer: { revisions: {} } };
  private isOpen = false;

  constructor(readonly session: Session) {
    this.arena = new ArenaHost(session);
  }

  /** Puts the player where their save, or a test start, says. */
  enter(): void {
    const { session } = this;
    const test = testStart();
    session.whenLeaving(() => this.arena.leave());
    session.whenLeaving(() => this.reportOpen(false));
    if (test?.mode === "fight") startExhibition(session, test.node);
    else if (test?.mode === "survival") this.start(test.mode);
    session.whenReady((profile) => {
      boards.enter(session, profile, () => this.arena.replay !== undefined);
      awardBadges(session, profile);
    });
    session.whenReady(({ run }) => {
      if (run !== undefined) resumeRun(session, run);
      else if (isRunMode(test?.mode)) this.start(test.mode);
    });
  }

  /** Only the client knows: a creator's script may open the game there. */
  reportOpen(isOpen: unknown): Refusal | undefined {
    if (typeof isOpen !== "boolean") return "unknownCommand";
    if (isOpen === this.isOpen) return undefined;
    this.isOpen = isOpen;
    announceOpenState(this.session.userId, isOpen);
    return undefined;
  }

  /** Survival starts at its weapon choice. */
  start(mode: unknown): void {
    if (mode === "survival") this.session.whenReady(() => this.arena.invite());
    else beginRun(this.session, mode);
  }
}

export function playerOf(component: Component): Player {
  const link = linkOf(component);
  link.Player ??= new Player(sessionOf(component));
  return link.Player as Player;
}
