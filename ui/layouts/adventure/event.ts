import { empty } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { keyCap, label, panel, picture, tile } from "../kit";
import { footer, page } from "./parts";

export const EVENT: UiNode = page("Event", [
  panel("Scene", { at: [-520, -26], size: [740, 788], edge: PALETTE.violet }, [
    picture("Glow", ART.glow, { at: [0, 190], size: [640, 400], color: `${PALETTE.violet}59` }),
    picture("Picture", ART.question, { at: [0, 196], size: [320, 320] }),
    label("Name", { at: [0, -6], size: [680, 60], bold: true, color: PALETTE.gold }),
    label("Story", { at: [0, -212], size: [660, 330], align: "top" }),
  ]),
  empty("Options", { at: [390, -26] }, [
    tile("Option", { size: [1000, 248], enabled: false }, [
      label("Label", { at: [0, 88], size: [930, 48], bold: true, align: "left" }),
      label("Terms", { at: [0, -28], size: [930, 176], align: "topLeft" }),
      picture("Lock", ART.lock, { at: [458, 86], size: [44, 44] }),
      keyCap(),
    ]),
  ]),
  panel("Aftermath", { at: [390, -26], size: [1000, 788], edge: PALETTE.gold }, [
    label("Deed", { at: [0, 320], size: [900, 56], bold: true, color: PALETTE.gold }),
    label("Result", { at: [0, 150], size: [880, 240] }),
    label("Changes", { at: [0, -180], size: [880, 360], align: "top" }),
  ]),
  footer(),
]);
