import type { CardKey } from "../../cards/types";
import { PALETTE } from "../../content/palette";
import { SHEET } from "../../content/run/layout";
import { clamp } from "../../core/numbers";
import { CardFace } from "../cards/card-face";
import { textHeight } from "../cards/text-fit";
import { centredOffset, Rows } from "../kit/controls";
import type { Ui } from "../kit/ui";
import { ACTION_PITCH, ActionButtons, Numbering } from "./actions";
import type { InfoPanel, PanelSet } from "./page";
import { drawHeadings, fit } from "./labels";

type PanelUi = Ui["Adventure"]["Shop"]["Detail"];

/** A card grows with the room that its glossary and buttons leave, up to the panel's width. */
const CARD = { height: 250, top: 22, scale: 1.36, mostGrowth: 220 };
/** From the top of the panel to its text. */
const BODY_TOP = { underName: 212, underKind: 250, underCard: 376 };
const BODY_FONT = { underName: 28, underCard: 23 };
const ICON = { y: 36, size: 120, mostGrowth: 110 };
const MARGIN = 18;
const SPACING = SHEET.width + 40;

function bodyTop({ card, kind }: InfoPanel): number {
  if (card !== undefined) return BODY_TOP.underCard;
  return kind === undefined ? BODY_TOP.underName : BODY_TOP.underKind;
}

function bodyRoom(panel: InfoPanel): number {
  return SHEET.height - bodyTop(panel) - panel.actions.length * ACTION_PITCH - MARGIN;
}

/** The room that a short text leaves goes to the picture. */
function iconGrowth(panel: InfoPanel): number {
  if (panel.card !== undefined) return ICON.mostGrowth;
  const needed = textHeight(panel.lines.join("\n"), BODY_FONT.underName, SHEET.textWidth);
  return clamp(bodyRoom(panel) - needed - MARGIN, 0, ICON.mostGrowth);
}

function cardGrowth(panel: InfoPanel): number {
  const words = panel.lines.join("\n");
  const needed = words === "" ? 0 : textHeight(words, BODY_FONT.underCard, SHEET.textWidth);
  return clamp(bodyRoom(panel) - needed, 0, CARD.mostGrowth);
}

/** Draws on a layout's `infoPanel`. */
export class PanelView {
  private readonly buttons: ActionButtons;
  private readonly face: CardFace;

  constructor(private readonly root: PanelUi) {
    this.buttons = new ActionButtons(root.Actions);
    this.face = new CardFace(root.Card);
  }

  draw(panel: InfoPanel, growth: number = iconGrowth(panel), numbering: Numbering = new Numbering()): void {
    const { root } = this;
    const { color, lines, card, actions, isDimmed } = panel;
    const shift = card === undefined ? growth : cardGrowth(panel);
    // A border's colour lies under the whole panel, and would show through a faded face.
    root.tint(isDimmed === true ? PALETTE.night : color).opacity(isDimmed === true ? 0.5 : 1);
    this.drawHead(panel, shift);
    this.face.widget.show(card !== undefined);
    if (card !== undefined) this.drawCard(card, shift);
    const body = root.Body.move(0, -bodyTop(panel) - shift).resize(SHEET.textWidth, bodyRoom(panel) - shift);
    fit(body, lines.join("\n"), card === undefined ? BODY_FONT.underName : BODY_FONT.underCard);
    this.buttons.drawStack(numbering.assign(actions), SHEET.textWidth);
  }

  private drawCard(card: CardKey, growth: number): void {
    const height = CARD.height * CARD.scale + growth;
    this.face.widget.scale(height / CARD.height).move(0, -CARD.top - height / 2);
    this.face.draw(card);
  }

  private drawHead({ icon, badge, name, color, kind, card }: InfoPanel, growth: number): void {
    const head = this.root.Head.show(card === undefined).move(0, -growth);
    const y = ICON.y + growth / 2;
    const scale = 1 + (0.8 * growth) / ICON.size;
    head.Glow.move(0, y).scale(scale).tint(color, 0.35);
    head.Icon.move(0, y).scale(scale).image(icon).showBadge(badge);
    fit(head.Name, name, 36).textColor(color);
    fit(head.Kind, kind ?? "", 25);
  }
}

/** Draws on a layout's `panelSet`. */
export class PanelSetView {
  private readonly views: PanelView[] = [];
  private readonly rows: Rows<PanelUi>;
  private readonly footer: ActionButtons;

  constructor(readonly root: Ui["Adventure"]["Dialog"]) {
    this.rows = new Rows(root.Sheets.Sheet, (row) => this.views.push(new PanelView(row)));
    this.footer = new ActionButtons(root.Footer);
  }

  draw({ heading, caption, panels, footer }: PanelSet): void {
    drawHeadings(this.root, heading ?? "", caption ?? "");
    const growth = panels.reduce((least, panel) => Math.min(least, iconGrowth(panel)), ICON.mostGrowth);
    const numbering = new Numbering();
    this.rows.draw(panels, (row, panel, index) => {
      row.move(centredOffset(index, panels.length, SPACING), 0);
      this.views[index].draw(panel, growth, numbering);
    });
    this.footer.drawRow(numbering.assign(footer ?? []));
  }
}
