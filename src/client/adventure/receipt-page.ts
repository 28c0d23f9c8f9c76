import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { GEAR, SLOTS } from "../../content/run/gear";
import type { Slot } from "../../content/run/gear";
import { SLOT_ICONS } from "../../content/run/looks";
import { RECEIPT_TEXT, RECKONING_TEXT } from "../../content/text/adventure";
import { withThousands } from "../../core/text";
import type { Text } from "../../core/text";
import { gearOf } from "../../run/gear";
import type { GearId } from "../../run/gear";
import type { Receipt } from "../../run/state";
import type { RunView, ShopView } from "../../run/view";
import { colored } from "../kit/colors";
import { centredOffset, Rows } from "../kit/controls";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { ActionButtons, commandAction, onward } from "./actions";
import { describeGear } from "./describe";
import type { PageHost, Page } from "./page";
import { drawHeadings, fit } from "./labels";
import { shopName } from "./shop-page";

type Line = Ui["Adventure"]["Receipt"]["Panel"]["Lines"]["Line"];

const LINE_HEIGHT = 72;

function sourceOf(gear: GearId | undefined, { purchased, fromBag }: Receipt): string {
  if (gear === undefined) return colored(tr(RECEIPT_TEXT.unfilled), PALETTE.muted);
  if (purchased.includes(gear)) return colored(withThousands(gearOf(gear).price), PALETTE.gold);
  return tr(fromBag.includes(gear) ? RECEIPT_TEXT.fromBag : RECEIPT_TEXT.kept);
}

function drawPiece(line: Line, slot: Slot, gear: GearId | undefined): void {
  const piece = gear === undefined ? undefined : describeGear(gear);
  const words =
    piece === undefined ? tr(GEAR[slot].name) : `${piece.name}  ${colored(piece.kind ?? "", PALETTE.muted)}`;
  line.Icon.image(ART[SLOT_ICONS[slot]]).tint(PALETTE.white, piece === undefined ? 0.25 : 1);
  fit(line.Name, words, 28).textColor(piece?.color ?? PALETTE.muted);
}

/** What a revival or an auto-buy put in each slot, and what it cost. */
export class ReceiptPage implements Page {
  private readonly lines: Rows<Line>;
  private readonly footer: ActionButtons;

  constructor(
    private readonly root: Ui["Adventure"]["Receipt"],
    private readonly host: PageHost,
  ) {
    this.lines = new Rows(root.Panel.Lines.Line);
    this.footer = new ActionButtons(root.Footer);
  }

  draw(view: RunView): void {
    const receipt = view.receipt as Receipt;
    const place = shopName(view.shop as ShopView, view.act);
    if (receipt.revived)
      drawHeadings(this.root, tr(RECEIPT_TEXT.revived, { place }), tr(RECEIPT_TEXT.restored));
    else if (receipt.refunded !== undefined)
      drawHeadings(
        this.root,
        tr(RECKONING_TEXT.refit),
        tr(RECKONING_TEXT.refunded, { gold: withThousands(receipt.refunded) }),
      );
    else drawHeadings(this.root, tr(RECEIPT_TEXT.bought), place);
    this.lines.draw(SLOTS, (line, slot, index) => {
      drawPiece(line.move(0, -centredOffset(index, SLOTS.length, LINE_HEIGHT)), slot, view.worn[slot]);
      line.Value.text(sourceOf(view.worn[slot], receipt));
    });
    this.drawSum("Total", RECEIPT_TEXT.total, receipt.totalCost);
    this.drawSum("Remaining", RECEIPT_TEXT.remaining, receipt.remainingGold);
    this.footer.drawRow([onward(commandAction(this.host, tr(RECEIPT_TEXT.toShop), { kind: "leave" }))]);
  }

  private drawSum(name: "Total" | "Remaining", caption: Text, gold: number): void {
    const sum = this.root.Panel[name];
    sum.Name.text(tr(caption));
    sum.Value.text(withThousands(gold));
  }
}
