import { empty, sprite } from "../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { keyCap, label, panel, picture, textButton, tile } from "./kit";

const TEXT_WIDTH = 736;

/** The lineage and the Toll of a new run, 780 × 680. src/client/start/start-picker.ts fills it in. */
export function startPicker(name: string, placement: Placement): UiNode {
  return panel(name, { size: [780, 680], ...placement }, [
    empty("Lineages", { at: [0, 256] }, [
      tile("Lineage", { size: [178, 132], enabled: false }, [
        picture("Icon", ART.question, { at: [0, 20], size: [72, 72] }),
        label("Name", { at: [0, -40], size: [170, 34], fontSize: 22, bold: true }),
        picture("Mark", ART.check, { at: [64, 42], size: [34, 34] }),
        keyCap(),
      ]),
    ]),
    label("Motto", { at: [0, 164], size: [TEXT_WIDTH, 36], color: PALETTE.muted }),
    label("Rule", { at: [0, 74], size: [TEXT_WIDTH, 144] }),
    sprite("Divider", { ruid: ART.square.ruid, at: [0, -6], size: [TEXT_WIDTH, 3], color: PALETTE.line }),
    textButton("Lower", { at: [-312, -66], size: [112, 88], fontSize: 44 }),
    label("Toll", { at: [0, -46], size: [490, 46], bold: true, color: PALETTE.gold }),
    label("Stakes", { at: [0, -88], size: [490, 34], color: PALETTE.muted }),
    textButton("Higher", { at: [312, -66], size: [112, 88], fontSize: 44 }),
    label("Tolls", { at: [0, -224], size: [TEXT_WIDTH, 212], align: "top" }),
  ]);
}
