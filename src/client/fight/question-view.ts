// The page on which the player answers a card: it lays out the minions, cards or formations to choose from.
import { cardName } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { effectText, statusText } from "../../combat/effect-text";
import { ASKS_FOR } from "../../combat/questions";
import type { FightView, OpenChoice } from "../../combat/types";
import type { FormationId } from "../../content/arena/formations";
import { FORMATION_ICONS } from "../../content/arena/looks";
import { ART } from "../../content/art";
import { FORMATION_STACKS } from "../../content/combat/choices";
import { POTIONS } from "../../content/combat/potions";
import { STATUSES } from "../../content/combat/statuses";
import { BROWSER_TEXT, QUESTION_TEXT, QUESTIONS } from "../../content/text/fight";
import { isIdIn } from "../../core/records";
import { CardFace } from "../cards/card-face";
import type { CardUi, PlainFace } from "../cards/card-face";
import { cardGlossary } from "../cards/glossary";
import { fittingSize } from "../cards/text-fit";
import { CHOICES, keyName } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { isPhone } from "../kit/engine-versions";
import { dismissNotice } from "../kit/notices";
import { currentLanguage, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import type { Feed } from "./feed";
import { minionArt, minionName, minionPower, unitEntries } from "./unit-text";

/** One for each number key. */
const PAGE_SIZE = 10;
/** The first whose one row holds the options is used, or else the last. */
const GRIDS = [
  { columns: 4, scale: 2, spacing: 400, y: 40 },
  { columns: 6, scale: 1.5, spacing: 296, y: 50 },
  { columns: 5, scale: 1.15, spacing: 250, y: 205 },
];
const ROW_HEIGHT = 335;
const NOTE = { width: 1400, height: 76, fontSize: 24 };

function minionFace(fight: FightView, place: number): PlainFace {
  const minion = fight.minions[place];
  const numbers = tr(QUESTION_TEXT.minion, { hp: minion.hp, attack: minionPower(fight, minion) });
  const where = place === 0 ? tr(QUESTION_TEXT.front) : tr(QUESTION_TEXT.place, { n: place + 1 });
  return { name: minionName(minion), art: minionArt(minion), text: `${numbers}\n${where}` };
}

function formationFace(id: FormationId): PlainFace {
  const text = statusText(id, FORMATION_STACKS[id], currentLanguage());
  return { name: tr(STATUSES[id].name), art: ART[FORMATION_ICONS[id]], text };
}

/** The name of what asks, and its words from the question on. */
function askerText({ use, id, step }: OpenChoice): string {
  const language = currentLanguage();
  const { effects } = use === "play" ? cardOf(id) : POTIONS[id];
  const rest = effects.slice(step).map((effect) => effectText(effect, language, effects));
  return `${use === "play" ? cardName(id, language) : tr(POTIONS[id].name)} · ${rest.join(" · ")}`;
}

export class QuestionView {
  private readonly root: Ui["Fight"]["Question"];
  private readonly faces: CardFace[] = [];
  private readonly rows: Rows<CardUi>;
  /** The fight whose question is laid out. */
  private asked?: FightView;
  private page = 0;
  private isPeeking = false;

  constructor(
    private readonly table: Ui["Fight"],
    private readonly feed: Feed,
  ) {
    const root = table.Question;
    this.root = root;
    addLayer({ root, kind: "menu" });
    this.rows = new Rows(root.Options.Option, (row, place) => {
      this.faces.push(new CardFace(row));
      addTarget(row, {
        key: CHOICES[place],
        press: () => this.answer(this.page * PAGE_SIZE + place),
        hover: (isOver) => this.explain(isOver ? this.page * PAGE_SIZE + place : undefined),
      });
    });
    addTarget(root.Previous, {
      key: "previousPage",
      isRepeatable: true,
      press: () => this.turnTo(this.page - 1),
    });
    addTarget(root.Next, { key: "nextPage", isRepeatable: true, press: () => this.turnTo(this.page + 1) });
    addButton(root.Peek, "back", () => (this.isPeeking = true));
    addButton(table.Resume, "confirm", () => (this.isPeeking = false));
  }

  /** A question opens once what led to it has been replayed. */
  update(board: FightView | undefined): void {
    const asked =
      board?.choice !== undefined && board === this.feed.report?.view && !this.feed.isReplaying()
        ? board
        : undefined;
    const isNew = asked !== this.asked;
    this.asked = asked;
    if (isNew) this.isPeeking = false;
    this.root.show(asked !== undefined && !this.isPeeking);
    this.table.Resume.show(this.isPeeking);
    if (!isNew || asked === undefined) return;
    const choice = asked.choice!;
    const asker = askerText(choice);
    dismissNotice();
    this.root.Title.text(
      tr(isIdIn(QUESTIONS, choice.kind) ? QUESTIONS[choice.kind] : QUESTION_TEXT.anyMinion),
    );
    this.root.Asker.text(asker).fontSize(fittingSize(asker, NOTE.width, 40, 26));
    setButton(this.root.Peek, tr(QUESTION_TEXT.peek));
    setButton(this.table.Resume, tr(QUESTION_TEXT.resume));
    this.turnTo(0);
  }

  private answer(index: number): void {
    if (this.feed.moves.isEmpty()) this.feed.moves.add({ kind: "choose", index });
  }

  private explain(index: number | undefined): void {
    const { asked } = this;
    const option = index === undefined ? undefined : asked?.choice!.options.at(index);
    let lines: string[] = [];
    if (asked !== undefined && option !== undefined) {
      const subject = ASKS_FOR[asked.choice!.kind];
      if (subject === "minion") lines = unitEntries(asked, asked.minions[index!].uid);
      else if (subject === "card") lines = cardGlossary(option, asked);
    }
    const words = lines.join(" · ");
    this.root.Note.text(words).fontSize(fittingSize(words, NOTE.width, NOTE.height, NOTE.fontSize));
  }

  private turnTo(page: number): void {
    const { root } = this;
    const fight = this.asked!;
    const { kind, options } = fight.choice!;
    const first = page * PAGE_SIZE;
    const shown = options.slice(first, first + PAGE_SIZE);
    const { columns, scale, spacing, y } =
      GRIDS.find((grid) => shown.length <= grid.columns) ?? GRIDS[GRIDS.length - 1];
    this.page = page;
    root.Options.renew();
    this.explain(undefined);
    setButton(root.Previous.show(page > 0), tr(BROWSER_TEXT.previous));
    setButton(root.Next.show(first + PAGE_SIZE < options.length), tr(BROWSER_TEXT.next));
    this.rows.draw(shown, (row, option, place) => {
      const face = this.faces[place];
      const x = centredOffset(place % columns, Math.min(columns, shown.length), spacing);
      row.scale(scale).move(x, y - Math.floor(place / columns) * ROW_HEIGHT);
      if (ASKS_FOR[kind] === "card") face.draw(option);
      else
        face.drawPlain(
          kind === "formation" ? formationFace(option as FormationId) : minionFace(fight, first + place),
        );
      face.showKey(isPhone() ? "" : keyName(CHOICES[place]));
    });
  }
}
