import { ART } from "../../content/art";
import type { Art, ArtId, Look } from "../../content/art";
import type { Pose } from "../../content/art-library/types";
import { PALETTE } from "../../content/palette";
import { colorOf } from "./colors";
import { bringToFront } from "./engine-versions";
import { fitOf } from "./picture-fit";
import { badgeEntity, WidgetPicture } from "./widget-picture";

/** The names of a node's children, each with its own, as in layout-names.ts. */
type Names = object | boolean;

/** A widget with a field for each child in its layout. */
export type Handle<Layout> = Widget &
  (Layout extends object ? { readonly [Name in keyof Layout]: Handle<Layout[Name]> } : unknown);

/** One UI entity. It remembers what it last wrote, so a screen can redraw every frame and only changes reach the engine. */
export class Widget {
  private readonly written: Record<string, unknown> = {};
  private renewedAt = -Infinity;
  private picture?: WidgetPicture;
  private filter?: string;
  private badge?: Widget;

  constructor(
    readonly entity: Entity,
    private readonly names: Names,
    readonly parent?: Widget,
  ) {}

  /** A copy beside this one. Copies have no listeners. */
  clone(name: string): this {
    return handleOf(this.entity.Clone(name), name, this.names, this.parent) as this;
  }

  show(isShown: boolean): this {
    if (!this.changes("shown", isShown)) return this;
    this.entity.Enable = isShown;
    return isShown ? this.renew() : this;
  }

  /** It has come to mean something else, so it and all on it must be read anew before they take a press. */
  renew(): this {
    this.renewedAt = _UtilLogic.ElapsedSeconds;
    return this;
  }

  appearedAt(): number {
    return Math.max(this.renewedAt, this.parent?.appearedAt() ?? -Infinity);
  }

  /** Shown, and so is all that it lies on. */
  isVisible(): boolean {
    return this.parent?.isVisible() !== false && (this.written.shown ?? this.entity.Enable) === true;
  }

  /** Undoes what another script has done to `Enable`. */
  restoreShown(): void {
    const { shown } = this.written;
    if (shown !== undefined && this.entity.Enable !== shown) this.entity.Enable = shown === true;
  }

  isShown(): boolean {
    return this.entity.Enable;
  }

  text(words: string): this {
    if (this.changes("text", words)) this.entity.TextComponent.Text = words;
    return this;
  }

  textColor(hex: string, alpha: number = 1): this {
    if (this.changesPair("textColor", "textAlpha", hex, alpha))
      this.entity.TextComponent.FontColor = colorOf(hex, alpha);
    return this;
  }

  fontSize(size: number): this {
    if (this.changes("fontSize", size)) this.entity.TextComponent.FontSize = Math.floor(size);
    return this;
  }

  /** With a `pose`, the picture's clip for it, if it has one. */
  image(art: Art, pose?: Pose): this {
    if (!this.changesPair("image", "pose", art, pose)) return this;
    (this.picture ??= new WidgetPicture(this.entity)).show(art, pose);
    const { tint } = fitOf(art);
    if (tint === this.filter) return this;
    this.filter = tint;
    return this.paint();
  }

  /** For a picture with no children of its own. It sets the tint too. */
  look({ art, tint = PALETTE.white, badge }: Look, alpha: number = 1): this {
    return this.image(ART[art]).tint(tint, alpha).showBadge(badge, alpha);
  }

  showBadge(id: ArtId | undefined, alpha: number = 1): this {
    if (!this.changesPair("badge", "badgeAlpha", id ?? "", alpha)) return this;
    this.badge ??= this.findBadge(id !== undefined);
    this.badge?.show(id !== undefined);
    if (id !== undefined) this.badge?.image(ART[id]).tint(PALETTE.white, alpha);
    return this;
  }

  tint(hex: string, alpha: number = 1): this {
    return this.changesPair("tint", "tintAlpha", hex, alpha) ? this.paint() : this;
  }

  /** A factor on the speed of its clip. */
  playRate(rate: number): this {
    if (this.changes("playRate", rate)) this.entity.SpriteGUIRendererComponent.PlayRate = rate;
    return this;
  }

