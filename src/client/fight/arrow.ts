import { PALETTE } from "../../content/palette";
import { Rows } from "../kit/controls";
import { mix } from "../kit/motion";
import type { Point } from "../kit/stage";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";

const STOPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((step) => step / 14);

/** The dotted curve from a card to the pointer. */
export class Arrow {
  private readonly dots: Rows;
  private readonly head: Widget;

  constructor(root: Ui["Fight"]["Effects"]) {
    this.dots = new Rows(root.Dot);
    this.head = root.Head;
  }

  /** A quadratic Bézier that leaves `from` upright. */
  draw(from: Point, to: Point, isOnTarget: boolean): void {
    const color = isOnTarget ? PALETTE.gold : PALETTE.bone;
    const bend = { x: from.x, y: to.y + (to.y - from.y) * 0.3 };
    this.dots.draw(STOPS, (dot, along) => {
      const x = mix(mix(from.x, bend.x, along), mix(bend.x, to.x, along), along);
      const y = mix(mix(from.y, bend.y, along), mix(bend.y, to.y, along), along);
      dot
        .move(x, y)
        .scale(mix(0.6, 1.2, along))
        .tint(color);
    });
    const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
    this.head.show(true).move(to.x, to.y).rotate(degrees).tint(color);
  }

  hide(): void {
    this.dots.draw([], () => undefined);
    this.head.show(false);
  }
}
