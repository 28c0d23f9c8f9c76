import { metaBoons, metaInOrder, metaPrice } from "../../arena/coins";
import { gainsOf } from "../../arena/hero/gains";
import { META_ICONS } from "../../content/arena/looks";
import { META_UPGRADES } from "../../content/arena/meta-upgrades";
import type { MetaId } from "../../content/arena/meta-upgrades";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ARENA_TEXT } from "../../content/text/arena";
import { META_SHOP_TEXT } from "../../content/text/meta-shop";
import { TITLE_TEXT } from "../../content/text/title";
import type { ProfileView } from "../../core/profile-view";
import { withThousands } from "../../core/text";
import { CHOICES } from "../input/bindings";
import { addLayer } from "../input/layers";
import { addButton } from "../input/targets";
import { centredOffset, Rows, setBar, setButton } from "../kit/controls";
import { subscribe } from "../link/inbox";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { playSound } from "../sound/sounds";
import { setBackdrop } from "../kit/backdrop";
import { ui } from "../kit/ui";
import type { Ui } from "../kit/ui";
import { request } from "../link/requests";
import { goTo, isInAmbush } from "../route";
import type { Screen } from "../screen";

type Offer = Ui["MetaShop"]["Offers"]["Offer"];

const COLUMNS = 3;
const CELL = { width: 560, height: 270 };

function drawOffer(tile: Offer, id: MetaId, { coins, meta }: ProfileView): void {
  const { name, text, topRank } = META_UPGRADES[id];
  const rank = Math.min(meta[id] ?? 0, topRank);
  const price = metaPrice(meta, id);
  const isAffordable = price !== undefined && price <= coins;
  tile.tint(price === undefined ? PALETTE.gold : isAffordable ? PALETTE.soul : PALETTE.line);
  tile.Face.tint(isAffordable ? PALETTE.raised : PALETTE.panel);
  tile.Icon.image(ART[META_ICONS[id] ?? "star"]);
  tile.Name.text(tr(name));
  // At the top rank, it tells what that rank added.
  const held = metaBoons({ ...meta, [id]: Math.min(rank, topRank - 1) });
  tile.Text.text(tr(text, gainsOf(META_UPGRADES[id], held)));
  setBar(tile.Ranks, rank / topRank);
  tile.Ranks.Value.text(tr(ARENA_TEXT.rank, { rank, top: topRank }));
  tile.Price.Icon.show(price !== undefined);
  tile.Price.Value.text(price === undefined ? tr(META_SHOP_TEXT.top) : withThousands(price)).textColor(
    price === undefined ? PALETTE.gold : isAffordable ? PALETTE.soul : PALETTE.muted,
  );
}

/** Sells the upgrades that outlast a Survival run. It shows only what the server has confirmed. */
export class MetaShopScreen implements Screen {
  private readonly root = ui("MetaShop");
  private readonly ids = metaInOrder();
  private readonly offers: Rows<Offer>;
  private profile?: ProfileView;

  constructor() {
    this.offers = new Rows(this.root.Offers.Offer, (tile, place) =>
      addButton(tile, CHOICES.at(place), () => this.choose(this.ids[place])),
    );
    addLayer({ root: this.root, kind: "menu" });
    addButton(this.root.Back, "back", () => goTo("title"));
    addButton(this.root.Play, "confirm", () => this.play());
    subscribe("profile", (profile) => {
      this.profile = profile;
      if (this.root.isShown()) this.draw();
    });
  }

  show(): void {
    setBackdrop(ART.act2);
    this.root.show(true);
    this.draw();
  }

  hide(): void {
    this.root.show(false);
  }

  private play(): void {
    if (isInAmbush()) showNotice(tr(TITLE_TEXT.otherRunFirst));
    else goTo("weapons");
  }

  private choose(id: MetaId): void {
    const { coins, meta } = this.profile!;
    const price = metaPrice(meta, id);
    if (price === undefined) return;
    if (price > coins) showNotice(tr(META_SHOP_TEXT.tooFewCoins, { missing: price - coins }));
    else request("buyMeta", { id, rank: (meta[id] ?? 0) + 1 }, (refusal) => refusal ?? playSound("coin"));
  }

  private draw(): void {
    const { root, profile, ids } = this;
    if (profile === undefined) return;
    const rows = Math.ceil(ids.length / COLUMNS);
    root.Heading.text(tr(META_SHOP_TEXT.heading));
    root.Blurb.text(tr(META_SHOP_TEXT.blurb));
    root.Purse.Coins.Value.text(withThousands(profile.coins));
    setButton(root.Back, tr(ARENA_TEXT.toTitle));
    setButton(root.Play, tr(META_SHOP_TEXT.play));
    root.Offers.scale(Math.min(1, 2 / rows));
    this.offers.draw(ids, (tile, id, place) => {
      const x = centredOffset(place % COLUMNS, COLUMNS, CELL.width);
      drawOffer(tile.move(x, -centredOffset(Math.floor(place / COLUMNS), rows, CELL.height)), id, profile);
    });
  }
}
