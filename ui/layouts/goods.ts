import { empty, sprite } from "../../lib/workspace/ui/layout";
import type { Placement, UiNode } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { PALETTE } from "../../src/content/palette";
import { label, outlined, panel, picture } from "./kit";

/** The grave goods held, from its place on. Its run-time half is src/client/goods/goods-strip.ts. */
export function goodsStrip(placement: Placement, touch: boolean): UiNode {
  const plate = { ruid: ART.panel.ruid, size: [68, 68], color: `${PALETTE.night}cc`, alpha: 1 } as const;
  return empty("Goods", { size: [68, 68], ...placement }, [
    empty("Row", {}, [
      sprite("Good", { ...plate, touch, enabled: false }, [
        picture("Glow", ART.glow, { size: [150, 150], color: "#00000000" }),
        picture("Icon", ART.question, { size: [56, 56] }),
        outlined("Count", { at: [8, -24], size: [60, 28], fontSize: 20, align: "right" }),
      ]),
    ]),
    panel("Tip", { pivot: "topLeft", edge: PALETTE.gold, enabled: false }, [
      label("Words", { anchor: "stretch", inset: [16, 10], fontSize: 24, align: "left" }),
    ]),
  ]);
}
