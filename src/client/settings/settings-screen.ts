import { ART } from "../../content/art";
import { setBackdrop } from "../kit/backdrop";
import { ui } from "../kit/ui";
import { subscribe } from "../link/inbox";
import { showSettings } from "../route";
import type { Screen } from "../screen";
import { KeysPage } from "./keys-page";
import { OptionsPage } from "./options-page";

/** A screen of its own, so that the one it interrupts is shown anew, in the new language and with the new keys. */
export class SettingsScreen implements Screen {
  private readonly root = ui("Settings");
  private readonly options: OptionsPage = new OptionsPage(
    this.root.Options,
    () => this.turnTo("keys"),
    () => showSettings(false),
  );
  private readonly keys: KeysPage = new KeysPage(this.root.Keys, this.root.Prompt, () =>
    this.turnTo("options"),
  );

  constructor() {
    subscribe("profile", () => {
      if (this.root.Options.isVisible()) this.options.draw();
      if (this.root.Keys.isVisible()) this.keys.draw();
    });
  }

  show(): void {
    setBackdrop(ART.act1);
    this.root.show(true);
    this.turnTo("options");
  }

  hide(): void {
    this.root.show(false);
  }

  private turnTo(page: "options" | "keys"): void {
    this.root.Options.show(page === "options");
    this.keys.show(page === "keys");
    this.options.draw();
  }
}
