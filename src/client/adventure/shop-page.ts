import { PALETTE } from "../../content/palette";
import { ACTS } from "../../content/run/acts";
import { GEAR } from "../../content/run/gear";
import { ADVENTURE_HINTS, SHOP_TEXT, THING_TEXT } from "../../content/text/adventure";
import { PLACE_NAMES, RUN_REFUSALS } from "../../content/text/run";
import { withThousands } from "../../core/text";
import { gearOf } from "../../run/gear";
import type { Prize, Worn } from "../../run/state";
import type { OfferView, RunView, ShopView } from "../../run/view";
import { addButton } from "../input/targets";
import { centredOffset, Rows } from "../kit/controls";
import { showHint } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { ActionButtons, commandAction, Numbering, wearOrKeep } from "./actions";
import { describeOffer, rivalGear } from "./describe";
import type { Action, PageHost, Page } from "./page";
import { drawHeadings, fit } from "./labels";
import { PanelView } from "./panels";
import { shopServices } from "./shop-services";
import { drawTile } from "./tiles";

/** The services keep their keys whichever ware is picked. */
const MOST_BUY_ACTIONS = 2;
const GRID = { columns: 6, rows: 3, width: 222, height: 231 };

export function shopName({ kind, place }: ShopView, act: number): string {
  if (kind === "pedlar") return tr(SHOP_TEXT.pedlar);
  if (place !== undefined && place !== "town") return tr(PLACE_NAMES[place]);
  return `${tr(PLACE_NAMES.town)} · ${tr(ACTS[act - 1].town)}`;
}

function shelfMark(prize: Prize): string {
  if (prize.kind === "card") return tr(THING_TEXT.card);
  if (prize.kind !== "gear") return tr(prize.kind === "potion" ? THING_TEXT.potion : THING_TEXT.ward);
  const { slot, level } = gearOf(prize.id);
  return `${tr(GEAR[slot].name)} Lv.${level}`;
}

/** The town, the pedlar and the stall at a revival place. A ware is picked first and bought with a second button. */
export class ShopPage implements Page {
  private readonly tiles: Rows<Ui["Adventure"]["Shop"]["Offers"]["Offer"]>;
  private readonly detail: PanelView;
  private readonly footer: ActionButtons;
  private picked = 0;
  private view?: RunView;

  constructor(
    private readonly root: Ui["Adventure"]["Shop"],
    private readonly host: PageHost,
  ) {
    this.tiles = new Rows(root.Offers.Offer, (tile, index) =>
      addButton(tile, undefined, () => this.pick(index)),
    );
    this.detail = new PanelView(root.Detail);
    this.footer = new ActionButtons(root.Footer);
  }

  reset(): void {
    this.picked = 0;
  }

  draw(view: RunView): void {
    const shop = view.shop as ShopView;
    this.view = view;
    drawHeadings(this.root, shopName(shop, view.act), tr(SHOP_TEXT.caption));
    this.drawOffers(shop.offers, view);
    const offer = shop.offers[this.picked];
    this.detail.draw({ ...describeOffer(offer, view), actions: this.buyActions(offer, view.worn) });
    this.footer.drawRow(new Numbering(MOST_BUY_ACTIONS).assign(shopServices(this.host, shop, view)));
    if (shop.reckoning !== undefined) showHint(ADVENTURE_HINTS.afterRevival);
    else if (shop.canAutoBuy) showHint(ADVENTURE_HINTS.town);
  }

  private pick(index: number): void {
    this.picked = index;
    this.draw(this.view as RunView);
  }

  private drawOffers(offers: readonly OfferView[], view: RunView): void {
    const columns = Math.max(GRID.columns - 1, Math.ceil(offers.length / GRID.rows));
    this.root.Offers.scale(Math.min(1, GRID.columns / columns));
    this.tiles.draw(offers, (tile, offer, index) => {
      const thing = describeOffer(offer, view);
      const isSold = offer.refusal === "soldOut";
      const x = centredOffset(index % columns, columns, GRID.width);
      tile
        .move(x, -centredOffset(Math.floor(index / columns), GRID.rows, GRID.height))
        .opacity(isSold ? 0.4 : 1);
      drawTile(
        tile,
        isSold ? { ...thing, color: PALETTE.line } : thing,
        index === this.picked,
        isSold ? undefined : offer.comparison,
      );
      fit(tile.Name, thing.name, 24);
      tile.Kind.text(shelfMark(offer.prize));
      const price = isSold ? tr(RUN_REFUSALS.soldOut) : withThousands(offer.price ?? 0);
      fit(tile.Price.Value, price, 27).textColor(offer.refusal === "noGold" ? PALETTE.blood : PALETTE.gold);
    });
  }

  private buyActions(offer: OfferView, worn: Worn): Action[] {
    const { host, picked: index } = this;
    const { refusal } = offer;
    const values = { price: withThousands(offer.price ?? 0) };
    if (refusal === "soldOut")
      return [commandAction(host, tr(RUN_REFUSALS.soldOut), { kind: "buy", index }, refusal)];
    const wear = commandAction(
      host,
      tr(SHOP_TEXT.buyAndWear, values),
      { kind: "buy", index, wear: true },
      refusal,
    );
    if (rivalGear(offer, worn) !== undefined)
      return wearOrKeep(
        offer,
        wear,
        commandAction(host, tr(SHOP_TEXT.buyForBag, values), { kind: "buy", index }, refusal),
      );
    if (offer.prize.kind === "gear") return [wear];
    return [commandAction(host, tr(SHOP_TEXT.buy, values), { kind: "buy", index }, refusal)];
  }
}
