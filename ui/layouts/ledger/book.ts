import { empty } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { cardFace } from "../card-face";
import { counter, label, modal, panel, picture, textButton, tile } from "../kit";
import { FOOT_Y, page, tabs } from "./parts";

const LINE = tile("Line", { size: [364, 96], enabled: false }, [
  picture("Icon", ART.question, { anchor: "left", at: [48, 0], size: [72, 72] }),
  label("Name", { at: [42, 20], size: [260, 40], bold: true, align: "left" }),
  label("Note", { at: [26, -22], size: [228, 34], align: "left" }),
  picture("Mark", ART.check, { at: [158, -22], size: [32, 32] }),
]);

const DETAIL = panel("Detail", { at: [578, -18], size: [680, 720] }, [
  picture("Icon", ART.question, { at: [-256, 276], size: [128, 128] }),
  label("Name", { at: [72, 302], size: [490, 60], bold: true, align: "left" }),
  label("Kind", { at: [72, 244], size: [490, 56], align: "left", color: PALETTE.muted }),
  label("Words", { at: [0, -74], size: [632, 544], align: "topLeft" }),
  empty("Cards", { at: [0, 168] }, [cardFace("Card", { enabled: false, touch: false })]),
  label("Glossary", { at: [0, -184], size: [632, 324], align: "topLeft" }),
]);

const SEED_PAD = modal("SeedPad", [
  panel("Panel", { size: [1100, 840] }, [
    label("Heading", { at: [0, 360], size: [1000, 80], fontSize: 52, bold: true }),
    label("Blurb", { at: [0, 294], size: [1040, 44], color: PALETTE.muted }),
    panel("Field", { at: [0, 208], size: [940, 96], color: PALETTE.night, edge: PALETTE.gold }, [
      label("Digits", { anchor: "stretch", fontSize: 54, bold: true }),
    ]),
    empty("Keys", { at: [-240, 74] }, [
      textButton("Key", { size: [144, 104], fontSize: 48, enabled: false }),
    ]),
    textButton("Erase", { at: [-161, -280], size: [302, 104] }),
    empty("Modes", { at: [280, 74] }, [
      textButton("Mode", { size: [380, 104], tone: "primary", enabled: false }),
    ]),
    textButton("Close", { at: [280, -280], size: [380, 104] }),
  ]),
]);

export const BOOK: UiNode = page("Book", 256, [
  tabs(186),
  empty("Lines", { at: [-734, 294] }, [LINE]),
  label("Empty", { at: [0, 0], size: [1000, 120], fontSize: 32, outline: PALETTE.night }),
  DETAIL,
  textButton("Previous", { at: [-500, FOOT_Y], size: [200, 88] }),
  label("Page", { at: [-340, FOOT_Y], size: [110, 44], bold: true, outline: PALETTE.night }),
  textButton("Next", { at: [-180, FOOT_Y], size: [200, 88] }),
  textButton("Seed", { at: [76, FOOT_Y], size: [244, 88], fontSize: 28 }),
  counter("Coins", ART.necroCoin, { at: [358, FOOT_Y], size: [240, 52] }),
  textButton("Act", { at: [718, FOOT_Y], size: [400, 88], tone: "primary" }),
  SEED_PAD,
]);
