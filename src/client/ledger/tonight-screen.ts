import { GROUNDS } from "../../content/arena/grounds";
import { ART } from "../../content/art";
import type { Look } from "../../content/art";
import { GOODS } from "../../content/goods/index";
import { LINEAGES } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { TONIGHT_TEXT } from "../../content/text/ledger";
import { TITLE_TEXT } from "../../content/text/title";
import type { Text } from "../../core/text";
import type { DailyTerms } from "../../profile/ledger/daily";
import type { Ladder } from "../../profile/ledger/ledger";
import { DAILY_BOARDS } from "../../profile/ledger/scores";
import { fit } from "../adventure/labels";
import { goodLines } from "../goods/good-words";
import { CHOICES } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { setBackdrop } from "../kit/backdrop";
import { colored } from "../kit/colors";
import { Rows, setButton } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { ui } from "../kit/ui";
import type { Ui } from "../kit/ui";
import { latest, subscribe } from "../link/inbox";
import { request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";
import { ruleText } from "../start/rule-text";
import { isStartBlocked, startWith } from "../start/wish";
import { openBoard } from "./boards-screen";

type Grave = Ui["Ledger"]["Tonight"]["Survival"];

const GRAVES = [
  { ladder: "survival", mode: "survival", panel: "Survival" },
  { ladder: "adventure", mode: "hardcore", panel: "Adventure" },
] as const;

const TERMS = { pitch: 124, mostAtFullSize: 4 };

function termOf(look: Look, name: Text, rules: string[]): { look: Look; words: string } {
  return { look, words: `${colored(tr(name), PALETTE.gold)}\n${rules.join("\n")}` };
}

function termsOf(ladder: Ladder, { lineage, goods, ground }: DailyTerms): { look: Look; words: string }[] {
  const { icon, name } = LINEAGES[lineage];
  const place = ladder === "survival" ? "arena" : "run";
  return [
    termOf({ art: icon }, name, [ruleText(LINEAGES[lineage][ladder])]),
    ...goods.map((id) => termOf(GOODS[id].look, GOODS[id].name, goodLines(id, place))),
    ...(ground === undefined
      ? []
      : [termOf({ art: "tombstone" }, GROUNDS[ground].name, [ruleText(GROUNDS[ground])])]),
  ];
}

/** The day's run of each mode, and the way into it. */
export class TonightScreen implements Screen {
  private readonly root = ui("Ledger").Tonight;
  private readonly terms: Rows<Grave["Terms"]["Term"]>[];
  /** By this client's clock. */
  private dayEndsAt = Infinity;

  constructor() {
    const { root } = this;
    addLayer({ root, kind: "menu" });
    addButton(root.Back, "back", () => goTo("title"));
    this.terms = GRAVES.map(({ ladder, mode, panel }, place) => {
      addButton(root[panel].Start, CHOICES[place], () => this.start(ladder, mode));
      addButton(root[panel].Board, CHOICES[place + GRAVES.length], () => openBoard(DAILY_BOARDS[ladder]));
      return new Rows(root[panel].Terms.Term);
    });
    subscribe("ledger", (view) => {
      if (view === undefined || !root.isVisible()) return;
      this.dayEndsAt = _UtilLogic.ElapsedSeconds + view.secondsLeft;
      this.draw();
    });
  }

  show(): void {
    const { root } = this;
    setBackdrop(ART.act1);
    ui("Ledger").show(true);
    root.show(true).Heading.text(tr(TONIGHT_TEXT.heading));
    fit(root.Caption, tr(TONIGHT_TEXT.blurb), 28);
    setButton(root.Back, tr(ARENA_TEXT.toTitle));
    this.ask();
  }

  hide(): void {
    this.root.show(false);
    ui("Ledger").show(false);
  }

  update(): void {
    if (this.dayEndsAt === Infinity) return;
    const minutes = Math.ceil((this.dayEndsAt - _UtilLogic.ElapsedSeconds) / 60);
    if (minutes <= 0) return this.ask();
    this.root.Clock.text(
      tr(TONIGHT_TEXT.timeLeft, { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    );
  }

  /** What was last heard may be yesterday's, so nothing is offered until the answer. */
  private ask(): void {
    this.dayEndsAt = Infinity;
    this.root.Clock.text("");
    for (const { panel } of GRAVES) this.root[panel].show(false);
    request("showLedger", {});
  }

  private start(ladder: Ladder, mode: "survival" | "hardcore"): void {
    const { isRanked } = latest("ledger")!.dailies[ladder];
    if (isRanked && latest("save") === "failing") showNotice(tr(TONIGHT_TEXT.waitForSave));
    else startWith(mode, { daily: true });
  }

  private draw(): void {
    GRAVES.forEach(({ ladder, mode, panel }, place) => {
      const daily = latest("ledger")!.dailies[ladder];
      const grave = this.root[panel].show(true);
      const terms = termsOf(ladder, daily);
      grave.Heading.text(tr(TITLE_TEXT[mode]));
      grave.Terms.scale(Math.min(1, TERMS.mostAtFullSize / terms.length));
      this.terms[place].draw(terms, (row, { look, words }, line) => {
        row.move(0, -line * TERMS.pitch).Icon.look(look);
        fit(row.Words, words, 28);
      });
      const label = daily.isRanked ? TONIGHT_TEXT.ranked : TONIGHT_TEXT.practice;
      setButton(grave.Start, tr(label), !isStartBlocked(mode));
      setButton(grave.Board, tr(TONIGHT_TEXT.board));
    });
  }
}
