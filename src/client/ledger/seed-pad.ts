import { BROWSER_TEXT } from "../../content/text/fight";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { TITLE_TEXT } from "../../content/text/title";
import type { StartMode } from "../../core/profile-view";
import { SEED_DIGITS } from "../../profile/ledger/seed";
import { fit } from "../adventure/labels";
import { addLayer } from "../input/layers";
import { addButton, addTarget } from "../input/targets";
import { Rows, setButton } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { startWith } from "../start/wish";

type Pad = Ui["Ledger"]["Book"]["SeedPad"];

/** In the order of the number keys. */
const DIGITS = "1234567890".split("");
const MODES: StartMode[] = ["survival", "adventure", "hardcore"];
const PITCH = { x: 158, y: 118, columns: 3 };

/** Takes a seed from the number keys or from buttons, and starts a run with it. */
export class SeedPad {
  private readonly keys: Rows<Pad["Panel"]["Keys"]["Key"]>;
  private readonly modes: Rows<Pad["Panel"]["Modes"]["Mode"]>;
  private seed = "";

  constructor(private readonly root: Pad) {
    const { Panel: panel } = root;
    addLayer({
      root,
      kind: "menu",
      keys: { back: () => this.close(), erase: () => this.erase() },
      onChoice: (place) => this.type(place),
    });
    this.keys = new Rows(panel.Keys.Key, (key, place) =>
      addTarget(key, { isRepeatable: true, press: () => this.type(place) }),
    );
    this.modes = new Rows(panel.Modes.Mode, (button, place) =>
      addButton(button, undefined, () => this.start(MODES[place])),
    );
    addTarget(panel.Erase, { key: "erase", isRepeatable: true, press: () => this.erase() });
    addButton(panel.Close, "back", () => this.close());
  }

  open(): void {
    const { Panel: panel } = this.root.show(true);
    panel.Heading.text(tr(LEDGER_TEXT.fromSeed));
    fit(panel.Blurb, tr(LEDGER_TEXT.seedBlurb, { most: SEED_DIGITS }), 28);
    this.keys.draw(DIGITS, (key, digit, place) => {
      const { x, y, columns } = PITCH;
      setButton(key.move(((place % columns) - 1) * x, -Math.floor(place / columns) * y), digit);
    });
    setButton(panel.Close, tr(BROWSER_TEXT.close));
    this.write(this.seed);
  }

  close(): void {
    this.root.show(false);
  }

  private type(place: number): void {
    if (this.seed.length < SEED_DIGITS) this.write(this.seed + DIGITS[place]);
  }

  private erase(): void {
    this.write(this.seed.slice(0, -1));
  }

  private write(seed: string): void {
    const { Panel: panel } = this.root;
    this.seed = seed;
    panel.Field.Digits.text(seed);
    setButton(panel.Erase, tr(LEDGER_TEXT.erase), seed !== "");
    this.modes.draw(MODES, (button, mode, place) =>
      setButton(button.move(0, -place * PITCH.y), tr(TITLE_TEXT[mode]), seed !== ""),
    );
  }

  private start(mode: StartMode): void {
    if (this.seed === "") showNotice(tr(LEDGER_TEXT.typeSeed));
    else startWith(mode, { seed: this.seed });
  }
}
