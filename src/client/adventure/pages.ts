import type { CardKey } from "../../combat/types";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { ACT_BACKDROPS } from "../../content/run/looks";
import type { Phase } from "../../run/state";
import type { MapView, RunView } from "../../run/view";
import { CardBrowser } from "../cards/card-browser";
import { easeOut } from "../kit/motion";
import { dismissNotice } from "../kit/notices";
import { playSound } from "../kit/preferences";
import { setBackdrop } from "../kit/stage";
import type { Widget } from "../kit/widget";
import { ChoicePage } from "./choice-page";
import { DeathPage } from "./death-page";
import type { Aside, Desk, Page, Spread } from "./desk";
import { GearPage } from "./gear-page";
import { MapPage } from "./map-page";
import { ReceiptPage } from "./receipt-page";
import { ResultPage } from "./result-page";
import { SpreadView } from "./sheets";
import { ShopPage } from "./shop-page";
import { soundOfChange } from "./sounds";
import { TopBar } from "./top-bar";

type PageName = "Choice" | "Map" | "Shop" | "Gear" | "Death" | "Receipt" | "Result";

/** A battle has its own screen; the map stays up until that has arrived. */
const PAGE_OF: Record<Phase | Aside, PageName> = {
  weapon: "Choice",
  reward: "Choice",
  rest: "Choice",
  quest: "Choice",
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

function buildPages(root: Widget, desk: Desk): Record<PageName, Page> {
  return {
    Choice: new ChoicePage(root.child("Choice"), desk),
    Map: new MapPage(root.child("Map"), desk),
    Shop: new ShopPage(root.child("Shop"), desk),
    Gear: new GearPage(root.child("Gear"), desk),
    Death: new DeathPage(root.child("Death"), desk),
    Receipt: new ReceiptPage(root.child("Receipt"), desk),
    Result: new ResultPage(root.child("Result"), desk),
  };
}

/** Shows the page of the run's phase, or one looked at beside it, under the top bar and any dialog. */
export class Pages {
  private readonly pages: Record<PageName, Page>;
  private readonly topBar: TopBar;
  private readonly dialog: SpreadView;
  private readonly browser: CardBrowser;
  private view?: RunView;
  private aside?: Aside;
  private open?: PageName;
  private secondsOpen = 0;

  constructor(
    private readonly root: Widget,
    desk: Desk,
  ) {
    this.pages = buildPages(root, desk);
    this.topBar = new TopBar(root.child("TopBar"), desk);
    this.dialog = new SpreadView(root.child("Dialog").tint(PALETTE.night, COVER_ALPHA));
    this.browser = new CardBrowser(root.child("Browser").tint(PALETTE.night, COVER_ALPHA));
  }

  draw(view: RunView, map: MapView | undefined): void {
    const last = this.view;
    const sound = last === undefined ? undefined : soundOfChange(last, view);
    if (sound !== undefined) playSound(sound);
    // On the map a new floor is only a step of the hero; anywhere else it is another place.
    if (view.phase !== last?.phase || (view.floor !== last.floor && view.phase !== "map"))
      this.enterPhase(view);
    this.view = view;
    const name = PAGE_OF[this.aside ?? view.phase];
    if (name !== this.open) this.turnTo(name);
    setBackdrop(ART[ACT_BACKDROPS[view.act - 1] ?? "act1"]);
    this.root
      .child("Shade")
      .tint(name === "Death" ? "#1c0409" : PALETTE.night, name === "Choice" ? 0.45 : 0.8);
    this.root.child("TopBar").show(name !== "Result");
    this.topBar.draw(view, this.aside);
    this.pages[name].draw(view, map);
    this.update(0);
  }

  update(delta: number): void {
    if (this.open === undefined) return;
    this.secondsOpen += delta;
    const progress = easeOut(Math.min(1, this.secondsOpen / FADE_SECONDS));
    this.root
      .child(this.open)
      .opacity(progress)
      .move(0, (progress - 1) * RISE);
    this.pages[this.open].animate?.(this.secondsOpen, delta);
    this.topBar.animate(delta);
  }

  /** Plays the page's entrance again. */
  reopen(): void {
    this.secondsOpen = 0;
  }

  toggle(aside: Aside): void {
    this.aside = aside === this.aside || aside === this.view?.phase ? undefined : aside;
    if (this.aside !== undefined) this.pages[PAGE_OF[aside]].reset?.();
  }

  ask(dialog: Spread): void {
    dismissNotice();
    this.dialog.root.show(true);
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

  closeAside(): void {
    this.aside = undefined;
  }

  /** Closes the topmost thing that lies over the phase's own page. False if there is none. */
  stepBack(): boolean {
    if (this.dialog.root.isShown()) this.dismiss();
    else if (this.browser.isOpen()) this.browser.close();
    else if (this.aside !== undefined) this.closeAside();
    else return false;
    return true;
  }

  private enterPhase({ phase }: RunView): void {
    this.closeDialogs();
    this.closeAside();
    this.reopen();
    this.pages[PAGE_OF[phase]].reset?.();
  }

  private turnTo(name: PageName): void {
    if (this.open !== undefined) this.root.child(this.open).show(false);
    this.root.child(name).show(true);
    this.open = name;
    this.reopen();
    dismissNotice();
  }
}
