import type { Client } from "../client";
import type { Fields } from "../core/lua";
import type { Entity } from "../entities/entity";
import { raise } from "../objects/events";
import { hitTest, isInteractable } from "../ui/hit-test";
import { enabledValues } from "../ui/layout";
import { enumNumber, requireEnumMember } from "../values/enums";
import { vector2, type Vector2 } from "../values/vectors";

export const LEFT_BUTTON = -1;
/** In pixels: a press that moves less is still a click, not a drag. */
const DRAG_THRESHOLD = 10;

function isLive(entity: Entity | undefined): entity is Entity {
  return entity?.state === "alive" && entity.inHierarchy("Enable");
}

/** What one finger or mouse button does to the UI. Events go to the entity that is hit and never bubble. */
export class UiPointer {
  hovered?: Entity;
  private pressed?: Entity;
  private pressedAt: Vector2 = { x: 0, y: 0 };
  private dragging = false;
  /** The key that the pressed button stands for. */
  private heldKey = 0;

  constructor(
    private readonly client: Client,
    private readonly id: number,
    public at: Vector2,
  ) {}

  /** Raises exit and enter when something else lies under the pointer, or nothing once it is lifted. */
  hover(isLifted = false): void {
    const left = this.hovered;
    const entered = isLifted ? undefined : hitTest(this.client, this.at);
    if (left === entered) return;
    this.hovered = entered;
    this.touch(left, "UITouchExitEvent");
    this.buttonState(left, "Normal");
    this.touch(entered, "UITouchEnterEvent");
    this.buttonState(entered, "Hover");
  }

  down(): void {
    const pressed = hitTest(this.client, this.at);
    this.pressed = pressed;
    this.pressedAt = this.at;
    this.touch(pressed, "UITouchDownEvent");
    this.heldKey = enumNumber(this.buttonOf(pressed)?.KeyCode);
    if (this.heldKey !== 0) this.client.keyboard.down(this.heldKey);
    this.buttonState(pressed, "Pressed");
    if (this.buttonOf(pressed)) raise(pressed!, "ButtonPressedEvent");
  }

  drag(delta: Vector2): void {
    if (!this.pressed) return;
    if (!this.dragging) {
      if ((this.at.x - this.pressedAt.x) ** 2 + (this.at.y - this.pressedAt.y) ** 2 < DRAG_THRESHOLD ** 2)
        return;
      this.dragging = true;
      this.touch(this.pressed, "UITouchBeginDragEvent");
    }
    this.touch(this.pressed, "UITouchDragEvent", vector2(delta.x, delta.y));
  }

  up(): void {
    const { pressed, dragging } = this;
    const isClick = pressed !== undefined && pressed === hitTest(this.client, this.at);
    this.pressed = undefined;
    this.dragging = false;
    if (this.heldKey !== 0) this.client.keyboard.up(this.heldKey);
    this.touch(pressed, "UITouchUpEvent");
    this.buttonState(pressed, "Released");
    if (isClick && this.buttonOf(pressed)) {
      raise(pressed, "ButtonClickEvent", { Entity: pressed.proxy });
      this.buttonState(pressed, "Clicked");
    }
    if (dragging) this.touch(pressed, "UITouchEndDragEvent");
  }

  /** Buttons answer to the left mouse button and to fingers. */
  private buttonOf(entity: Entity | undefined): Fields | undefined {
    if (this.id < LEFT_BUTTON || !isLive(entity) || !isInteractable(entity)) return undefined;
    return enabledValues(entity, "ButtonComponent");
  }

  private buttonState(entity: Entity | undefined, name: string): void {
    if (!this.buttonOf(entity)) return;
    raise(entity!, "ButtonStateChangeEvent", { state: requireEnumMember("ButtonState", name) });
  }

  private touch(entity: Entity | undefined, eventName: string, delta?: Vector2): void {
    if (!isLive(entity) || !enabledValues(entity, "UITouchReceiveComponent")) return;
    const point = vector2(this.at.x, this.at.y);
    raise(entity, eventName, {
      Entity: entity.proxy,
      TouchId: this.id,
      TouchPoint: point,
      TouchDelta: delta,
    });
  }
}
