// Buying back rare gear that was sold on this visit to the shop.
import { UNDO_TEXT } from "../../content/text/adventure";
import { withThousands } from "../../core/text";
import type { ShopView } from "../../run/view";
import { tr } from "../kit/preferences";
import { backAction, commandAction, plain } from "./actions";
import { describeGear } from "./describe";
import type { Action, PageHost, PanelSet } from "./page";

type Sales = ShopView["sales"];

const SALES_A_PAGE = 3;

function undoAction(host: PageHost, { gear, price, refusal }: Sales[number]): Action {
  const label = tr(UNDO_TEXT.undo, { price: withThousands(price) });
  return commandAction(host, label, { kind: "undoSale", gear }, refusal);
}

function salesDialog(host: PageHost, sales: Sales): PanelSet {
  const earlier = sales.slice(0, -SALES_A_PAGE);
  const footer = [backAction(host)];
  if (earlier.length > 0)
    footer.push({
      label: tr(UNDO_TEXT.earlier),
      key: "nextPage",
      run: () => host.ask(salesDialog(host, earlier)),
    });
  const panels = sales
    .slice(-SALES_A_PAGE)
    .reverse()
    .map((sale) => ({ ...describeGear(sale.gear), actions: [undoAction(host, sale)] }));
  return { heading: tr(UNDO_TEXT.heading), caption: tr(UNDO_TEXT.caption), panels, footer };
}

/** No button with nothing to undo. A single sale is undone at once; of several, the player picks one. */
export function undoActions(host: PageHost, sales: Sales): Action[] {
  if (sales.length <= 1) return sales.map((sale) => ({ ...plain(undoAction(host, sale)), key: "undo" }));
  return [
    {
      label: tr(UNDO_TEXT.pick, { count: sales.length }),
      key: "undo",
      run: () => host.ask(salesDialog(host, sales)),
    },
  ];
}
