import { ART } from "../../content/art";
import { ENCOUNTERS } from "../../content/combat/encounters";
import { PALETTE } from "../../content/palette";
import { FIGHT_TEXT } from "../../content/text/fight";
import { subscribe } from "../link/inbox";
import { dismissNotice, showHint } from "../kit/notices";
import { isPhone } from "../kit/engine-versions";
import { fightSpeed, tr } from "../kit/preferences";
import { playSound } from "../sound/sounds";
import { setBackdrop } from "../kit/backdrop";
import { soundOfEvent } from "./event-sounds";
import { Feed } from "./feed";
import { FightTable } from "./fight-table";
import type { FightReport } from "../../protocol/fight-report";
import type { Screen } from "../screen";

/** How long the last blow stays on screen. */
const OUTRO_SECONDS = 1.1;
const BACKDROPS = [ART.act1, ART.act2, ART.act3];

/** A card fight, from its first report to a moment after its last. */
export class FightScreen implements Screen {
  private readonly feed: Feed = new Feed(
    (event) => {
      this.table.showEvent(this.feed.board!, event);
      playSound(soundOfEvent(this.feed.board!, event));
    },
    (reason) => this.table.showRefusal(reason),
  );
  private readonly table: FightTable = new FightTable(this.feed);
  private isShown = false;
  private secondsOver = 0;

  constructor() {
    subscribe("fight", (report) => this.receive(report));
  }

  lingers(): boolean {
    const phase = this.feed.report?.view.phase;
    return phase !== undefined && phase !== "playing" && this.secondsOver < OUTRO_SECONDS;
  }

  show(): void {
    this.isShown = true;
    this.table.show();
    this.dressStage();
    playSound("start");
    // The banner would cover the intent of anything taller than a common foe.
    const { kind } = ENCOUNTERS[this.feed.board!.encounter];
    if (kind !== "elite" && kind !== "boss") showHint(isPhone() ? FIGHT_TEXT.touchHint : FIGHT_TEXT.hint);
  }

  hide(): void {
    this.isShown = false;
    this.table.hide();
  }

  update(seconds: number): void {
    const { feed, table } = this;
    const delta = seconds * fightSpeed();
    if (feed.update(delta)) table.invalidate();
    const { board, report } = feed;
    if (board === undefined) return;
    table.update(delta, board);
    if (board.phase !== "playing") this.playOutro(table, board.phase === "won", delta);
    table.hud.drawResult(
      report?.isExhibition === true && this.secondsOver >= OUTRO_SECONDS ? board : undefined,
    );
  }

  private playOutro(table: FightTable, won: boolean, delta: number): void {
    if (this.secondsOver === 0) {
      playSound(won ? "win" : "lose");
      if (won) table.flourishes.popup(tr(FIGHT_TEXT.victory), { x: 0, y: 200 }, PALETTE.gold, 96);
    }
    this.secondsOver += delta;
  }

  private dressStage(): void {
    const { board } = this.feed;
    if (board !== undefined) setBackdrop(BACKDROPS[ENCOUNTERS[board.encounter].act - 1] ?? ART.act1);
  }

  private receive(report: FightReport | undefined): void {
    this.feed.receive(report, this.isShown);
    this.secondsOver = 0;
    if (!this.isShown) return;
    if (report?.events[0]?.kind === "turnEnded") dismissNotice();
    this.table.followReport();
    this.table.invalidate();
    this.dressStage();
  }
}
