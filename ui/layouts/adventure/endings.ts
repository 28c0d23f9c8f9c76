import { empty } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { label, panel, picture } from "../kit";
import { actions, footer, headings, page, rule } from "./parts";

function line(name: string, y: number, fontSize: number, color: string = PALETTE.bone): UiNode {
  return label(name, { at: [0, y], size: [920, fontSize * 1.5], fontSize, color });
}

export const DEATH: UiNode = page("Death", [
  panel("Panel", { at: [0, -56], size: [1000, 910], color: "#160a10", edge: PALETTE.wine }, [
    label("Heading", { at: [0, 360], size: [920, 150], fontSize: 112, bold: true, color: PALETTE.blood }),
    line("Rank", 255, 38),
    picture("Killer", ART.skull, { at: [0, 155], size: [130, 130] }),
    line("Cause", 62, 32),
    rule("UpperRule", 16, 760),
    line("Lost", -26, 34),
    empty("Pieces", { at: [0, -94] }, [
      panel("Piece", { size: [76, 76], enabled: false }, [picture("Icon", ART.staff, { size: [56, 56] })]),
    ]),
    label("Kept", { at: [0, -154], size: [940, 36], color: PALETTE.soul }),
    line("Gold", -200, 34, PALETTE.gold),
    rule("LowerRule", -244, 760),
    line("Place", -272, 26, PALETTE.muted),
    line("Wounds", -310, 26, PALETTE.soul),
    actions("Actions", { at: [0, -388] }),
  ]),
]);

function entry(name: string, y: number): UiNode {
  return empty(name, { at: [0, y] }, [
    label("Name", { size: [900, 48], fontSize: 30, align: "left" }),
    label("Value", { size: [900, 48], fontSize: 32, bold: true, align: "right", color: PALETTE.gold }),
  ]);
}

export const RECEIPT: UiNode = page("Receipt", [
  ...headings(),
  panel("Panel", { at: [0, -48], size: [1000, 680] }, [
    empty("Lines", { at: [0, 68] }, [
      empty("Line", { size: [900, 68], enabled: false }, [
        picture("Icon", ART.staff, { at: [-420, 0], size: [58, 58] }),
        label("Name", { at: [-60, 0], size: [620, 48], fontSize: 28, bold: true, align: "left" }),
        label("Value", { at: [340, 0], size: [220, 48], fontSize: 28, align: "right" }),
      ]),
    ]),
    rule("Rule", -196, 900),
    entry("Total", -238),
    entry("Remaining", -292),
  ]),
  footer(),
]);

export const RESULT: UiNode = page("Result", [
  panel("Panel", { at: [0, 4], size: [1200, 780] }, [
    label("Heading", { at: [0, 316], size: [1120, 130], fontSize: 92, bold: true }),
    picture("Glow", ART.glow, { at: [0, 165], size: [420, 260] }),
    picture("Portrait", ART.necromancer, { at: [0, 165], size: [170, 170] }),
    line("Rank", 48, 36),
    label("Why", { at: [0, -4], size: [1120, 48], color: PALETTE.muted }),
    rule("Rule", -50, 1080),
    empty("Figures", { at: [0, -134] }, [
      empty("Figure", { enabled: false }, [
        label("Value", { at: [0, 22], size: [210, 70], fontSize: 52, bold: true }),
        label("Name", { at: [0, -36], size: [210, 40], fontSize: 25, color: PALETTE.muted }),
      ]),
    ]),
    line("Terms", -236, 28, PALETTE.gold),
    line("Coins", -282, 36, PALETTE.soul),
    label("Deeds", { at: [0, -346], size: [1160, 76], fontSize: 26 }),
  ]),
  footer(),
]);
