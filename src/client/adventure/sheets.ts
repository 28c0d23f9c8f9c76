import { PALETTE } from "../../content/palette";
import { SHEET } from "../../content/run/layout";
import { clamp } from "../../core/numbers";
import { CardFace } from "../cards/card-face";
import { textHeight } from "../cards/text-fit";
import { centredOffset, Rows } from "../kit/controls";
import type { Widget } from "../kit/widget";
import { ACTION_PITCH, ActionButtons } from "./actions";
import type { Sheet, Spread } from "./desk";
import { drawHeadings, fit } from "./labels";

const CARD_SCALE = 1.36;
/** From the top of the sheet to its text. */
const BODY_TOP = { underName: 212, underKind: 250, underCard: 376 };
const BODY_FONT = { underName: 28, underCard: 25 };
const ICON = { y: 36, size: 120, mostGrowth: 110 };
const MARGIN = 18;
const SPACING = SHEET.width + 40;

function bodyTop({ card, kind }: Sheet): number {
  if (card !== undefined) return BODY_TOP.underCard;
  return kind === undefined ? BODY_TOP.underName : BODY_TOP.underKind;
}

function bodyRoom(sheet: Sheet): number {
  return SHEET.height - bodyTop(sheet) - sheet.actions.length * ACTION_PITCH - MARGIN;
}

/** The room that a short text leaves goes to the picture. */
function iconGrowth(sheet: Sheet): number {
  if (sheet.card !== undefined) return ICON.mostGrowth;
  const needed = textHeight(sheet.lines.join("\n"), BODY_FONT.underName, SHEET.textWidth);
  return clamp(bodyRoom(sheet) - needed - MARGIN, 0, ICON.mostGrowth);
}

/** Draws on a layout's `sheet`. */
export class SheetView {
  private readonly buttons: ActionButtons;
  private readonly face: CardFace;

  constructor(private readonly root: Widget) {
    this.buttons = new ActionButtons(root.child("Actions"));
    this.face = new CardFace(root.child("Card").scale(CARD_SCALE));
  }

  draw(sheet: Sheet, growth: number = iconGrowth(sheet)): void {
    const { root } = this;
    const { color, lines, card, actions, isDimmed } = sheet;
    const shift = card === undefined ? growth : 0;
    // A border's colour lies under the whole panel, and would show through a faded face.
    root.tint(isDimmed === true ? PALETTE.night : color).opacity(isDimmed === true ? 0.5 : 1);
    this.drawHead(sheet, shift);
    this.face.widget.show(card !== undefined);
    if (card !== undefined) this.face.draw(card);
    const body = root
      .child("Body")
      .move(0, -bodyTop(sheet) - shift)
      .resize(SHEET.textWidth, bodyRoom(sheet) - shift);
    fit(body, lines.join("\n"), card === undefined ? BODY_FONT.underName : BODY_FONT.underCard);
    this.buttons.drawStack(actions, SHEET.textWidth);
  }

  private drawHead({ icon, name, color, kind, card }: Sheet, growth: number): void {
    const head = this.root
      .child("Head")
      .show(card === undefined)
      .move(0, -growth);
    const y = ICON.y + growth / 2;
    const scale = 1 + (0.8 * growth) / ICON.size;
    head.child("Glow").move(0, y).scale(scale).tint(color, 0.35);
    head.child("Icon").move(0, y).scale(scale).image(icon);
    fit(head.child("Name"), name, 36).textColor(color);
    fit(head.child("Kind"), kind ?? "", 25);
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
    const growth = sheets.reduce((least, sheet) => Math.min(least, iconGrowth(sheet)), ICON.mostGrowth);
    this.rows.draw(sheets, (row, sheet, index) => {
      row.move(centredOffset(index, sheets.length, SPACING), 0);
      this.views[index].draw(sheet, growth);
    });
    this.footer.drawRow(footer ?? []);
  }
}
