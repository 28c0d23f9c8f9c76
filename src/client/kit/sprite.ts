import type { Art } from "../../content/art";
import { colorOf } from "./colors";
import { fitOf } from "./picture-fit";

/** Smaller z draws in front, so what stands lower on the screen covers what stands behind it. */
const DEPTH_PER_UNIT = 0.01;

/** One world sprite. Hundreds are drawn a frame, so it keeps what it last wrote and passes on only the changes. */
export class Sprite {
  private readonly transform: TransformComponent;
  private readonly renderer: SpriteRendererComponent;
  private isShown = true;
  private ruid = "";
  private x = 0;
  private y = 0;
  private scaleX = 1;
  private scaleY = 1;
  private degrees = 0;
  private isFlipped = false;
  private hex = "#ffffff";
  private alpha = 1;

  constructor(
    readonly entity: Entity,
    order: number,
  ) {
    this.transform = entity.TransformComponent;
    this.renderer = entity.SpriteRendererComponent;
    this.renderer.OrderInLayer = order;
  }

  /** Centre and size in world units. Tint, rotation and flip stay as they were last set. */
  draw(art: Art, x: number, y: number, width: number, height: number): this {
    if (!this.isShown) {
      this.isShown = true;
      this.entity.Enable = true;
    }
    if (art.ruid !== this.ruid) {
      this.ruid = art.ruid;
      this.renderer.SpriteRUID = art.ruid;
    }
    const fit = fitOf(art);
    const scaleX = width * fit.scaleX;
    const scaleY = height * fit.scaleY;
    if (scaleX !== this.scaleX || scaleY !== this.scaleY) {
      this.scaleX = scaleX;
      this.scaleY = scaleY;
      this.transform.Scale = new Vector3(scaleX, scaleY, 1);
    }
    const depth = y * DEPTH_PER_UNIT;
    if (fit.centreX !== 0 || fit.centreY !== 0) {
      const across = fit.centreX * (this.isFlipped ? -scaleX : scaleX);
      const up = fit.centreY * scaleY;
      const angle = math.rad(this.degrees);
      x -= across * Math.cos(angle) - up * Math.sin(angle);
      y -= across * Math.sin(angle) + up * Math.cos(angle);
    }
    if (x !== this.x || y !== this.y) {
      this.x = x;
      this.y = y;
      this.transform.Position = new Vector3(x, y, depth);
    }
    return this;
  }

  tint(hex: string, alpha: number): this {
    if (hex === this.hex && alpha === this.alpha) return this;
    this.hex = hex;
    this.alpha = alpha;
    this.renderer.Color = colorOf(hex, alpha);
    return this;
  }

  /** Degrees, counter-clockwise. */
  rotate(degrees: number): this {
    if (degrees === this.degrees) return this;
    this.degrees = degrees;
    this.transform.ZRotation = degrees;
    return this;
  }

  /** Creatures are drawn facing left. */
  flip(isFlipped: boolean): this {
    if (isFlipped === this.isFlipped) return this;
    this.isFlipped = isFlipped;
    this.renderer.FlipX = isFlipped;
    return this;
  }

  hide(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.entity.Enable = false;
  }
}
