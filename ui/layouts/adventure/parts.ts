import { empty, sprite } from "../../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { SHEET } from "../../../src/content/run/layout";
import { cardFace } from "../card-face";
import { label, panel, picture, textButton } from "../kit";

// What the pages of an Adventure share. Hidden nodes are templates, which the screens copy.

export const OUTLINED = { outline: PALETTE.night, outlineWidth: 2 };

export function page(name: string, children: readonly UiNode[]): UiNode {
  return empty(name, { size: [1920, 1080], alpha: 1, enabled: false }, children);
}

export function headings(): UiNode[] {
  return [
    sprite("Plate", { ruid: ART.panel.ruid, at: [20, 356], size: [1424, 112], color: `${PALETTE.night}e6` }),
    label("Heading", { at: [0, 374], size: [1360, 56], fontSize: 42, bold: true, ...OUTLINED }),
    label("Caption", { at: [0, 324], size: [1360, 44], fontSize: 28, ...OUTLINED }),
  ];
}

export function actions(name: string, placement: Placement): UiNode {
  return empty(name, placement, [textButton("Action", { enabled: false })]);
}

export function footer(): UiNode {
  return actions("Footer", { at: [0, -462] });
}

export function rule(name: string, y: number, width: number): UiNode {
  return sprite(name, { ruid: ART.square.ruid, at: [0, y], size: [width, 3], color: PALETTE.line });
}

/** One thing described in full, with what can be done to it. */
export function infoPanel(name: string, placement: Placement): UiNode {
  const { width, height, textWidth } = SHEET;
  const top = { anchor: "top", pivot: "top" } as const;
  return panel(name, { size: [width, height], alpha: 1, ...placement }, [
    empty("Head", { ...top, size: [width, 240] }, [
      picture("Glow", ART.glow, { at: [0, 36], size: [230, 160] }),
      picture("Icon", ART.question, { at: [0, 36], size: [120, 120] }),
      label("Name", { at: [0, -56], size: [textWidth, 50], bold: true }),
      label("Kind", { at: [0, -98], size: [textWidth, 34], color: PALETTE.muted }),
    ]),
    cardFace("Card", { anchor: "top", at: [0, -192], touch: false, enabled: false }),
    label("Body", { ...top, at: [0, -250], size: [textWidth, 200], align: "top" }),
    actions("Actions", { anchor: "bottom", at: [0, 62] }),
  ]);
}

/** Panels side by side, under a heading. */
export function panelSet(): UiNode[] {
  return [
    ...headings(),
    empty("Sheets", { at: [0, SHEET.y] }, [infoPanel("Sheet", { enabled: false })]),
    footer(),
  ];
}
