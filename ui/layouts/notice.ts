import { empty, group, sprite } from "../../lib/workspace/ui/layout";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { label, ORDER, panel, textButton } from "./kit";

const STROKE = { ruid: ART.square.ruid, color: PALETTE.white, draw: "simple" } as const;

/** Frames the target that the arrow keys have reached. src/client/input/focus.ts lays out its sides. */
const FOCUS = empty(
  "Focus",
  { enabled: false },
  ["Top", "Bottom", "Left", "Right"].map((side) => sprite(side, STROKE)),
);

export const NOTICE: UiGroup = group("GravehandNotice", { order: ORDER.notice, show: true }, [
  panel(
    "Banner",
    { anchor: "top", at: [0, -190], size: [1240, 92], edge: PALETTE.gold, alpha: 1, enabled: false },
    [
      label("Words", {
        anchor: "stretch",
        inset: [20, 4],
        fontSize: 26,
        outline: PALETTE.night,
        rich: false,
      }),
    ],
  ),
  label("SaveBadge", {
    anchor: "bottomRight",
    pivot: "bottomRight",
    at: [-20, 0],
    size: [200, 22],
    fontSize: 16,
    align: "right",
    outline: PALETTE.night,
    enabled: false,
  }),
  label("KeyHelp", {
    anchor: "bottomLeft",
    pivot: "bottomLeft",
    at: [20, 0],
    size: [500, 22],
    fontSize: 16,
    align: "left",
    outline: PALETTE.night,
    enabled: false,
  }),
  FOCUS,
  textButton("Return", { anchor: "top", at: [0, -70], tone: "primary", enabled: false }),
  empty("SafeArea", { anchor: "stretch" }),
]);
