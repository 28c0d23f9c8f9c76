import { canSeal } from "../../arena/hero/seals";
import type { Arena } from "../../arena/state";
import { GATE_LAYOUT } from "../../content/arena/seals";
import { WAVES } from "../../content/arena/waves";
import { ARENA_TEXT, CONTROLS } from "../../content/text/arena";
import { SETTINGS_TEXT } from "../../content/text/settings";
import { GoodsStrip } from "../goods/goods-strip";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setButton } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { guidanceText } from "./hints";
import { goTo, showSettings } from "../route";
import { Sealing } from "./sealing";

/** The pause, with the list of controls. An ambush begins here too, so that nobody is thrown into one. */
export class PauseMenu {
  private readonly panel: Ui["ArenaMenus"]["Pause"]["Panel"];
  private readonly goods: GoodsStrip;
  readonly sealing: Sealing;
  private isShown = false;
  private isConfirming = false;
  private isWidened = false;
  /** An ambush has yet to begin, so its second button leads to the title. */
  private isGate = false;

  constructor(
    private readonly root: Ui["ArenaMenus"]["Pause"],
    quit: () => void,
    seal: (choice: number) => void,
  ) {
    this.panel = root.Panel;
    addLayer({ root, kind: "menu", keys: { back: () => this.close() } });
    this.sealing = new Sealing(root.Sealing, seal);
    this.goods = new GoodsStrip(root.Goods, { length: 10, beyond: "wraps" }, "arena");
    addButton(this.panel.Resume, "confirm", () => this.close());
    addButton(this.panel.Settings, "settings", () => showSettings(true));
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

  open(arena: Arena, wasFaulty: boolean): void {
    const { setup, tick, terms } = arena;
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
    setButton(panel.Settings, tr(SETTINGS_TEXT.heading));
    setButton(panel.Quit, tr(isGate ? ARENA_TEXT.toTitle : quit));
    this.goods.draw(arena.passives);
    if (canSeal(arena)) this.sealing.open(arena);
    this.makeRoom(canSeal(arena));
    dismissNotice();
  }

  /** The panel is left as it was laid out until a hand first needs the room. */
  private makeRoom(isSealing: boolean): void {
    if (isSealing === this.isWidened) return;
    this.isWidened = isSealing;
    const { width, height, headingY, noteY } = isSealing ? GATE_LAYOUT.sealing : GATE_LAYOUT.plain;
    this.panel.resize(width, height).Controls.show(!isSealing);
    this.panel.Heading.move(0, headingY);
    this.panel.Note.move(0, noteY);
  }

  close(): void {
    this.isShown = false;
    this.sealing.close();
    this.goods.tell(undefined);
    this.root.show(false);
  }
}