  /** For a sprite laid out as filled. */
  fill(amount: number): this {
    if (this.changes("fill", amount)) this.entity.SpriteGUIRendererComponent.FillAmount = amount;
    return this;
  }

  /** Fades the children too. */
  opacity(alpha: number): this {
    if (!this.changes("opacity", alpha)) return this;
    const group = this.entity.CanvasGroupComponent ?? this.entity.AddComponent(CanvasGroupComponent);
    group.GroupAlpha = alpha;
    return this;
  }

  move(x: number, y: number): this {
    if (this.changesPair("x", "y", x, y))
      this.entity.UITransformComponent.anchoredPosition = new Vector2(x, y);
    return this;
  }

  resize(width: number, height: number): this {
    if (this.changesPair("width", "height", width, height)) {
      this.entity.UITransformComponent.RectSize = new Vector2(width, height);
      this.picture?.refit();
    }
    return this;
  }

  scale(x: number, y: number = x): this {
    if (this.changesPair("scaleX", "scaleY", x, y))
      this.entity.UITransformComponent.UIScale = new Vector3(x, y, 1);
    return this;
  }

  /** Sets the middle of its bottom edge at a point, and scales and turns it about that point. */
  stand(x: number, y: number, scaleX: number, scaleY: number, degrees: number = 0): this {
    const height = (this.written.height ??= this.entity.UITransformComponent.RectSize.y) as number;
    const pivot = (this.written.pivotY ??= this.entity.UITransformComponent.Pivot.y) as number;
    const [reach, angle] = [pivot * height * scaleY, math.rad(degrees)];
    this.move(x - reach * Math.sin(angle), y + reach * Math.cos(angle));
    return this.scale(scaleX, scaleY).rotate(degrees);
  }

  /** Degrees, counter-clockwise. */
  rotate(degrees: number): this {
    if (this.changes("rotation", degrees))
      this.entity.UITransformComponent.UIRotation = new Vector3(0, 0, degrees);
    return this;
  }

  /** Over its siblings. */
  toFront(): this {
    bringToFront(this.entity);
    return this;
  }

  /** Takes over the picture that the layout gave it. */
  fitPicture(): void {
    this.picture = WidgetPicture.ofLayout(this.entity);
  }

  private findBadge(isNeeded: boolean): Widget | undefined {
    const entity = badgeEntity(this.entity, isNeeded);
    return entity === undefined ? undefined : handleOf(entity, entity.Name, true, this);
  }

  private paint(): this {
    const { tint = PALETTE.white, tintAlpha = 1 } = this.written;
    this.entity.SpriteGUIRendererComponent.Color = colorOf(tint as string, tintAlpha as number, this.filter);
    return this;
  }

  private changes(key: string, value: unknown): boolean {
    if (this.written[key] === value) return false;
    this.written[key] = value;
    return true;
  }

  private changesPair(firstKey: string, secondKey: string, first: unknown, second: unknown): boolean {
    const firstChanges = this.changes(firstKey, first);
    return this.changes(secondKey, second) || firstChanges;
  }
}

/** Fails when it is first used, so that a decoration which a creator has deleted costs nothing. */
function missingEntity(path: string): Entity {
  const fail = (): never => {
    throw new Error(`Gravehand cannot find ${path}. Run "gravehand sync" again, then Refresh in Maker.`);
  };
  return setmetatable({}, { __index: fail }) as unknown as Entity;
}

export function handleOf<Layout extends Names>(
  entity: Entity | undefined,
  path: string,
  names: Layout,
  parent?: Widget,
): Handle<Layout> {
  const widget = new Widget(entity ?? missingEntity(path), names, parent);
  if (entity !== undefined) widget.fitPicture();
  if (typeof names === "object") {
    const fields = widget as unknown as Record<string, Widget>;
    for (const [name, below] of pairs(names as Record<string, Names>))
      fields[name] = handleOf(entity?.GetChildByName(name, false), `${path}/${name}`, below, widget);
  }
  return widget as Handle<Layout>;
}
