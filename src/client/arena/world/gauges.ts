import type { Body } from "../../../arena/actors";
import { ART } from "../../../content/art";
import { PALETTE } from "../../../content/palette";
import { SpriteLayer } from "../../kit/sprite-layer";
import { LIFT, SIZE_PER_RADIUS } from "./figures";
import { ORDER, shownX, shownY } from "./view";
import type { View } from "./view";

const HEIGHT = 0.1;
const EDGE = 0.06;

/** Small bars over heads. */
export class Gauges {
  private readonly backs = new SpriteLayer(ORDER.gauges, 24);
  private readonly fills = new SpriteLayer(ORDER.gauges + 1, 24);

  begin(): void {
    this.backs.begin();
    this.fills.begin();
  }

  over(body: Body, view: View, fraction: number, color: string): void {
    const x = shownX(body, view);
    const y = shownY(body, view) + body.radius * SIZE_PER_RADIUS * (0.6 + LIFT);
    const width = 2.2 * body.radius;
    this.backs
      .next()
      .draw(ART.square, x, y, width + EDGE, HEIGHT + EDGE)
      .tint(PALETTE.night, 0.85);
    this.fills
      .next()
      .draw(ART.square, x - (width * (1 - fraction)) / 2, y, width * fraction, HEIGHT)
      .tint(color, 1);
  }

  end(): void {
    this.backs.end();
    this.fills.end();
  }
}
