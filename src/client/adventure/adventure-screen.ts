import type { Command, Refusal } from "../../run/commands";
import type { Phase, RunMode } from "../../run/state";
import type { MapView, RunView } from "../../run/view";
import { isBattleAside, setBattleAside } from "../kit/battle-aside";
import type { Screen } from "../kit/director";
import { subscribe } from "../kit/inbox";
import { showNotice } from "../kit/notices";
import { findWidget } from "../kit/widget";
import { setMenuAction } from "../title/menu";
import { refusalText } from "./actions";
import type { Courier } from "./courier";
import type { Desk } from "./desk";
import { menuDialog } from "./menu";
import { Pages } from "./pages";

/** Longer than the gap in a double click, so that its second half never lands on what the first one opened. */
const SETTLE_SECONDS = 0.35;
/** A slow answer changes the page under a player who has begun to click again. */
const AFTER_ANSWER_SECONDS = 0.15;

/** A player who joins with a run in one of these meets the title first. */
const CALM_PHASES: readonly Phase[] = ["map", "shop", "reward", "rest", "quest", "receipt"];

/** Everything of an Adventure but its battles. It shows only what the server has confirmed. */
export class AdventureScreen implements Screen {
  private readonly root = findWidget("/ui/GravehandAdventure");
  private readonly desk: Desk = this.makeDesk();
  /** Built on the first visit. */
  private pages?: Pages;
  private view?: RunView;
  private map?: MapView;
  private isAtTitle: boolean;
  private isShown = false;
  private settlesIn = 0;

  constructor(
    private readonly courier: Courier,
    isTestStart: boolean,
  ) {
    this.isAtTitle = !isTestStart;
    setMenuAction("adventure", () => this.enter("adventure"));
    setMenuAction("hardcore", () => this.enter("hardcore"));
    subscribe<RunView>("run", (view) => this.receive(view));
    subscribe<MapView>("runMap", (map) => {
      this.map = map;
      this.draw();
    });
    subscribe<Refusal>("runRefusal", (refusal) => {
      courier.hear("refused");
      showNotice(refusalText(refusal) ?? "");
    });
  }

  isWanted(): boolean {
    return this.view !== undefined && !this.isAtTitle && !isBattleAside();
  }

  show(): void {
    this.pages ??= new Pages(this.root, this.desk);
    this.isShown = true;
    this.root.show(true);
    this.pages.reopen();
    this.redraw();
  }

  hide(): void {
    this.isShown = false;
    this.pages?.closeDialogs();
    this.pages?.closeAside();
    this.root.show(false);
  }

  update(delta: number): void {
    this.settlesIn -= delta;
    if (this.courier.isWaiting()) this.settlesIn = Math.max(this.settlesIn, AFTER_ANSWER_SECONDS);
    this.root.child("Shield").show(this.settlesIn > 0);
    this.pages?.update(delta);
  }

  onKeyDown(key: KeyboardKey): void {
    const { pages, view } = this;
    if (key !== KeyboardKey.Escape || pages === undefined || view === undefined) return;
    if (pages.stepBack()) this.draw();
    else if (view.phase !== "over") pages.ask(menuDialog(this.desk, view.mode));
  }

  private makeDesk(): Desk {
    return {
      send: (command, followUp) => this.send(command, followUp),
      ask: (dialog) => this.settled().ask(dialog),
      dismiss: () => this.settled().dismiss(),
      browse: (title, cards, onPick) => this.settled().browse(title, cards, onPick),
      toggle: (aside) => {
        this.pages?.toggle(aside);
        this.redraw();
      },
      turnPage: () => {
        this.pages?.reopen();
        this.redraw();
      },
      restart: (mode) => {
        this.settled();
        this.courier.start(mode);
      },
      toTitle: () => {
        this.isAtTitle = true;
        if (this.view?.phase === "over") this.courier.close();
      },
    };
  }

  /** Takes no clicks for a moment, since what is under the pointer is about to change. */
  private settled(): Pages {
    this.settlesIn = SETTLE_SECONDS;
    this.root.child("Shield").show(true);
    return this.pages as Pages;
  }

  private redraw(): void {
    this.settled();
    this.draw();
  }

  private send(command: Command, followUp: Command | undefined): void {
    this.settled().closeDialogs();
    this.courier.send(command, followUp);
  }

  private enter(mode: RunMode): void {
    setBattleAside(false);
    if (this.view === undefined || this.view.phase === "over") this.courier.start(mode);
    else this.isAtTitle = false;
  }

  private receive(view: RunView | undefined): void {
    const isResumed = this.view === undefined && !this.courier.isWaiting();
    if (view !== undefined && !(isResumed && CALM_PHASES.includes(view.phase))) this.isAtTitle = false;
    this.view = view;
    this.courier.hear("accepted");
    this.draw();
  }

  private draw(): void {
    if (this.isShown && this.view !== undefined) this.pages?.draw(this.view, this.map);
  }
}
