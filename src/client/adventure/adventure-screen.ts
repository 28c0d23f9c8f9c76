import type { Command } from "../../run/commands";
import { latest, subscribe } from "../link/inbox";
import { showNotice } from "../kit/notices";
import { ui } from "../kit/ui";
import { refusalText } from "./actions";
import type { PageHost } from "./page";
import { menuDialog } from "./menu";
import { Pages } from "./pages";
import { isWaiting, request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";

/** Longer than the gap in a double click, so that its second half never lands on what the first one opened. */
const SETTLE_SECONDS = 0.35;
/** A slow answer changes the page under a player who has begun to click again. */
const AFTER_ANSWER_SECONDS = 0.15;

/** Everything of an Adventure but its battles. It shows only what the server has confirmed. */
export class AdventureScreen implements Screen {
  private readonly root = ui("Adventure");
  private readonly host: PageHost = this.makeHost();
  private readonly pages = new Pages(this.root, this.host);
  private isShown = false;
  private settlesIn = 0;

  constructor() {
    subscribe("run", () => this.draw());
    subscribe("runMap", () => this.draw());
  }

  show(): void {
    this.isShown = true;
    this.root.show(true);
    this.pages.reopen();
    this.redraw();
  }

  hide(): void {
    this.isShown = false;
    this.pages.closeDialogs();
    this.pages.closeSidePage();
    this.root.show(false);
  }

  update(delta: number): void {
    this.settlesIn -= delta;
    if (isWaiting()) this.settlesIn = Math.max(this.settlesIn, AFTER_ANSWER_SECONDS);
    this.root.Shield.show(this.settlesIn > 0);
    this.pages.update(delta);
  }

  onKeyDown(key: KeyboardKey): void {
    const { pages } = this;
    const view = latest("run");
    if (key !== KeyboardKey.Escape || view === undefined) return;
    if (pages.stepBack()) this.draw();
    else if (view.phase !== "over") pages.ask(menuDialog(this.host, view.mode));
  }

  private makeHost(): PageHost {
    return {
      send: (command, followUp) => this.send(command, followUp),
      ask: (dialog) => this.settled().ask(dialog),
      dismiss: () => this.settled().dismiss(),
      browse: (title, cards, onPick) => this.settled().browse(title, cards, onPick),
      toggle: (sidePage) => {
        this.pages.toggle(sidePage);
        this.redraw();
      },
      turnPage: () => {
        this.pages.reopen();
        this.redraw();
      },
      restart: (mode) => request("startRun", { mode }),
      leaveFor: (place) => {
        if (latest("run")?.phase === "over") request("closeRun", {});
        goTo(place);
      },
    };
  }

  /** Takes no clicks for a moment, since what is under the pointer is about to change. */
  private settled(): Pages {
    this.settlesIn = SETTLE_SECONDS;
    this.root.Shield.show(true);
    return this.pages;
  }

  private redraw(): void {
    this.settled();
    this.draw();
  }

  private send(command: Command, followUp: Command | undefined): void {
    this.settled().closeDialogs();
    request("command", command, (refusal) => {
      if (refusal !== undefined) showNotice(refusalText(refusal) ?? "");
      else if (followUp !== undefined) this.send(followUp, undefined);
    });
  }

  private draw(): void {
    const view = latest("run");
    if (this.isShown && view !== undefined) this.pages.draw(view, latest("runMap"));
  }
}
