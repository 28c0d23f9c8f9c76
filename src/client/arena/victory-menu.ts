import type { Arena } from "../../arena/state";
import type { InstantOrder } from "../../arena/stream/input";
import { ENDINGS } from "../../content/arena/messages";
import { ENDLESS } from "../../content/arena/waves";
import { OPPONENT_TEXT } from "../../content/text/opponents";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setButton } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";

/** After the last wave: go on into the endless ones, or end the run. A level-up that is due comes first. */
export class VictoryMenu {
  private isShown = false;

  constructor(
    private readonly root: Ui["ArenaMenus"]["Victory"],
    answer: (order: InstantOrder) => void,
  ) {
    addLayer({ root, kind: "menu" });
    addButton(root.Panel.GoOn, "confirm", () => answer("goOn"));
    addButton(root.Panel.Retire, "leave", () => answer("quit"));
  }

  update({ asksToGoOn, growth }: Arena): void {
    if (!asksToGoOn || growth.offer.length > 0) return this.close();
    if (this.isShown) return;
    const panel = this.root.show(true).Panel;
    const percent = Math.round((ENDLESS.growth - 1) * 100);
    this.isShown = true;
    panel.Heading.text(tr(ENDINGS.won));
    panel.Words.text(
      tr(OPPONENT_TEXT.goOnWords, { percent, every: ENDLESS.bossEvery, bosses: ENDLESS.bosses }),
    );
    setButton(panel.GoOn, tr(OPPONENT_TEXT.goOn));
    setButton(panel.Retire, tr(OPPONENT_TEXT.retire));
    dismissNotice();
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }
}
