import type { CardKey } from "../../cards/types";
import { BROWSER_TEXT } from "../../content/text/fight";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { centredOffset, Rows, setButton } from "../kit/controls";
import { dismissNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { CardFace } from "./card-face";
import type { CardUi } from "./card-face";

type Browser = Ui["Fight"]["Piles"];

const COLUMNS = 7;
const PAGE_SIZE = 14;
const SCALE = 1.3;
const SPACING = { x: 252, y: 350 };
const TOP_ROW_Y = 210;

/** Pages through a list of cards, on a layout's `cardBrowser`. */
export class CardBrowser {
  private readonly faces: CardFace[] = [];
  private readonly rows: Rows<CardUi>;
  private cards: readonly CardKey[] = [];
  private page = 0;
  private onPick?: (index: number) => void;

  constructor(private readonly root: Browser) {
    this.rows = new Rows(root.Cards.Card, (row, place) => {
      this.faces.push(new CardFace(row));
      addButton(row, undefined, () => this.onPick?.(this.page * PAGE_SIZE + place));
    });
    addLayer({ root, kind: "menu", keys: { back: () => this.close() } });
    addTarget(root.Previous, {
      key: "previousPage",
      isRepeatable: true,
      press: () => this.turnTo(this.page - 1),
    });
    addTarget(root.Next, { key: "nextPage", isRepeatable: true, press: () => this.turnTo(this.page + 1) });
    addButton(root.Close, "back", () => this.close());
  }

  /** `onPick` hears the index of a clicked card. */
  open(title: string, cards: readonly CardKey[], onPick?: (index: number) => void): void {
    dismissNotice();
    this.cards = cards;
    this.onPick = onPick;
    this.root.show(true).Title.text(`${title} (${cards.length})`);
    this.root.Empty.text(cards.length === 0 ? tr(BROWSER_TEXT.empty) : "");
    setButton(this.root.Close, tr(BROWSER_TEXT.close));
    this.turnTo(0);
  }

  close(): void {
    this.root.show(false);
  }

  isOpen(): boolean {
    return this.root.isShown();
  }

  private turnTo(page: number): void {
    const { root, cards } = this;
    this.page = page;
    root.Cards.renew();
    setButton(root.Previous.show(page > 0), tr(BROWSER_TEXT.previous));
    setButton(root.Next.show((page + 1) * PAGE_SIZE < cards.length), tr(BROWSER_TEXT.next));
    const shown = cards.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    this.rows.draw(shown, (row, key, place) => {
      const x = centredOffset(place % COLUMNS, Math.min(COLUMNS, shown.length), SPACING.x);
      row.scale(SCALE).move(x, TOP_ROW_Y - Math.floor(place / COLUMNS) * SPACING.y);
      this.faces[place].draw(key);
    });
  }
}
