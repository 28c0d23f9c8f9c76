import type { Art } from "../../content/art";
import { colorOf } from "./colors";
import { bringToFront } from "./engine-versions";

/** The names of a node's children, each with its own, as in layout-names.ts. */
type Names = object | boolean;

/** A widget with a field for each child in its layout. */
export type Handle<Layout> = Widget &
  (Layout extends object ? { readonly [Name in keyof Layout]: Handle<Layout[Name]> } : unknown);

/** One UI entity. It remembers what it last wrote, so a screen can redraw every frame and only changes reach the engine. */
export class Widget {
  private readonly written: Record<string, unknown> = {};
  private renewedAt = -Infinity;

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

  image(art: Art): this {
    if (this.changes("image", art.ruid)) this.entity.SpriteGUIRendererComponent.ImageRUID = art.ruid;
    return this;
  }

  tint(hex: string, alpha: number = 1): this {
    if (this.changesPair("tint", "tintAlpha", hex, alpha)) {
      this.entity.SpriteGUIRendererComponent.Color = colorOf(hex, alpha);
    }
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
    }
    return this;
  }

  scale(x: number, y: number = x): this {
    if (this.changesPair("scaleX", "scaleY", x, y))
      this.entity.UITransformComponent.UIScale = new Vector3(x, y, 1);
    return this;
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
  if (typeof names === "object") {
    const fields = widget as unknown as Record<string, Widget>;
    for (const [name, below] of pairs(names as Record<string, Names>))
      fields[name] = handleOf(entity?.GetChildByName(name, false), `${path}/${name}`, below, widget);
  }
  return widget as Handle<Layout>;
}
