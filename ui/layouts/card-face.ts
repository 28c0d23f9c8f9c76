import { empty, sprite, text } from "../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { label, modal, picture, textButton } from "./kit";

/** The same four entities as a card of the hand. src/client/cards/card-face.ts dresses both alike. */
export function cardFace(name: string, placement: Placement = {}): UiNode {
  const parts = [text("Cost", {}), text("Name", {}), text("Desc", {})];
  return sprite(name, { ruid: ART.panel.ruid, size: [180, 250], touch: true, ...placement }, parts);
}

/** Under a modal's heading and its buttons, so that no words of the screen behind show through theirs. */
export function bands(): UiNode[] {
  return [
    picture("TopBand", ART.square, { at: [0, 640], size: [3200, 490], color: PALETTE.night }),
    picture("BottomBand", ART.square, { at: [0, -580], size: [3200, 600], color: PALETTE.night }),
  ];
}

/** Pages of cards over the whole screen. Its run-time half is src/client/cards/card-browser.ts. */
export function cardBrowser(name: string): UiNode {
  return modal(name, [
    ...bands(),
    label("Title", { at: [0, 460], size: [1300, 70], fontSize: 40, bold: true }),
    label("Empty", { size: [800, 60], fontSize: 32, color: PALETTE.muted }),
    empty("Cards", {}, [cardFace("Card", { enabled: false })]),
    textButton("Previous", { at: [-320, -440], size: [200, 88] }),
    textButton("Close", { at: [0, -440], tone: "primary" }),
    textButton("Next", { at: [320, -440], size: [200, 88] }),
  ]);
}
