import { empty, sprite } from "../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { cardFace } from "./card-face";
import { keyCap, label, outlined, panel, picture, tile } from "./kit";

/** Lies over an ambush's gate. */
export const SEALING: UiNode = empty("Sealing", { enabled: false }, [
  label("Caption", { at: [0, 398], size: [1380, 44], color: PALETTE.gold }),
  empty("Hand", { at: [0, 150] }, [
    tile("Card", { size: [296, 430], enabled: false }, [
      cardFace("Printed", { at: [0, 78], touch: false }),
      label("Words", { at: [0, -130], size: [280, 156] }),
      panel("Stamp", { at: [0, 110], size: [250, 56], color: PALETTE.wine, edge: PALETTE.gold }, [
        label("Name", { anchor: "stretch", fontSize: 26, bold: true }),
      ]),
      keyCap(),
    ]),
  ]),
  empty("Seals", { at: [0, -152] }, [
    tile("Seal", { size: [500, 130], enabled: false }, [
      picture("Icon", ART.raise, { at: [-190, 0], size: [84, 84] }),
      label("Name", { at: [50, 32], size: [370, 42], bold: true, align: "left" }),
      label("Card", { at: [50, -22], size: [370, 66], fontSize: 24, align: "left" }),
      keyCap(),
    ]),
  ]),
  label("Controls", { at: [0, -296], size: [1560, 130], fontSize: 24, color: PALETTE.muted }),
]);

/** A sealed card beside its action, on the action bar. */
export function sealedCard(name: string, placement: Placement): UiNode {
  const draw = { method: "vertical", amount: 0 } as const;
  return panel(name, { size: [148, 112], color: PALETTE.wine, enabled: false, ...placement }, [
    picture("Glow", ART.glow, { size: [320, 280], color: "#00000000" }),
    picture("Icon", ART.cards, { at: [0, 16], size: [64, 64] }),
    sprite("Shade", {
      ruid: ART.square.ruid,
      anchor: "stretch",
      inset: 4,
      color: `${PALETTE.night}cc`,
      draw,
    }),
    outlined("Timer", { at: [0, 16], size: [140, 48], fontSize: 32 }),
    outlined("Name", { at: [0, -35], size: [140, 32] }),
  ]);
}
