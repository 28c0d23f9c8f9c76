import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { SHOPS } from "../../content/run/shops";
import { RECKONING_TEXT, SHOP_TEXT } from "../../content/text/adventure";
import { withThousands } from "../../core/text";
import type { RunView, ShopView } from "../../run/view";
import { tr } from "../kit/preferences";
import { backAction, commandAction, refusalText } from "./actions";
import { describeCard } from "./describe";
import type { Action, PageHost } from "./page";
import { undoActions } from "./undo-sale";
import { refitPanel } from "./refit";

/** A button that says what it does, and asks, before it does it. */
function explained(host: PageHost, action: Action, icon: Art, about: string): Action {
  const { label, refusal } = action;
  const panel = {
    icon,
    name: label,
    color: PALETTE.gold,
    lines: [about],
    actions: [action, backAction(host)],
  };
  return { label, refusal, run: () => host.ask({ panels: [panel] }) };
}

function removal(host: PageHost, shop: ShopView, deck: readonly CardKey[]): Action {
  const label = tr(SHOP_TEXT.removal, { price: withThousands(shop.removalPrice) });
  const confirm = (card: CardKey): void => {
    const remove: Action = { ...commandAction(host, label, { kind: "removeCard", card }), tone: "danger" };
    const panel = { ...describeCard(card), lines: [], actions: [remove, backAction(host)] };
    host.ask({ heading: tr(SHOP_TEXT.removeTitle), panels: [panel] });
  };
  const refusal = refusalText(shop.removalRefusal);
  return { label, refusal, run: () => host.browse(tr(SHOP_TEXT.pickRemoval), deck, confirm) };
}

/** All that a shop does besides selling its wares. */
export function shopServices(host: PageHost, shop: ShopView, { deck, refit }: RunView): Action[] {
  const { smith, removesCards } = SHOPS[shop.kind];
  const actions: Action[] = [];
  if (smith) {
    const refusal = shop.canAutoBuy ? undefined : "nothingToBuy";
    const autoBuy = commandAction(host, tr(SHOP_TEXT.autoBuy), { kind: "autoBuy" }, refusal);
    actions.push(explained(host, autoBuy, ART.armor, tr(SHOP_TEXT.autoBuyAbout)));
  }
  actions.push({ label: tr(SHOP_TEXT.sellGear), run: () => host.toggle("gear") });
  actions.push(...undoActions(host, shop.sales));
  if (removesCards) actions.push(removal(host, shop, deck));
  if (shop.reckoning !== undefined) {
    const gold = withThousands(shop.reckoning);
    const fight = commandAction(host, tr(RECKONING_TEXT.button, { gold }), { kind: "recover" });
    actions.push({
      ...explained(host, fight, ART.sword, tr(RECKONING_TEXT.about, { gold })),
      tone: "primary",
    });
  } else if (refit !== undefined) {
    const panel = refitPanel(host, refit);
    actions.push({ label: panel.name, run: () => host.ask({ panels: [panel], footer: [backAction(host)] }) });
  } else if (shop.canRecover) {
    const recover = commandAction(host, tr(SHOP_TEXT.recover), { kind: "recover" });
    actions.push(explained(host, recover, ART.sword, tr(SHOP_TEXT.recoverAbout)));
  }
  return [...actions, commandAction(host, tr(SHOP_TEXT.leave), { kind: "leave" })];
}
