import type { Arena } from "../../arena/state";
import { ARENA_HINTS, ARENA_TEXT } from "../../content/text/arena";
import { currentSettings, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { guidanceText } from "./hints";

/** Holds the first Survival run of a visit under a short card, as enemies leave a newcomer no time to read. */
export class Briefing {
  private hasBriefed = false;
  private isShown = false;

  constructor(private readonly root: Ui["Arena"]["Hud"]["Briefing"]) {}

  isOpen(): boolean {
    return this.isShown;
  }

  offer({ setup, tick }: Arena): void {
    if (this.hasBriefed || setup.mode !== "survival" || tick > 0 || !currentSettings().hints) return;
    this.hasBriefed = true;
    this.isShown = true;
    this.root.show(true);
    this.root.Heading.text(tr(ARENA_TEXT.moveToBegin));
    this.root.Words.text([ARENA_HINTS.move, ARENA_HINTS.summon].map((hint) => guidanceText(hint)).join("\n"));
  }

  close(): void {
    this.isShown = false;
    this.root.show(false);
  }
}
