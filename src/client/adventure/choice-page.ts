import type { RunView } from "../../run/view";
import type { Widget } from "../kit/widget";
import type { Desk, Page, Spread } from "./desk";
import { questSpread } from "./quests";
import { restSpread } from "./rest";
import { Rewards } from "./rewards";
import { SpreadView } from "./sheets";
import { weaponSpread } from "./weapons";

/** Every phase that is a choice between a few things: the weapon, rewards and chests, rests and quests. */
export class ChoicePage implements Page {
  private readonly sheets: SpreadView;
  private readonly rewards: Rewards;

  constructor(
    root: Widget,
    private readonly desk: Desk,
  ) {
    this.sheets = new SpreadView(root);
    this.rewards = new Rewards(desk);
  }

  reset(): void {
    this.rewards.reset();
  }

  draw(view: RunView): void {
    this.sheets.draw(this.spreadOf(view));
  }

  private spreadOf(view: RunView): Spread {
    if (view.phase === "weapon") return weaponSpread(this.desk);
    if (view.phase === "rest") return restSpread(this.desk, view);
    return view.phase === "quest" ? questSpread(this.desk, view) : this.rewards.spread(view);
  }
}
