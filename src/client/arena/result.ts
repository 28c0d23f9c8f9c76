import type { ArenaOutcome } from "../../arena/outcome";
import { ATTACKS } from "../../content/arena/attacks";
import { ENDINGS } from "../../content/arena/messages";
import { FOE_NAMES } from "../../content/bestiary";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { TITLE_TEXT } from "../../content/text/title";
import { asClock, withThousands } from "../../core/text";
import type { Text } from "../../core/text";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setButton } from "../kit/controls";
import { foeArt, foeTint } from "../kit/foe-look";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import type { ArenaReport } from "../../protocol/arena-report";
import { DeedLines } from "../ledger/deed-news";
import { goTo } from "../route";
import { DamageChart } from "./damage-chart";

function explanationOf({ fault }: ArenaReport, { ending, killer }: ArenaOutcome): string {
  if (fault !== undefined) return tr(ENDINGS[fault]);
  if (killer === undefined) return ending === "won" ? tr(ARENA_TEXT.wonAll) : tr(ENDINGS[ending]);
  return tr(ARENA_TEXT.killedBy, { foe: tr(FOE_NAMES[killer.foe]), attack: tr(ATTACKS[killer.attack].name) });
}

/** The end of a Survival run. The coins and the buttons wait for the server's own result. */
export class Result {
  private readonly panel: Ui["ArenaMenus"]["Result"]["Panel"];
  private readonly chart: DamageChart;
  private readonly deeds: DeedLines;
  private drawn?: ArenaOutcome;
  private isPaid = false;

  constructor(private readonly root: Ui["ArenaMenus"]["Result"]) {
    this.panel = root.Panel;
    this.chart = new DamageChart(root.Panel);
    this.deeds = new DeedLines(root.Panel.Deeds);
    addLayer({ root, kind: "menu" });
    addButton(this.panel.Restart, "confirm", () => this.isPaid && goTo("weapons"));
    addButton(this.panel.MetaShop, "metaShop", () => this.isPaid && goTo("metaShop"));
    addButton(this.panel.Title, "leave", () => this.isPaid && goTo("title"));
  }

  draw(report: ArenaReport, outcome: ArenaOutcome): void {
    if (outcome === this.drawn) return;
    const { panel } = this;
    const { ending, won, wave, level } = outcome;
    const isPaid = report.outcome !== undefined;
    this.drawn = outcome;
    this.isPaid = isPaid;
    this.root.show(true);
    panel.Heading.text(
      tr(won ? ENDINGS.won : ending === "died" ? ENDINGS.died : ARENA_TEXT.runOver),
    ).textColor(won ? PALETTE.gold : ending === "died" ? PALETTE.blood : PALETTE.bone);
    panel.Reached.text(tr(ARENA_TEXT.reached, { wave, level }));
    panel.Why.text(explanationOf(report, outcome));
    const killer = report.fault === undefined ? outcome.killer?.foe : undefined;
    panel.Killer.show(killer !== undefined);
    if (killer !== undefined) panel.Killer.image(foeArt(killer)).tint(foeTint(killer));
    this.chart.draw(outcome, report.setup!.weapon);
    this.drawFigure("Time", ARENA_TEXT.timeSurvived, asClock(outcome.seconds));
    this.drawFigure("Kills", ARENA_TEXT.kills, withThousands(outcome.kills));
    this.drawFigure("Minions", ARENA_TEXT.mostMinions, `${outcome.mostMinions}`);
    this.drawFigure("Coins", ARENA_TEXT.coinsEarned, isPaid ? `+${withThousands(outcome.coins)}` : "…");
    this.deeds.draw();
    setButton(panel.Restart, tr(ARENA_TEXT.restart), isPaid);
    setButton(panel.MetaShop, tr(TITLE_TEXT.metaShop), isPaid);
    setButton(panel.Title, tr(ARENA_TEXT.toTitle), isPaid);
  }

  hide(): void {
    this.drawn = undefined;
    this.root.show(false);
  }

  private drawFigure(name: "Time" | "Kills" | "Minions" | "Coins", caption: Text, value: string): void {
    const figure = this.panel[name];
    figure.Caption.text(tr(caption));
    figure.Value.text(value);
  }
}
