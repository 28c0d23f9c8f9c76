import { empty, group } from "../../lib/workspace/ui/layout";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { PALETTE } from "../../src/content/palette";
import { label, ORDER, panel, textButton } from "./kit";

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
  textButton("Return", { anchor: "top", at: [0, -70], tone: "primary", enabled: false }),
  empty("SafeArea", { anchor: "stretch" }),
]);
