import { empty } from "../../lib/workspace/ui/layout";
import type { UiGroup, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { dusk, label, modal, panel, picture, screen, textButton, tile, TOUCH_TARGET } from "./kit";

const HEADING = { at: [0, 455], size: [1000, 90], fontSize: 60, bold: true, outline: PALETTE.night } as const;
const FOOTER_Y = -456;

/** A name on the left, and options that src/client/settings/options-page.ts lays out to its right. */
const ROW = panel("Row", { size: [900, 112], enabled: false }, [
  label("Name", {
    anchor: "left",
    pivot: "left",
    at: [28, 0],
    size: [330, 100],
    fontSize: 30,
    align: "left",
  }),
  empty("Options", { anchor: "right", at: [-12, 0], size: [0, TOUCH_TARGET] }, [
    tile("Option", { size: [100, TOUCH_TARGET], enabled: false }, [
      label("Label", { anchor: "stretch", inset: [4, 4], fontSize: 26, bold: true }),
      picture("Mark", ART.check, { anchor: "topRight", at: [-14, -12], size: [30, 30] }),
    ]),
  ]),
]);

function footer(name: string, x: number, tone: "plain" | "primary" = "plain"): UiNode {
  return textButton(name, { at: [x, FOOTER_Y], size: [340, 96], tone });
}

const OPTIONS = empty("Options", { anchor: "stretch" }, [
  label("Heading", HEADING),
  empty("Rows", {}, [ROW]),
  footer("Keys", -740),
  footer("Back", 740, "primary"),
]);

/** Only a keyboard needs it, so its rows may be lower than a finger. */
const KEYS = empty("Keys", { anchor: "stretch", enabled: false }, [
  label("Heading", HEADING),
  empty("Groups", {}, [
    panel("Group", { size: [590, 776], enabled: false }, [
      label("Name", {
        anchor: "top",
        at: [0, -40],
        size: [560, 50],
        fontSize: 32,
        bold: true,
        color: PALETTE.soul,
      }),
      empty("Actions", { anchor: "top", at: [0, -106], size: [0, 0] }, [
        tile("Action", { size: [550, 52], enabled: false }, [
          label("Name", { at: [-70, 0], size: [370, 46], fontSize: 26, align: "left" }),
          label("Key", { at: [190, 0], size: [130, 46], bold: true, color: PALETTE.gold, align: "right" }),
        ]),
      ]),
    ]),
  ]),
  label("Help", { at: [0, FOOTER_Y], size: [1080, 80], outline: PALETTE.night }),
  footer("Reset", -740),
  footer("Back", 740, "primary"),
]);

const PROMPT = modal("Prompt", [
  panel("Panel", { size: [1100, 420] }, [
    label("Question", { at: [0, 130], size: [1040, 70], fontSize: 42, bold: true }),
    label("Rule", { at: [0, 50], size: [1040, 50], color: PALETTE.muted }),
    label("Refusal", { at: [0, -10], size: [1040, 50], color: PALETTE.gold }),
    textButton("Cancel", { at: [0, -125] }),
  ]),
]);

export const SETTINGS: UiGroup = screen("GravehandSettings", [dusk(), OPTIONS, KEYS, PROMPT]);
