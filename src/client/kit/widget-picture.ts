import type { Art, Fit } from "../../content/art";
import type { Pose } from "../../content/art-library/types";
import { fitOf, place } from "./picture-fit";
import { whenMeasured } from "./picture-size";
import type { PictureSize } from "./picture-size";

/** A pivot is a whole pixel, so that of an odd side is half a pixel out. */
const CENTRED = 1;
/** Its side as a share of its owner's, and its centre's distance from the corner in its own sides. */
const BADGE = { name: "CornerBadge", share: 0.5, inset: 0.35 };

/**
 * Keeps a UI entity's picture in its rectangle. A picture that keeps its proportions hangs by its own pivot, so one
 * that is off centre, or a clip, is drawn at its native size and then scaled and moved, as in Nexon's games.
 */
export class WidgetPicture {
  private readonly renderer: SpriteGUIRendererComponent;
  /** The picture that is fitted, and the one that is drawn: it, or one of its clips. */
  private fitted = "";
  private drawn = "";
  private fit?: Fit;
  private size?: PictureSize;
  private isNative: boolean;

  constructor(private readonly entity: Entity) {
    this.renderer = entity.SpriteGUIRendererComponent;
    // A layout's pictures play once, which would leave a creature frozen.
    this.renderer.AnimClipPlayType = SpriteAnimClipPlayType.Loop;
    this.isNative = this.renderer.PreserveSprite === PreserveSpriteType.NativeSize;
  }

  /** For an entity whose layout gives it a picture that keeps its proportions. */
  static ofLayout(entity: Entity): WidgetPicture | undefined {
    const renderer = entity.SpriteGUIRendererComponent;
    if (renderer === undefined || renderer.PreserveSprite === PreserveSpriteType.None) return undefined;
    const picture = new WidgetPicture(entity);
    picture.measure((renderer.ImageRUID as DataRef).DataId, "contain");
    return picture;
  }

  show(art: Art, pose: Pose | undefined): void {
    const ruid = (pose === undefined ? undefined : fitOf(art).clips?.[pose]) ?? art.ruid;
    if (ruid !== this.drawn) this.renderer.ImageRUID = ruid;
    this.drawn = ruid;
    if (art.ruid !== this.fitted || art.fit !== this.fit) this.measure(art.ruid, art.fit);
  }

  /** After the rectangle has changed. */
  refit(): void {
    const { size, fit, renderer } = this;
    if (size === undefined || !isvalid(this.entity)) return;
    const { x: width, y: height } = this.entity.UITransformComponent.RectSize;
    const { scaleX, scaleY, pivotX, pivotY } = place(size, width, height, fit);
    const isCentred = Math.abs(pivotX) + Math.abs(pivotY) <= CENTRED * scaleX;
    if (isCentred && size.seconds === undefined && fit !== "cover") return this.leaveToPlatform();
    this.isNative = true;
    renderer.PreserveSprite = PreserveSpriteType.NativeSize;
    renderer.LocalScale = new Vector2(scaleX, scaleY);
    renderer.LocalPosition = new Vector2(pivotX, pivotY);
  }

  private measure(ruid: string, fit: Fit | undefined): void {
    this.fitted = ruid;
    this.fit = fit;
    this.size = undefined;
    this.leaveToPlatform();
    if (fit === "fill") return;
    whenMeasured(ruid, (size) => {
      if (this.fitted !== ruid || this.fit === "fill") return;
      this.size = size;
      this.refit();
    });
  }

  private leaveToPlatform(): void {
    const { renderer } = this;
    renderer.PreserveSprite = this.fit === "fill" ? PreserveSpriteType.None : PreserveSpriteType.AspectOnly;
    if (!this.isNative) return;
    this.isNative = false;
    renderer.LocalScale = new Vector2(1, 1);
    renderer.LocalPosition = new Vector2(0, 0);
  }
}

/** The small picture in another's corner. A copy of an entity brings its badge along; any other gets one when needed. */
export function badgeEntity(owner: Entity, isNeeded: boolean): Entity | undefined {
  const present = owner.GetChildByName(BADGE.name, false);
  if (present !== undefined || !isNeeded) return present;
  const badge = owner.Clone(BADGE.name);
  badge.AttachTo(owner);
  const side = owner.UITransformComponent.RectSize.y * BADGE.share;
  const transform = badge.UITransformComponent;
  transform.AnchorsMin = new Vector2(0, 0);
  transform.AnchorsMax = new Vector2(0, 0);
  transform.RectSize = new Vector2(side, side);
  transform.anchoredPosition = new Vector2(side * BADGE.inset, side * BADGE.inset);
  transform.UIScale = new Vector3(1, 1, 1);
  return badge;
}
