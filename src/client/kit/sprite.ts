import type { Art } from "../../content/art";
import type { Pose } from "../../content/art-library/types";
import { colorOf } from "./colors";
import { fitOf } from "./picture-fit";

/** Smaller z draws in front, so what stands lower on the screen covers what stands behind it. */
export const DEPTH_PER_UNIT = 0.01;

/** One world sprite. Hundreds are drawn a frame, so it keeps what it last wrote and passes on only the changes. */
export class Sprite {
  private readonly transform: TransformComponent;
  private readonly renderer: SpriteRendererComponent;
  private isShown = true;
  private ruid = "";
  private x = 0;
  private y = 0;
  private depth = 0;
  private offsetX = 0;
  private offsetY = 0;
  private scaleX = 1;
  private scaleY = 1;
  private degrees = 0;
  private isFlipped = false;
  private hex = "#ffffff";
  private alpha = 1;
  private filter?: string;
  private rate = 1;
  private isMisplaced = false;

  constructor(
    readonly entity: Entity,
    order: number,
  ) {
    this.transform = entity.TransformComponent;
    this.renderer = entity.SpriteRendererComponent;
    this.renderer.OrderInLayer = order;
  }

  /** The box's centre and size, in world units. Tint, rotation and flip stay as they were last set. */
  draw(art: Art, x: number, y: number, width: number, height: number, pose?: Pose): this {
    return this.drawAtDepth(art, x, y, width, height, y * DEPTH_PER_UNIT, pose);
  }

  drawAtDepth(
    art: Art,
    x: number,
    y: number,
    width: number,
    height: number,
    depth: number,
    pose?: Pose,
  ): this {
    if (!this.isShown) {
      this.isShown = true;
      this.entity.Enable = true;
    }
    const fit = fitOf(art);
    const ruid = (pose === undefined ? undefined : fit.clips?.[pose]) ?? art.ruid;
    if (ruid !== this.ruid) {
      this.ruid = ruid;
      this.renderer.SpriteRUID = ruid;
    }
    if (fit.tint !== this.filter) {
      this.filter = fit.tint;
      this.renderer.Color = colorOf(this.hex, this.alpha, fit.tint);
    }
    const scaleX = width * fit.scaleX;
    const scaleY = height * fit.scaleY;
    if (scaleX !== this.scaleX || scaleY !== this.scaleY) {
      this.scaleX = scaleX;
      this.scaleY = scaleY;
      this.transform.Scale = new Vector3(scaleX, scaleY, 1);
    }
    const offsetX = width * fit.offsetX;
    const offsetY = height * fit.offsetY;
    const isStill = !this.isMisplaced && x === this.x && y === this.y && depth === this.depth;
    if (isStill && offsetX === this.offsetX && offsetY === this.offsetY) return this;
    this.x = x;
    this.y = y;
    this.depth = depth;
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.position();
    return this;
  }

  tint(hex: string, alpha: number): this {
    if (hex === this.hex && alpha === this.alpha) return this;
    this.hex = hex;
    this.alpha = alpha;
    this.renderer.Color = colorOf(hex, alpha, this.filter);
    return this;
  }

  /** Degrees, counter-clockwise, about the box's centre. */
  rotate(degrees: number): this {
    if (degrees === this.degrees) return this;
    this.degrees = degrees;
    this.transform.ZRotation = degrees;
    if (this.offsetX !== 0 || this.offsetY !== 0) this.position();
    return this;
  }

  /** Flips and turns it for the `draw` that follows, which saves placing it twice. Creatures are drawn facing left. */
  turn(isFlipped: boolean, degrees: number): this {
    if (isFlipped === this.isFlipped && degrees === this.degrees) return this;
    if (isFlipped !== this.isFlipped) this.renderer.FlipX = isFlipped;
    if (degrees !== this.degrees) this.transform.ZRotation = degrees;
    this.isFlipped = isFlipped;
    this.degrees = degrees;
    this.isMisplaced = true;
    return this;
  }

  /** A factor on the speed of its clip. */
  playRate(rate: number): this {
    if (rate !== this.rate) this.renderer.PlayRate = rate;
    this.rate = rate;
    return this;
  }

  hide(): void {
    if (!this.isShown) return;
    this.isShown = false;
    this.entity.Enable = false;
  }

  /** The platform turns and flips a picture about its pivot, so the entity goes wherever that must lie. */
  private position(): void {
    this.isMisplaced = false;
    let across = this.isFlipped ? -this.offsetX : this.offsetX;
    let up = this.offsetY;
    if (this.degrees !== 0) {
      const angle = math.rad(this.degrees);
      const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
      [across, up] = [across * cosine - up * sine, across * sine + up * cosine];
    }
    this.transform.Position = new Vector3(this.x + across, this.y + up, this.depth);
  }
}
