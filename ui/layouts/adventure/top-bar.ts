import type { Placement, UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import type { Art } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { bar, counter, keyCap, label, panel, picture, tile } from "../kit";

function place(left: number, y: number, width: number, height: number): Placement {
  return { anchor: "left", pivot: "left", at: [left, y], size: [width, height] };
}

function figure(fontSize: number): UiNode {
  return label("Value", { anchor: "stretch", fontSize, bold: true, outline: PALETTE.night });
}

const KEY_CAP = keyCap({ anchor: "bottomLeft", at: [4, -8] });

function iconButton(name: string, art: Art, left: number, width: number): UiNode {
  return tile(name, place(left, 0, width, 92), [
    picture("Icon", art, { at: [0, 16], size: [48, 48] }),
    label("Label", { at: [0, -25], size: [width - 8, 32], fontSize: 22, bold: true }),
    KEY_CAP,
  ]);
}

/** It spans what the platform's corner buttons leave free. */
export const TOP_BAR: UiNode = panel("TopBar", { anchor: "top", at: [20, -62], size: [1424, 112] }, [
  label("Rank", { ...place(18, 22, 310, 40), bold: true, align: "left" }),
  bar("Xp", { ...place(18, -22, 310, 36), color: "#6b42a3" }, [figure(22)]),
  bar("Hp", { ...place(342, 24, 290, 42), color: PALETTE.wine }, [figure(26)]),
  counter("Mp", ART.mana, { ...place(342, -24, 110, 38), fontSize: 26 }),
  counter("Gold", ART.gold, { ...place(452, -24, 186, 38), fontSize: 26 }),
  tile("Quest", place(644, 0, 250, 92), [
    label("Name", { at: [0, 20], size: [234, 36], bold: true }),
    bar("Progress", { at: [0, -20], size: [226, 34], color: PALETTE.moss }, [figure(22)]),
    KEY_CAP,
  ]),
  tile("Map", place(902, 0, 160, 92), [
    label("Act", { at: [0, 19], size: [150, 36], fontSize: 24, bold: true }),
    label("Floor", { at: [0, -19], size: [150, 36], fontSize: 22, color: PALETTE.muted }),
    KEY_CAP,
  ]),
  iconButton("Deck", ART.cards, 1070, 116),
  iconButton("Gear", ART.bag, 1194, 116),
  iconButton("Menu", ART.gear, 1318, 96),
]);
