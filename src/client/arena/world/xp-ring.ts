import { ART } from "../../../content/art";
import { MODELS } from "../../../content/models";
import { PALETTE } from "../../../content/palette";
import { Sprite } from "../../kit/sprite";
import { spawnOnStage } from "../../kit/stage";
import { degreesOf, ORDER } from "./view";

const SEGMENTS = 20;
const HALF_WIDTH = 0.85;
const HALF_HEIGHT = 0.45;
const THICKNESS = 0.11;
/** The share of its arc that a segment covers. */
const DASH = 0.8;

/**
 * The gauge under the hero's feet. World sprites have no radial fill and UI would cover the hero, so it is a ring of
 * segments on one parent, which alone moves.
 */
export class XpRing {
  private holder?: Entity;
  private segments: Sprite[] = [];
  private lit = -1;

  draw(x: number, y: number, fraction: number): void {
    const holder = isvalid(this.holder) ? this.holder : this.build();
    if (this.lit < 0) holder.Enable = true;
    holder.TransformComponent.Position = new Vector3(x, y, 0);
    const lit = Math.floor(Math.min(1, fraction) * SEGMENTS);
    if (lit === this.lit) return;
    this.lit = lit;
    this.segments.forEach((segment, index) =>
      segment.tint(index < lit ? PALETTE.frost : PALETTE.line, index < lit ? 1 : 0.7),
    );
  }

  clear(): void {
    this.lit = -1;
    if (isvalid(this.holder)) this.holder.Enable = false;
  }

  /** Clockwise from the front, where the first XP is sure to show. */
  private build(): Entity {
    const holder = spawnOnStage(MODELS.sprite);
    this.holder = holder;
    this.segments = [];
    this.lit = -1;
    for (let index = 0; index < SEGMENTS; index++) {
      const angle = ((index + 0.5) / SEGMENTS) * 2 * Math.PI;
      const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
      const [alongX, alongY] = [-HALF_WIDTH * cosine, HALF_HEIGHT * sine];
      const length = (Math.sqrt(alongX * alongX + alongY * alongY) * 2 * Math.PI * DASH) / SEGMENTS;
      const segment = new Sprite(spawnOnStage(MODELS.sprite, holder), ORDER.pickups);
      segment.draw(ART.square, -HALF_WIDTH * sine, -HALF_HEIGHT * cosine, length, THICKNESS);
      this.segments.push(segment.rotate(degreesOf(alongX, alongY)));
    }
    return holder;
  }
}
