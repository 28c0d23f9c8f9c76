import { isOver } from "../../arena/stream/pilot";
import type { Pilot } from "../../arena/stream/pilot";
import { setBackdrop } from "../kit/backdrop";
import { ui } from "../kit/ui";
import { isInAmbush } from "../route";
import type { Screen } from "../screen";
import { arenaFeed } from "./feed";
import { Match } from "./match";
import { Result } from "./result";

/** How long the end of an ambush stays on screen before the Adventure goes on. */
const OUTRO_SECONDS = 1.4;

/** A Survival run up to its result, or an ambush. */
export class ArenaScreen implements Screen {
  private readonly menus = ui("ArenaMenus");
  private readonly match = new Match(ui("Arena"), this.menus);
  private readonly result = new Result(this.menus.Result);
  /** The run that is on screen. */
  private playing?: Pilot;

  show(): void {
    this.menus.show(true);
    setBackdrop(undefined);
  }

  hide(): void {
    this.watch(undefined);
    this.menus.show(false);
  }

  lingers(): boolean {
    const { playing } = this;
    if (playing?.arena.setup.mode !== "ambush" || isInAmbush()) return false;
    return playing.arena.outcome !== undefined && playing.sinceEnd < OUTRO_SECONDS;
  }

  update(delta: number): void {
    const { pilot, report } = arenaFeed;
    if (pilot !== this.playing) this.watch(pilot);
    if (pilot === undefined) return;
    const hasEnded = isOver(pilot) || (report.outcome !== undefined && pilot.arena.outcome === undefined);
    this.match.update(delta, hasEnded);
    if (hasEnded && pilot.arena.setup.mode === "survival")
      this.result.draw(report, report.outcome ?? pilot.arena.outcome!);
  }

  private watch(pilot: Pilot | undefined): void {
    if (this.playing !== undefined) this.match.close();
    this.playing = pilot;
    arenaFeed.isWatched = pilot !== undefined;
    this.result.hide();
    if (pilot !== undefined) this.match.open(pilot, arenaFeed.report.fault !== undefined);
  }
}
