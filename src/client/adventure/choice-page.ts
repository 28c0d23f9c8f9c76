import { SHEET } from "../../content/run/layout";
import type { RunView } from "../../run/view";
import type { Ui } from "../kit/ui";
import { StartPicker } from "../start/start-picker";
import type { PageHost, Page, PanelSet } from "./page";
import { questPanels } from "./quests";
import { restPanels } from "./rest";
import { Rewards } from "./rewards";
import { PanelSetView } from "./panels";
import { weaponPanels } from "./weapons";

/** Where the weapons stand. */
const BESIDE_PICKER = { x: 406, mostAtFullSize: 2 };

/** Every phase that is a choice between a few things: the weapon, rewards and chests, rests and quests. */
export class ChoicePage implements Page {
  private readonly panels: PanelSetView;
  private readonly rewards: Rewards;
  private readonly picker: StartPicker;

  constructor(
    private readonly root: Ui["Adventure"]["Choice"],
    private readonly host: PageHost,
  ) {
    this.panels = new PanelSetView(root);
    this.picker = new StartPicker(root.Start);
    this.rewards = new Rewards(host);
  }

  reset(): void {
    this.rewards.reset();
  }

  draw(view: RunView): void {
    const isStart = view.phase === "weapon";
    const set = this.panelsOf(view);
    const scale = isStart ? Math.min(1, BESIDE_PICKER.mostAtFullSize / set.panels.length) : 1;
    this.root.Start.show(isStart);
    this.root.Sheets.move(isStart ? BESIDE_PICKER.x : 0, SHEET.y).scale(scale);
    if (isStart) this.picker.draw(view.mode);
    this.panels.draw(set);
  }

  private panelsOf(view: RunView): PanelSet {
    if (view.phase === "weapon") return weaponPanels(this.host, this.picker);
    if (view.phase === "rest") return restPanels(this.host, view);
    return view.phase === "quest" ? questPanels(this.host, view) : this.rewards.panels(view);
  }
}
