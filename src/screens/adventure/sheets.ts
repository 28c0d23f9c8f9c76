import { SHEET } from "../../content/run/layout";
import { CardFace } from "../cards/card-face";
import { centredOffset, Rows } from "../kit/controls";
import type { Widget } from "../kit/widget";
import { ACTION_PITCH, ActionButtons } from "./actions";
import type { Sheet, Spread } from "./desk";
import { drawHeadings, fit } from "./labels";

const CARD_SCALE = 1.36;
/** From the top of the sheet to its text. */
const BODY_TOP = { underIcon: 250, underCard: 376 };
const MARGIN = 18;
const SPACING = SHEET.width + 40;

/** Draws on a layout's `sheet`. */
export class SheetView {
  private readonly buttons: ActionButtons;
  private readonly face: CardFace;

  constructor(private readonly root: Widget) {
    this.buttons = new ActionButtons(root.child("Actions"));
    this.face = new CardFace(root.child("Card").scale(CARD_SCALE));
  }

  draw({ icon, name, color, kind, lines, card, actions, isDimmed }: Sheet): void {
    const { root } = this;
    const head = root.child("Head").show(card === undefined);
    root.tint(color).opacity(isDimmed === true ? 0.4 : 1);
    head.child("Glow").tint(color, 0.35);
    head.child("Icon").image(icon);
    fit(head.child("Name"), name, 36).textColor(color);
    fit(head.child("Kind"), kind ?? "", 25);
    this.face.widget.show(card !== undefined);
    if (card !== undefined) this.face.draw(card);
    const top = card === undefined ? BODY_TOP.underIcon : BODY_TOP.underCard;
    const room = SHEET.height - top - actions.length * ACTION_PITCH - MARGIN;
    const body = root.child("Body").move(0, -top).resize(SHEET.textWidth, room);
    fit(body, lines.join("\n"), card === undefined ? 28 : 25);
    this.buttons.drawStack(actions, SHEET.textWidth);
  }
}

/** Draws on a layout's `spread`. */
export class SpreadView {
  private readonly views: SheetView[] = [];
  private readonly rows: Rows;
  private readonly footer: ActionButtons;

  constructor(readonly root: Widget) {
    this.rows = new Rows(root.child("Sheets/Sheet"), (row) => this.views.push(new SheetView(row)));
    this.footer = new ActionButtons(root.child("Footer"));
  }

  draw({ heading, caption, sheets, footer }: Spread): void {
    drawHeadings(this.root, heading ?? "", caption ?? "");
    this.rows.draw(sheets, (row, sheet, index) => {
      row.move(centredOffset(index, sheets.length, SPACING), 0);
      this.views[index].draw(sheet);
    });
    this.footer.drawRow(footer ?? []);
  }
}
