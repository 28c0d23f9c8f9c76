import type { CardKey } from "../../combat/types";
import { PALETTE } from "../../content/palette";
import { MAP_SHAPE } from "../../content/run/acts";
import { QUESTS } from "../../content/run/quests";
import { BAR_TEXT } from "../../content/text/adventure";
import { NODE_NAMES } from "../../content/text/run";
import { withThousands } from "../../core/text";
import { titleOf } from "../../run/levels";
import type { ActiveQuest } from "../../run/state";
import type { RunView } from "../../run/view";
import { setBar } from "../kit/controls";
import { approach } from "../kit/motion";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Widget } from "../kit/widget";
import { backAction } from "./actions";
import { describeCard } from "./describe";
import type { Aside, Desk } from "./desk";
import { fit } from "./labels";
import { menuDialog } from "./menu";
import { describeQuest } from "./quests";

const COUNTING_RATE = 12;

function drawGauge(bar: Widget, name: string, value: number, most: number): void {
  setBar(bar, most === 0 ? 1 : value / most);
  bar.child("Value").text(most === 0 ? name : `${name}${value}/${most}`);
}

export class TopBar {
  private view?: RunView;
  /** Counts up or down to the hero's gold. */
  private gold = 0;

  constructor(
    private readonly root: Widget,
    private readonly desk: Desk,
  ) {
    root.child("Quest").onClick(() => this.showQuest(this.view as RunView));
    root.child("Map").onClick(() => desk.toggle("map"));
    root.child("Deck").onClick(() => this.showDeck((this.view as RunView).deck));
    root.child("Gear").onClick(() => desk.toggle("gear"));
    root.child("Menu").onClick(() => desk.ask(menuDialog(desk, (this.view as RunView).mode)));
  }

  draw(view: RunView, aside: Aside | undefined): void {
    const { root } = this;
    const { hero, act, floor, quest } = view;
    const { level, stats } = hero;
    const floors = MAP_SHAPE.floors;
    if (this.view === undefined) this.gold = hero.gold;
    this.view = view;
    fit(root.child("Rank"), tr(BAR_TEXT.rank, { level, title: tr(titleOf(level)) }), 26);
    drawGauge(root.child("Xp"), "XP ", hero.xp, hero.xpNeeded);
    drawGauge(root.child("Hp"), "HP ", hero.hp, stats.maxHp);
    fit(root.child("Mp/Value"), `${hero.mp}/${stats.maxMp}`, 26);
    fit(root.child("Gold/Value"), withThousands(hero.gold), 26);
    this.drawQuest(quest);
    root.child("Map").tint(aside === "map" ? PALETTE.gold : PALETTE.line);
    root.child("Map/Act").text(tr(BAR_TEXT.act, { act }));
    root
      .child("Map/Floor")
      .text(floor > floors ? tr(NODE_NAMES.boss) : tr(BAR_TEXT.floor, { floor, floors }));
    root.child("Deck/Label").text(tr(BAR_TEXT.deck, { count: view.deck.length }));
    const hasBetterSpare = view.bag.gear.some(({ comparison }) => comparison.power > 0);
    root.child("Gear").tint(aside === "gear" ? PALETTE.gold : hasBetterSpare ? PALETTE.soul : PALETTE.line);
    root.child("Gear/Label").text(tr(BAR_TEXT.gear));
    root.child("Menu/Label").text(tr(BAR_TEXT.menu));
  }

  animate(delta: number): void {
    this.gold = approach(this.gold, (this.view as RunView).hero.gold, COUNTING_RATE, delta);
    this.root.child("Gold/Value").text(withThousands(Math.round(this.gold)));
  }

  private drawQuest(quest: ActiveQuest | undefined): void {
    const tile = this.root.child("Quest");
    const name = tr(quest === undefined ? BAR_TEXT.noQuest : QUESTS[quest.id].name);
    fit(tile.child("Name"), name, 24)
      .move(0, quest === undefined ? 0 : 20)
      .textColor(quest === undefined ? PALETTE.muted : PALETTE.gold);
    const progress = tile.child("Progress").show(quest !== undefined);
    if (quest !== undefined) drawGauge(progress, "", quest.progress, QUESTS[quest.id].goal);
  }

  private showQuest({ quest, questReward, hero }: RunView): void {
    if (quest === undefined) {
      showNotice(tr(BAR_TEXT.findQuest));
      return;
    }
    const kind = `${quest.progress}/${QUESTS[quest.id].goal}`;
    this.desk.ask({
      sheets: [
        { ...describeQuest(quest.id, questReward ?? [], hero.level), kind, actions: [backAction(this.desk)] },
      ],
    });
  }

  private showDeck(deck: readonly CardKey[]): void {
    const { desk } = this;
    desk.browse(tr(BAR_TEXT.deckTitle), deck, (card) =>
      desk.ask({ sheets: [{ ...describeCard(card), actions: [backAction(desk)] }] }),
    );
  }
}
