import { empty } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { SHEET } from "../../../src/content/run/layout";
import { counter, label, panel, picture, tile } from "../kit";
import { footer, headings, OUTLINED, page, infoPanel } from "./parts";

// The shop and the bag: things to pick from on the left, and the picked one's panel on the right.

const DETAIL = infoPanel("Detail", { at: [680, SHEET.y] });

function pickable(name: string, width: number, height: number, children: readonly UiNode[]): UiNode {
  return tile(name, { size: [width, height], enabled: false }, [
    ...children,
    picture("Trend", ART.buff, { anchor: "topRight", at: [-24, -24], size: [32, 32] }),
    picture("Picked", ART.arrowHead, {
      anchor: "topLeft",
      at: [22, -24],
      size: [28, 28],
      color: PALETTE.gold,
    }),
  ]);
}

export const SHOP: UiNode = page("Shop", [
  ...headings(),
  empty("Offers", { at: [-260, SHEET.y] }, [
    pickable("Offer", 212, 218, [
      picture("Icon", ART.question, { at: [0, 66], size: [70, 70] }),
      label("Name", { at: [0, 1], size: [196, 60], bold: true }),
      label("Kind", { at: [0, -43], size: [196, 28], fontSize: 21, color: PALETTE.muted }),
      counter("Price", ART.gold, { at: [22, -80], size: [150, 34], fontSize: 27 }),
    ]),
  ]),
  DETAIL,
  footer(),
]);

function shelf(name: string, y: number): UiNode {
  return empty(name, { at: [-80, y] }, [
    label("Title", { at: [0, 86], size: [970, 38], fontSize: 26, bold: true, align: "left", ...OUTLINED }),
    pickable("Cell", 132, 128, [
      picture("Icon", ART.question, { at: [0, 16], size: [72, 72] }),
      label("Name", { at: [0, -40], size: [124, 32], bold: true }),
    ]),
  ]);
}

export const GEAR: UiNode = page("Gear", [
  ...headings(),
  panel("Stats", { at: [-760, SHEET.y], size: [330, SHEET.height] }, [
    picture("Hero", ART.necromancer, { at: [0, 235], size: [170, 170] }),
    empty("Rows", { at: [0, -90] }, [
      empty("Row", { size: [290, 48], enabled: false }, [
        label("Name", { size: [290, 48], fontSize: 24, color: PALETTE.muted, align: "left" }),
        label("Value", { size: [290, 48], fontSize: 27, bold: true, align: "right" }),
      ]),
    ]),
  ]),
  shelf("Worn", 186),
  shelf("Bag", 2),
  shelf("Supplies", -322),
  DETAIL,
  footer(),
]);
