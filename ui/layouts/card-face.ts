import { empty, sprite, text } from "../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { label, modal, textButton } from "./kit";

/** The same four entities as a card of the hand. src/client/cards/card-face.ts dresses both alike. */
export function cardFace(name: string, placement: Placement = {}): UiNode {
  const parts = [text("Cost", {}), text("Name", {}), text("Desc", {})];
  return sprite(name, { ruid: ART.panel.ruid, size: [180, 250], touch: true, ...placement }, parts);
}

/** Pages of cards over the whole screen. Its run-time half is src/client/cards/card-browser.ts. */
export function cardBrowser(name: string): UiNode {
  return modal(name, [
    label("Title", { at: [0, 460], size: [1300, 70], fontSize: 40, bold: true }),
    label("Empty", { size: [800, 60], fontSize: 32, color: PALETTE.muted }),
    empty("Cards", {}, [cardFace("Card", { enabled: false })]),
    textButton("Previous", { at: [-320, -440], size: [200, 88] }),
    textButton("Close", { at: [0, -440], tone: "primary" }),
    textButton("Next", { at: [320, -440], size: [200, 88] }),
  ]);
}
