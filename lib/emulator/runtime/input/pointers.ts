import type { Client } from "../client";
import { type Fields, removeItem, single } from "../core/lua";
import { touchWorld } from "../engine/contacts";
import { raise } from "../objects/events";
import { hitTest } from "../ui/hit-test";
import { vector2, type Vector2 } from "../values/vectors";
import { HOLD_SECONDS } from "./keyboard";
import { LEFT_BUTTON, UiPointer } from "./ui-pointer";

interface Press {
  id: number;
  pointer: UiPointer;
  since: number;
}

const MOUSE_KEYS: Record<number, string> = { [-1]: "Mouse0", [-2]: "Mouse2", [-3]: "Mouse1" };
/** How often a resting mouse notices that the UI under it has changed. */
const HOVER_SECONDS = 0.1;

/** The mouse (-1 left, -2 middle, -3 right) and fingers (from 1), in pixels from the screen's bottom left. */
export class Pointers {
  /** Where the mouse or the latest finger is. */
  cursor: Vector2 = { x: 0, y: 0 };
  /** Only remembered: the cursor moves freely. */
  lockMode?: object;
  /** Absent until the mouse is first used. */
  private mouse?: UiPointer;
  private readonly presses: Press[] = [];
  private hoveredAt = 0;

  constructor(private readonly client: Client) {}

  move(id: number, x: number, y: number): void {
    const at = { x, y };
    if (id < 0) this.moveMouse(at);
    for (const { id: pressedId, pointer } of [...this.presses]) {
      if (pressedId !== id && (pressedId > 0 || id > 0)) continue;
      const delta = { x: x - pointer.at.x, y: y - pointer.at.y };
      pointer.at = at;
      this.cursor = at;
      if (id > 0) pointer.hover();
      if (delta.x !== 0 || delta.y !== 0) pointer.drag(delta);
    }
  }

  down(id: number, x: number, y: number): void {
    this.move(id, x, y);
    if (this.pressOf(id)) return;
    this.cursor = { x, y };
    const press = { id, pointer: new UiPointer(this.client, id, this.cursor), since: this.client.now() };
    this.presses.push(press);
    if (id < 0) this.client.keyboard.down(MOUSE_KEYS[id]);
    else press.pointer.hover();
    this.screenTouch("ScreenTouchEvent", press);
    press.pointer.down();
  }

  up(id: number, x: number, y: number): void {
    this.move(id, x, y);
    const press = this.pressOf(id);
    if (!press) return;
    removeItem(this.presses, press);
    if (id < 0) this.client.keyboard.up(MOUSE_KEYS[id]);
    this.screenTouch("ScreenTouchReleaseEvent", press);
    press.pointer.up();
    if (id > 0) press.pointer.hover(true);
  }

  scroll(delta: number): void {
    this.announce("MouseScrollEvent", { ScrollDelta: single(delta) });
  }

  positionOf(id: number | undefined): Vector2 {
    return this.pressOf(id)?.pointer.at ?? this.cursor;
  }

  isOverUi(id?: number): boolean {
    return hitTest(this.client, this.positionOf(id)) !== undefined;
  }

  frame(): void {
    const now = this.client.now();
    for (const press of this.presses) {
      if (now - press.since >= HOLD_SECONDS) this.screenTouch("ScreenTouchHoldEvent", press);
    }
    if (!this.mouse || now - this.hoveredAt < HOVER_SECONDS) return;
    this.hoveredAt = now;
    this.mouse.hover();
  }

  private moveMouse(at: Vector2): void {
    const mouse = (this.mouse ??= new UiPointer(this.client, LEFT_BUTTON, at));
    const delta = vector2(at.x - mouse.at.x, at.y - mouse.at.y);
    mouse.at = at;
    this.cursor = at;
    if (delta.x !== 0 || delta.y !== 0) this.announce("MouseMoveEvent", { MouseDelta: delta });
    mouse.hover();
  }

  private pressOf(id: number | undefined): Press | undefined {
    return this.presses.find((press) => press.id === id);
  }

  /** On a PC these report only the left button, as touch 1. */
  private screenTouch(eventName: string, { id, pointer }: Press): void {
    if (id < LEFT_BUTTON) return;
    const fields = { TouchId: math.abs(id), TouchPoint: vector2(pointer.at.x, pointer.at.y) };
    this.announce(eventName, fields);
    if (this.client.entities.all("TouchReceiveComponent").length > 0 && !hitTest(this.client, pointer.at))
      touchWorld(this.client, eventName.replace("Screen", ""), fields);
  }

  private announce(eventName: string, fields: Fields): void {
    raise(this.client.singleton("InputService")!, eventName, fields);
  }
}
