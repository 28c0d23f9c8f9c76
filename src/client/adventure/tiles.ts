import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import type { Comparison } from "../../run/view";
import type { Ui } from "../kit/ui";
import type { Description } from "./page";

/** What a shop's tiles and the bag's have in common. */
export function drawTile(
  tile: Ui["Adventure"]["Gear"]["Bag"]["Cell"],
  thing: Description,
  isPicked: boolean,
  comparison?: Comparison,
): void {
  const gain = comparison?.power ?? 0;
  tile.tint(isPicked ? PALETTE.gold : thing.color, isPicked ? 1 : 0.7).scale(isPicked ? 1.04 : 1);
  tile.Face.tint(isPicked ? PALETTE.raised : PALETTE.panel);
  tile.Icon.image(thing.icon).showBadge(thing.badge);
  tile.Name.textColor(thing.color);
  tile.Picked.show(isPicked);
  tile.Trend.show(gain !== 0).image(gain > 0 ? ART.buff : ART.debuff);
}
