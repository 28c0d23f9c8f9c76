import type { Command } from "../../run/commands";
import { addLayer } from "../input/layers";
import { latest, subscribe } from "../link/inbox";
import { ui } from "../kit/ui";
import type { PageHost } from "./page";
import { menuDialog } from "./menu";
import { Pages } from "./pages";
import { sendCommand } from "./send-command";
import { isWaiting, request } from "../link/requests";
import { goTo } from "../route";
import type { Screen } from "../screen";

/** Everything of an Adventure but its battles. It shows only what the server has confirmed. */
export class AdventureScreen implements Screen {
  private readonly root = ui("Adventure");
  private readonly host: PageHost = this.makeHost();
  private readonly pages: Pages;
  private isShown = false;

  constructor() {
    addLayer({ root: this.root, kind: "menu", keys: { back: () => this.stepBack() } });
    this.pages = new Pages(this.root, this.host);
    subscribe("run", () => this.draw());
    subscribe("runMap", () => this.draw());
  }

  show(): void {
    this.isShown = true;
    this.root.show(true);
    this.pages.reopen();
    this.draw();
  }

  hide(): void {
    this.isShown = false;
    this.pages.closeDialogs();
    this.pages.closeSidePage();
    this.root.show(false);
  }

  update(delta: number): void {
    this.root.Shield.show(isWaiting());
    this.pages.update(delta);
  }

  private stepBack(): void {
    const view = latest("run");
    if (view === undefined) return;
    if (this.pages.closeSidePage()) this.draw();
    else if (view.phase !== "over") this.pages.ask(menuDialog(this.host, view));
  }

  private makeHost(): PageHost {
    return {
      send: (command, followUp) => this.send(command, followUp),
      ask: (dialog) => this.pages.ask(dialog),
      dismiss: () => this.pages.dismiss(),
      browse: (title, cards, onPick) => this.pages.browse(title, cards, onPick),
      toggle: (sidePage) => {
        this.pages.toggle(sidePage);
        this.draw();
      },
      turnPage: () => {
        this.pages.reopen();
        this.draw();
      },
      restart: (mode) => request("startRun", { mode }),
      leaveFor: (place) => {
        if (latest("run")?.phase === "over") request("closeRun", {});
        goTo(place);
      },
    };
  }

  private send(command: Command, followUp: Command | undefined): void {
    this.pages.closeDialogs();
    sendCommand(command, followUp);
  }

  private draw(): void {
    const view = latest("run");
    if (this.isShown && view !== undefined) this.pages.draw(view, latest("runMap"));
  }
}
