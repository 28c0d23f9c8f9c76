import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { MAP_SHAPE } from "../../content/run/acts";
import { DEATH_TEXT, MENU_TEXT, RESULT_TEXT } from "../../content/text/adventure";
import { TITLE_TEXT } from "../../content/text/title";
import { TOLL_RULES } from "../../content/tolls";
import { withThousands } from "../../core/text";
import type { Text } from "../../core/text";
import { hasPaidToll } from "../../run/ending";
import type { Ending, RunMode } from "../../run/state";
import { topToll } from "../../run/tolls";
import type { RunView } from "../../run/view";
import { centredOffset, Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import { heroArt } from "../kit/hero-look";
import type { Ui } from "../kit/ui";
import { DeedLines } from "../ledger/deed-news";
import { ActionButtons } from "./actions";
import { causeText, killerArt, rankText } from "./death-page";
import type { Action, PageHost, Page } from "./page";
import { fit } from "./labels";
import { termsText } from "./standing";

type Panel = Ui["Adventure"]["Result"]["Panel"];

const FIGURE_PITCH = 220;

const VERDICTS: Record<Ending["outcome"], { heading: Text; color: string }> = {
  victory: { heading: RESULT_TEXT.victory, color: PALETTE.gold },
  death: { heading: DEATH_TEXT.heading, color: PALETTE.blood },
  abandoned: { heading: RESULT_TEXT.abandoned, color: PALETTE.muted },
};

function figuresOf({ record, mode }: RunView): { name: Text; value: number }[] {
  const figures = [
    { name: RESULT_TEXT.floors, value: record.floors },
    { name: RESULT_TEXT.bosses, value: record.bosses },
    { name: RESULT_TEXT.kills, value: record.kills },
    { name: RESULT_TEXT.quests, value: record.questsDone.length },
  ];
  return mode === "hardcore" ? figures : [...figures, { name: RESULT_TEXT.deaths, value: record.deaths }];
}

function storyOf({ act, floor }: RunView, { outcome, cause }: Ending): string {
  if (cause !== undefined) return causeText(cause);
  if (outcome === "victory") return tr(RESULT_TEXT.triumph);
  if (floor === 0) return tr(RESULT_TEXT.gaveUpInTown, { act });
  return tr(floor > MAP_SHAPE.floors ? RESULT_TEXT.gaveUpAtBoss : RESULT_TEXT.gaveUp, { act, floor });
}

function tollVerdict(view: RunView): string[] {
  if (view.ending?.outcome !== "victory" || view.toll >= topToll()) return [];
  const verdict = hasPaidToll(view) ? RESULT_TEXT.tollPaid : RESULT_TEXT.tollUnpaid;
  return [tr(verdict, { next: view.toll + 1, most: TOLL_RULES.mostDeaths })];
}

/** A victory, a Hardcore death, or a run given up. */
export class ResultPage implements Page {
  private readonly panel: Panel;
  private readonly figures: Rows<Panel["Figures"]["Figure"]>;
  private readonly footer: ActionButtons;
  private readonly deeds: DeedLines;

  constructor(
    root: Ui["Adventure"]["Result"],
    private readonly host: PageHost,
  ) {
    this.panel = root.Panel;
    this.figures = new Rows(this.panel.Figures.Figure);
    this.footer = new ActionButtons(root.Footer);
    this.deeds = new DeedLines(this.panel.Deeds);
  }

  draw(view: RunView): void {
    const { panel } = this;
    const ending = view.ending as Ending;
    const { heading, color } = VERDICTS[ending.outcome];
    const portrait = ending.outcome === "victory" ? heroArt(view.lineage) : ART.tombstone;
    const figures = figuresOf(view);
    panel.tint(color).Heading.text(tr(heading)).textColor(color);
    panel.Glow.tint(color, 0.4);
    panel.Portrait.image(ending.cause === undefined ? portrait : killerArt(ending.cause));
    panel.Rank.text(rankText(view.hero.level));
    fit(panel.Why, storyOf(view, ending), 30);
    this.figures.draw(figures, (figure, { name, value }, index) => {
      figure.move(centredOffset(index, figures.length, FIGURE_PITCH), 0);
      figure.Name.text(tr(name));
      figure.Value.text(withThousands(value));
    });
    fit(panel.Terms, [termsText(view), ...tollVerdict(view)].join(" · "), 28);
    panel.Coins.text(tr(RESULT_TEXT.coins, { coins: withThousands(ending.coins) }));
    this.deeds.draw();
    this.footer.drawRow(this.actions(view.mode));
  }

  private actions(mode: RunMode): Action[] {
    const { host } = this;
    const actions: Action[] = [
      { label: tr(RESULT_TEXT.restart), key: "confirm", tone: "primary", run: () => host.restart(mode) },
    ];
    if (mode === "hardcore")
      actions.push({ label: tr(TITLE_TEXT.metaShop), key: "metaShop", run: () => host.leaveFor("metaShop") });
    return [...actions, { label: tr(MENU_TEXT.toTitle), key: "leave", run: () => host.leaveFor("title") }];
  }
}
