import { PALETTE } from "../../content/palette";
import { MAP_SHAPE } from "../../content/run/acts";
import { QUESTS } from "../../content/run/quests";
import { BAR_TEXT } from "../../content/text/adventure";
import { NODE_NAMES } from "../../content/text/run";
import { withThousands } from "../../core/text";
import { titleOf } from "../../run/levels";
import type { ActiveQuest } from "../../run/state";
import type { RunView } from "../../run/view";
import { addButton } from "../input/targets";
import { setBar } from "../kit/controls";
import { approach } from "../kit/motion";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { backAction } from "./actions";
import { browseCards } from "./browse-cards";
import type { SidePage, PageHost } from "./page";
import { fit } from "./labels";
import { menuDialog } from "./menu";
import { describeQuest } from "./quests";

const COUNTING_RATE = 12;

function drawGauge(bar: Ui["Adventure"]["TopBar"]["Hp"], name: string, value: number, most: number): void {
  setBar(bar, most === 0 ? 1 : value / most);
  bar.Value.text(most === 0 ? name : `${name}${value}/${most}`);
}

export class TopBar {
  private view?: RunView;
  /** Counts up or down to the hero's gold. */
  private gold = 0;

  constructor(
    private readonly root: Ui["Adventure"]["TopBar"],
    private readonly host: PageHost,
  ) {
    addButton(root.Quest, "quest", () => this.showQuest(this.view as RunView));
    addButton(root.Map, "map", () => host.toggle("map"));
    addButton(root.Deck, "deck", () =>
      browseCards(host, tr(BAR_TEXT.deckTitle), (this.view as RunView).deck),
    );
    addButton(root.Gear, "gear", () => host.toggle("gear"));
    addButton(root.Menu, "back", () => host.ask(menuDialog(host, this.view as RunView)));
  }

  draw(view: RunView, sidePage: SidePage | undefined): void {
    const { root } = this;
    const { hero, act, floor, quest } = view;
    const { level, stats } = hero;
    const floors = MAP_SHAPE.floors;
    if (this.view === undefined) this.gold = hero.gold;
    this.view = view;
    fit(root.Rank, tr(BAR_TEXT.rank, { level, title: tr(titleOf(level)) }), 26);
    drawGauge(root.Xp, "XP ", hero.xp, hero.xpNeeded);
    drawGauge(root.Hp, "HP ", hero.hp, stats.maxHp);
    fit(root.Mp.Value, `${hero.mp}/${stats.maxMp}`, 26);
    fit(root.Gold.Value, withThousands(hero.gold), 26);
    this.drawQuest(quest);
    root.Map.tint(sidePage === "map" ? PALETTE.gold : PALETTE.line);
    root.Map.Act.text(tr(BAR_TEXT.act, { act }));
    const place = floor === 0 ? NODE_NAMES.town : floor > floors ? NODE_NAMES.boss : BAR_TEXT.floor;
    root.Map.Floor.text(tr(place, { floor, floors }));
    root.Deck.Label.text(tr(BAR_TEXT.deck, { count: view.deck.length }));
    const hasBetterSpare = view.bag.gear.some(({ comparison }) => comparison.power > 0);
    root.Gear.tint(sidePage === "gear" ? PALETTE.gold : hasBetterSpare ? PALETTE.soul : PALETTE.line);
    root.Gear.Label.text(tr(BAR_TEXT.gear));
    root.Menu.Label.text(tr(BAR_TEXT.menu));
  }

  animate(delta: number): void {
    this.gold = approach(this.gold, (this.view as RunView).hero.gold, COUNTING_RATE, delta);
    this.root.Gold.Value.text(withThousands(Math.round(this.gold)));
  }

  private drawQuest(quest: ActiveQuest | undefined): void {
    const tile = this.root.Quest;
    const name = tr(quest === undefined ? BAR_TEXT.noQuest : QUESTS[quest.id].name);
    fit(tile.Name, name, 24)
      .move(0, quest === undefined ? 0 : 20)
      .textColor(quest === undefined ? PALETTE.muted : PALETTE.gold);
    const progress = tile.Progress.show(quest !== undefined);
    if (quest !== undefined) drawGauge(progress, "", quest.progress, QUESTS[quest.id].goal);
  }

  private showQuest({ quest, questReward, hero }: RunView): void {
    if (quest === undefined) {
      showNotice(tr(BAR_TEXT.findQuest));
      return;
    }
    const kind = `${quest.progress}/${QUESTS[quest.id].goal}`;
    this.host.ask({
      panels: [
        { ...describeQuest(quest.id, questReward ?? [], hero.level), kind, actions: [backAction(this.host)] },
      ],
    });
  }
}
