import { empty } from "../../../lib/workspace/ui/layout";
import type { UiNode } from "../../../lib/workspace/ui/layout";
import { PALETTE } from "../../../src/content/palette";
import { dusk, label, textButton } from "../kit";

/** The platform's own buttons take both top corners. */
const LEFT = -690;
const HEAD_Y = 460;
export const FOOT_Y = -452;

/** A whole screen with a heading at its top left, a caption under that, and a way back. */
export function page(name: string, headingWidth: number, children: readonly UiNode[]): UiNode {
  const words = { align: "left", pivot: "left", outline: PALETTE.night } as const;
  return empty(name, { anchor: "stretch", enabled: false }, [
    dusk(),
    label("Heading", { ...words, at: [LEFT, HEAD_Y], size: [headingWidth, 84], fontSize: 42, bold: true }),
    label("Caption", { ...words, at: [LEFT, 382], size: [1600, 44] }),
    textButton("Back", { at: [-776, FOOT_Y] }),
    ...children,
  ]);
}

/** Its run-time half is src/client/ledger/tabs.ts. */
export function tabs(width: number): UiNode {
  return empty("Tabs", { at: [152, HEAD_Y] }, [
    textButton("Tab", { size: [width, 88], fontSize: 26, enabled: false }),
  ]);
}
