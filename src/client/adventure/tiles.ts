import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import type { Comparison } from "../../run/view";
import type { Widget } from "../kit/widget";
import type { Description } from "./desk";

/** What a shop's tiles and the bag's have in common. */
export function drawTile(tile: Widget, thing: Description, isPicked: boolean, comparison?: Comparison): void {
  const gain = comparison?.power ?? 0;
  tile.tint(isPicked ? PALETTE.gold : thing.color, isPicked ? 1 : 0.7).scale(isPicked ? 1.04 : 1);
  tile.child("Face").tint(isPicked ? PALETTE.raised : PALETTE.panel);
  tile.child("Icon").image(thing.icon);
  tile.child("Name").textColor(thing.color);
  tile.child("Picked").show(isPicked);
  tile
    .child("Trend")
    .show(gain !== 0)
    .image(gain > 0 ? ART.buff : ART.debuff);
}
