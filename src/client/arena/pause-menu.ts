import type { Arena } from "../../arena/state";
import { WAVES } from "../../content/arena/waves";
import { ARENA_TEXT, CONTROLS } from "../../content/text/arena";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setButton } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { guidanceText } from "./hints";
import { goTo } from "../route";

/** The pause, with the list of controls. An ambush begins here too, so that nobody is thrown into one. */
export class PauseMenu {
  private readonly panel: Ui["ArenaMenus"]["Pause"]["Panel"];
  private isShown = false;
  private isConfirming = false;
  /** An ambush has yet to begin, so its second button leads to the title. */
  private isGate = false;

  constructor(
    private readonly root: Ui["ArenaMenus"]["Pause"],
    quit: () => void,
  ) {
    this.panel = root.Panel;
    addLayer({ root, kind: "menu", keys: { back: () => this.close() } });
    addButton(this.panel.Resume, "confirm", () => this.close());
    addButton(this.panel.Quit, "leave", () => {
      if (this.isGate) return goTo("title");
      if (this.isConfirming) return quit();
      this.isConfirming = true;
      setButton(this.panel.Quit, tr(ARENA_TEXT.confirm));
    });
  }

  isOpen(): boolean {
    return this.isShown;
  }

  open({ setup, tick, terms }: Arena, wasFaulty: boolean): void {
    const { panel } = this;
    const isAmbush = setup.mode === "ambush";
    const isGate = isAmbush && tick === 0;
    this.isGate = isGate;
    this.isShown = true;
    this.isConfirming = false;
    this.root.show(true);
    panel.Heading.text(
      isGate ? tr(ARENA_TEXT.ambush, { seconds: terms.waveSeconds ?? WAVES.seconds }) : tr(ARENA_TEXT.paused),
    );
    panel.Note.text(isGate && wasFaulty ? tr(ARENA_TEXT.ambushRestarted) : "");
    panel.Controls.text(guidanceText(CONTROLS));
    const quit = isAmbush ? ARENA_TEXT.restartWave : ARENA_TEXT.giveUp;
    setButton(panel.Resume, tr(isGate ? ARENA_TEXT.begin : ARENA_TEXT.resume));
    setButton(panel.Quit, tr(isGate ? ARENA_TEXT.toTitle : quit));
    dismissNotice();
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }
}
