import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ACT_BACKDROPS } from "../../content/run/looks";
import type { Phase } from "../../run/state";
import type { MapView, RunView } from "../../run/view";
import { CardBrowser } from "../cards/card-browser";
import { GoodsStrip } from "../goods/goods-strip";
import { addLayer } from "../input/layers";
import { easeOut } from "../kit/motion";
import { dismissNotice } from "../kit/notices";
import { playSound } from "../sound/sounds";
import { setBackdrop } from "../kit/backdrop";
import type { Ui } from "../kit/ui";
import { ChoicePage } from "./choice-page";
import { DeathPage } from "./death-page";
import { EventPage } from "./event-page";
import type { SidePage, PageHost, Page, PanelSet } from "./page";
import { GearPage } from "./gear-page";
import { MapPage } from "./map-page";
import { ReceiptPage } from "./receipt-page";
import { ResultPage } from "./result-page";
import { PanelSetView } from "./panels";
import { ShopPage } from "./shop-page";
import { soundOfChange } from "./sounds";
import { TopBar } from "./top-bar";

type PageName = "Choice" | "Event" | "Map" | "Shop" | "Gear" | "Death" | "Receipt" | "Result";

/** A battle has its own screen; the map stays up until that has arrived. */
const PAGE_OF: Record<Phase | SidePage, PageName> = {
  weapon: "Choice",
  reward: "Choice",
  rest: "Choice",
  quest: "Choice",
  event: "Event",
  map: "Map",
  fight: "Map",
  ambush: "Map",
  shop: "Shop",
  gear: "Gear",
  dead: "Death",
  receipt: "Receipt",
  over: "Result",
};

const FADE_SECONDS = 0.25;
const RISE = 24;
/** Pages are full of words, which must not show through a dialog's own. */
const COVER_ALPHA = 0.94;

function buildPages(root: Ui["Adventure"], host: PageHost): Record<PageName, Page> {
  return {
    Choice: new ChoicePage(root.Choice, host),
    Event: new EventPage(root.Event, host),
    Map: new MapPage(root.Map, host),
    Shop: new ShopPage(root.Shop, host),
    Gear: new GearPage(root.Gear, host),
    Death: new DeathPage(root.Death, host),
    Receipt: new ReceiptPage(root.Receipt, host),
    Result: new ResultPage(root.Result, host),
  };
}

/** Shows the page of the run's phase, or one looked at beside it, under the top bar and any dialog. */
export class Pages {
  private readonly pages: Record<PageName, Page>;
  private readonly topBar: TopBar;
  private readonly goods: GoodsStrip;
  private readonly dialog: PanelSetView;
  private readonly browser: CardBrowser;
  private view?: RunView;
  private sidePage?: SidePage;
  private open?: PageName;
  private secondsOpen = 0;

  constructor(
    private readonly root: Ui["Adventure"],
    host: PageHost,
  ) {
    this.pages = buildPages(root, host);
    this.topBar = new TopBar(root.TopBar, host);
    this.goods = new GoodsStrip(root.Goods, { length: 10, beyond: "shrinks" }, "run");
    this.browser = new CardBrowser(root.Browser.tint(PALETTE.night, COVER_ALPHA));
    this.dialog = new PanelSetView(root.Dialog.tint(PALETTE.night, COVER_ALPHA));
    addLayer({ root: root.Dialog, kind: "menu", keys: { back: () => this.dismiss() } });
  }

  draw(view: RunView, map: MapView | undefined): void {
    const last = this.view;
    if (last !== undefined) playSound(soundOfChange(last, view));
    // On the map a new floor is only a step of the hero; anywhere else it is another place.
    if (view.phase !== last?.phase || (view.floor !== last.floor && view.phase !== "map"))
      this.enterPhase(view);
    this.view = view;
    const name = PAGE_OF[this.sidePage ?? view.phase];
    if (name !== this.open) this.turnTo(name);
    setBackdrop(ART[ACT_BACKDROPS[view.act - 1] ?? "act1"]);
    this.root.Shade.tint(
      name === "Death" ? "#1c0409" : PALETTE.night,
      name === "Choice" || name === "Event" ? 0.45 : 0.8,
    );
    this.root.TopBar.show(name !== "Result");
    this.topBar.draw(view, this.sidePage);
    // These two fill the screen to its edges.
    this.root.Goods.show(name !== "Shop" && name !== "Gear");
    this.goods.draw(view.bag.passives);
    for (const id of view.bag.passives) if (last?.bag.passives.includes(id) === false) this.goods.flash(id);
    this.pages[name].draw(view, map);
    this.update(0);
  }

  update(delta: number): void {
    if (this.open === undefined) return;
    this.secondsOpen += delta;
    const progress = easeOut(Math.min(1, this.secondsOpen / FADE_SECONDS));
    this.root[this.open].opacity(progress).move(0, (progress - 1) * RISE);
    this.pages[this.open].animate?.(this.secondsOpen, delta);
    this.topBar.animate(delta);
    this.goods.update(delta);
  }

  /** Plays the page's entrance again. */
  reopen(): void {
    if (this.open !== undefined) this.root[this.open].renew();
    this.secondsOpen = 0;
  }

  toggle(sidePage: SidePage): void {
    this.sidePage = sidePage === this.sidePage || sidePage === this.view?.phase ? undefined : sidePage;
    if (this.sidePage !== undefined) this.pages[PAGE_OF[sidePage]].reset?.();
  }

  ask(dialog: PanelSet): void {
    dismissNotice();
    this.dialog.root.show(true).renew();
    this.dialog.draw(dialog);
  }

  dismiss(): void {
    this.dialog.root.show(false);
  }

  browse(title: string, cards: readonly CardKey[], onPick: (card: CardKey) => void): void {
    const sorted = [...cards].sort();
    dismissNotice();
    this.browser.open(title, sorted, (index) => onPick(sorted[index]));
  }

  closeDialogs(): void {
    this.dismiss();
    this.browser.close();
  }

  /** False if none was open. */
  closeSidePage(): boolean {
    const wasOpen = this.sidePage !== undefined;
    this.sidePage = undefined;
    return wasOpen;
  }

  private enterPhase({ phase }: RunView): void {
    this.closeDialogs();
    this.closeSidePage();
    this.reopen();
    this.pages[PAGE_OF[phase]].reset?.();
  }

  private turnTo(name: PageName): void {
    if (this.open !== undefined) this.root[this.open].show(false);
    this.root[name].show(true);
    this.open = name;
    this.goods.tell(undefined);
    this.reopen();
    dismissNotice();
  }
}
