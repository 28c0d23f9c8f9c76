import type { RunView } from "../../run/view";
import type { Ui } from "../kit/ui";
import type { PageHost, Page, PanelSet } from "./page";
import { questPanels } from "./quests";
import { restPanels } from "./rest";
import { Rewards } from "./rewards";
import { PanelSetView } from "./panels";
import { weaponPanels } from "./weapons";

/** Every phase that is a choice between a few things: the weapon, rewards and chests, rests and quests. */
export class ChoicePage implements Page {
  private readonly panels: PanelSetView;
  private readonly rewards: Rewards;

  constructor(
    root: Ui["Adventure"]["Choice"],
    private readonly host: PageHost,
  ) {
    this.panels = new PanelSetView(root);
    this.rewards = new Rewards(host);
  }

  reset(): void {
    this.rewards.reset();
  }

  draw(view: RunView): void {
    this.panels.draw(this.panelsOf(view));
  }

  private panelsOf(view: RunView): PanelSet {
    if (view.phase === "weapon") return weaponPanels(this.host);
    if (view.phase === "rest") return restPanels(this.host, view);
    return view.phase === "quest" ? questPanels(this.host, view) : this.rewards.panels(view);
  }
}
