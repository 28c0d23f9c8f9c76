import { empty, sprite } from "../../../lib/workspace/ui/layout";
import type { Placement, UiGroup, UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { label, panel, picture, screen, textButton } from "../kit";
import { BOOK } from "./book";
import { FOOT_Y, page, tabs } from "./parts";

function grave(name: string, x: number): UiNode {
  return panel(name, { at: [x, -18], size: [904, 720] }, [
    label("Heading", { at: [0, 312], size: [840, 64], fontSize: 44, bold: true }),
    empty("Terms", { at: [0, 210] }, [
      empty("Term", { size: [860, 108], enabled: false }, [
        picture("Icon", ART.question, { anchor: "left", at: [48, 0], size: [84, 84] }),
        label("Words", { at: [54, 0], size: [750, 108], align: "left" }),
      ]),
    ]),
    textButton("Start", { at: [-150, -296], size: [540, 88], tone: "primary" }),
    textButton("Board", { at: [286, -296], size: [268, 88], fontSize: 28 }),
  ]);
}

const TONIGHT = page("Tonight", 900, [
  grave("Survival", -466),
  grave("Adventure", 466),
  label("Clock", {
    at: [416, FOOT_Y],
    size: [1000, 48],
    fontSize: 30,
    align: "right",
    outline: PALETTE.night,
  }),
]);

function standing(name: string, placement: Placement): UiNode {
  return sprite(name, { ruid: ART.panel.ruid, size: [1260, 60], color: PALETTE.raised, ...placement }, [
    label("Place", { at: [-550, 0], size: [140, 50], fontSize: 30, bold: true }),
    // A player wrote it, so its markup must stay as typed.
    label("Name", {
      at: [-120, 0],
      size: [680, 46],
      fontSize: 30,
      align: "left",
      rich: false,
      overflow: "cut",
    }),
    label("Score", { at: [420, 0], size: [380, 50], align: "right" }),
  ]);
}

const BOARDS = page("Boards", 256, [
  tabs(224),
  panel("Panel", { at: [0, -30], size: [1320, 744] }, [
    empty("Standings", { at: [0, 326] }, [standing("Standing", { enabled: false })]),
    label("Empty", { at: [0, 40], size: [1200, 60], fontSize: 32, color: PALETTE.muted }),
    standing("Own", { at: [0, -328] }),
    label("Unplaced", { at: [0, -328], size: [1200, 50], color: PALETTE.muted }),
  ]),
  textButton("Tonight", { at: [718, FOOT_Y], size: [400, 88], tone: "primary" }),
]);

export const LEDGER: UiGroup = screen("GravehandLedger", [BOOK, TONIGHT, BOARDS]);
