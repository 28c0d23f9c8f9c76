// The client's side of the conversation: reports come in and are replayed, and moves queue to go out.
import type { FightEvent, FightView, MoveRefusal } from "../../combat/types";
import { Replay } from "./replay";
import type { FightReport } from "../../protocol/fight-report";
import { MoveQueue } from "./move-queue";

export class Feed {
  report?: FightReport;
  /** What is on screen. It trails the report while its events are replayed. */
  board?: FightView;
  readonly moves: MoveQueue;
  private replay?: Replay;

  constructor(
    private readonly show: (event: FightEvent) => void,
    refuse: (reason: MoveRefusal) => void,
  ) {
    this.moves = new MoveQueue(refuse);
  }

  /** With `isWatched` off, or after a missed report, the board jumps to the new view. */
  receive(report: FightReport | undefined, isWatched: boolean): void {
    const last = this.report;
    const follows =
      isWatched && last !== undefined && report?.step === last.step + 1 && report.events.length > 0;
    if (follows) this.replay?.update(Infinity);
    this.report = report;
    this.board = follows ? last.view : report?.view;
    this.replay = follows ? new Replay(last.view, report.view, report.events, this.show) : undefined;
    this.moves.receive(report);
  }

  /** True if the board changed. */
  update(delta: number): boolean {
    const { report, replay } = this;
    if (replay === undefined) return false;
    const changed = replay.update(delta);
    if (replay.isOver()) {
      this.replay = undefined;
      this.board = report?.view;
    }
    return changed;
  }

  isReplaying(): boolean {
    return this.replay !== undefined;
  }

  isHerosTurn(): boolean {
    return this.replay?.isBetweenTurns() !== true && !this.moves.endsTurn();
  }

  /** The fight to check a move against, if the player may make one. A card's replay does not hold up the next card. */
  playable(): FightView | undefined {
    const view = this.report?.view;
    return this.isHerosTurn() && view?.phase === "playing" ? view : undefined;
  }
}
