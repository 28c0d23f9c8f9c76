import type { Art } from "../../content/art";
import { colorOf } from "./colors";
import { bringToFront } from "./engine-versions";
import { playSound } from "./preferences";

/** A finger or the mouse, in canvas units from the centre of the screen. */
export interface Pointer {
  id: number;
  x: number;
  y: number;
}

export function pointerAt(id: number, screenPoint: Vector2): Pointer {
  const point = _UILogic.ScreenToUIPosition(screenPoint);
  return { id, x: point.x, y: point.y };
}

/** One UI entity. It remembers what it last wrote, so a screen can redraw every frame and only changes reach the engine. */
export class Widget {
  private readonly written: Record<string, unknown> = {};
  private readonly children: Record<string, Widget | undefined> = {};

  constructor(readonly entity: Entity) {}

  /** A descendant, as "Name" or "Panel/Name". */
  child(path: string): Widget {
    const known = this.children[path];
    if (known !== undefined) return known;
    const slash = path.indexOf("/");
    const found =
      slash < 0 ? this.findChild(path) : this.child(path.slice(0, slash)).child(path.slice(slash + 1));
    this.children[path] = found;
    return found;
  }

  /** A copy beside this one. Copies have no listeners. */
  clone(name: string): Widget {
    return new Widget(this.entity.Clone(name));
  }

  show(isShown: boolean): this {
    if (this.changes("shown", isShown)) this.entity.Enable = isShown;
    return this;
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

  /** For an entity laid out as a button. */
  onClick(listener: () => void): this {
    this.entity.ConnectEvent(ButtonClickEvent, () => {
      playSound("click");
      listener();
    });
    return this;
  }

  onHover(listener: (isOver: boolean) => void): this {
    this.touchable().ConnectEvent(UITouchEnterEvent, () => listener(true));
    this.entity.ConnectEvent(UITouchExitEvent, () => listener(false));
    return this;
  }

  onPress(listener: (pointer: Pointer) => void): this {
    this.touchable().ConnectEvent(UITouchDownEvent, (event) =>
      listener(pointerAt(event.TouchId, event.TouchPoint)),
    );
    return this;
  }

  onDrag(listener: (pointer: Pointer) => void): this {
    this.touchable().ConnectEvent(UITouchDragEvent, (event) =>
      listener(pointerAt(event.TouchId, event.TouchPoint)),
    );
    return this;
  }

  onRelease(listener: (pointer: Pointer) => void): this {
    this.touchable().ConnectEvent(UITouchUpEvent, (event) =>
      listener(pointerAt(event.TouchId, event.TouchPoint)),
    );
    return this;
  }

  private touchable(): Entity {
    if (this.entity.UITouchReceiveComponent === undefined) this.entity.AddComponent(UITouchReceiveComponent);
    return this.entity;
  }

  private findChild(name: string): Widget {
    return widgetOf(this.entity.GetChildByName(name, false), `${this.entity.Path}/${name}`);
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

export function widgetOf(entity: Entity | undefined, path: string): Widget {
  if (entity === undefined) {
    throw new Error(`Gravehand cannot find ${path}. Run "gravehand sync" again, then Refresh in Maker.`);
  }
  return new Widget(entity);
}

/** A UI entity by its full path, such as "/ui/GravehandTitle". Keep the result: two widgets of one entity disagree. */
export function findWidget(path: string): Widget {
  return widgetOf(_EntityService.GetEntityByPath(path), path);
}
