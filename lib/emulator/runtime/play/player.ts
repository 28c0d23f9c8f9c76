import { Client } from "../client";
import { fail, type Packed, sortedKeys } from "../core/lua";
import { ownedBy, processPurchase } from "../engine/registered";
import { submitText } from "../engine/widgets";
import type { Key } from "../input/keyboard";
import { LEFT_BUTTON } from "../input/ui-pointer";
import { raise } from "../objects/events";
import { playingOn } from "../playing";
import type { PlayingSound } from "../scene/format";
import { uiGroups } from "../ui/layout";
import type { Vector2 } from "../values/vectors";
import {
  findUi,
  isShown,
  look,
  type Look,
  middleOf,
  reachablePoint,
  requireReachable,
  textsOn,
} from "./look";

/** A UI entity's path, or a point in screen pixels. */
type Target = string | Vector2;
/** A mouse button, or a finger's number. */
type Pointer = "left" | "middle" | "right" | number;

const BUTTON_IDS = { left: LEFT_BUTTON, middle: -2, right: -3 };
const DRAG_FRAMES = 4;

/** A client with a person's hands and eyes. Every act takes at least a frame of play. */
export class Player extends Client {
  press(key: Key): void {
    this.hold(key, 0);
  }

  /** Without seconds, until `release`. */
  hold(key: Key, seconds?: number): void {
    this.keyboard.down(key);
    this.world.step();
    if (seconds === undefined) return;
    this.world.advance(seconds - 1 / this.world.settings.fps);
    this.release(key);
  }

  release(key: Key): void {
    this.keyboard.up(key);
    this.world.step();
  }

  /** Fails, and says what is in the way, unless a pointer can reach the entity. */
  click(target: Target, pointer?: Pointer): void {
    const point = this.pointAt(target);
    this.pointerDown(point, pointer);
    this.pointerUp(point, pointer);
  }

  hover(target: Target): void {
    this.movePointer(this.pointAt(target), "left");
  }

  moveMouse(x: number, y: number): void {
    this.hover({ x, y });
  }

  drag(from: Target, to: Target, pointer?: Pointer): void {
    const start = this.pointAt(from);
    this.pointerDown(start, pointer);
    const end = this.aimAt(to);
    for (const frame of $range(1, DRAG_FRAMES)) {
      const along = (axis: "x" | "y"): number =>
        start[axis] + ((end[axis] - start[axis]) * frame) / DRAG_FRAMES;
      this.movePointer({ x: along("x"), y: along("y") }, pointer);
    }
    this.pointerUp(end, pointer);
  }

  pointerDown(target: Target, pointer?: Pointer): void {
    const { x, y } = this.pointAt(target);
    this.pointers.down(this.idOf(pointer), x, y);
    this.world.step();
  }

  movePointer(target: Target, pointer?: Pointer): void {
    const { x, y } = this.aimAt(target);
    this.pointers.move(this.idOf(pointer), x, y);
    this.world.step();
  }

  /** Without a target, where the pointer is. */
  pointerUp(target?: Target, pointer?: Pointer): void {
    const id = this.idOf(pointer);
    const { x, y } = target === undefined ? this.pointers.positionOf(id) : this.aimAt(target);
    this.pointers.up(id, x, y);
    this.world.step();
  }

  scroll(delta: number): void {
    this.pointers.scroll(delta);
    this.world.step();
  }

  look(path: string): Look {
    return look(findUi(this, path));
  }

  canClick(path: string): boolean {
    const entity = findUi(this, path);
    return isShown(entity) && reachablePoint(entity) !== undefined;
  }

  /** Every text on the screen, in drawing order. */
  texts(): string[] {
    return uiGroups(this).flatMap((group) => textsOn(group));
  }

  /** Whether some text on the screen contains these words. */
  sees(words: string): boolean {
    return this.texts().some((text) => text.includes(words));
  }

  /** The screen point that shows a point of the world. */
  screenPointOf(x: number, y: number): Vector2 {
    return this.camera.worldToScreen({ x, y });
  }

  /**
   * Calls a method as a tampering client would, with nothing checked. `target` names a Logic or a component on
   * this player, or is `{ otherPlayer, "Component" }`.
   */
  forge(target: string | [Client, string], method: string, ...args: unknown[]): void {
    const [owner, typeName] = typeof target === "string" ? [this, target] : target;
    const entityId =
      this.world.catalog.findType(typeName)?.kind === "Component" ? owner.player.id : undefined;
    this.world.calls.forge(this, { entityId, typeName }, method, table.pack(...args) as Packed);
  }

  /** Agrees to the purchase that a script has offered, and gives whether the server delivered it. */
  buy(): boolean {
    const productId = this.offer ?? fail("No purchase window is open: a script calls PromptPurchase first.");
    let isDelivered: boolean | undefined;
    this.offer = undefined;
    this.world.server.after(this.world.settings.latency, () =>
      processPurchase(this.world, this.user.id, productId, (answer: boolean) => (isDelivered = answer)),
    );
    this.world.advanceUntil(() => isDelivered !== undefined);
    return isDelivered!;
  }

  /** The ids of the badges that the user has, sorted. */
  badges(): string[] {
    return sortedKeys(ownedBy(this.world, "badges", this.user.id));
  }

  playing(): PlayingSound[] {
    return playingOn(this);
  }

  /** Fills in a text input, and presses Enter. */
  type(path: string, text: string): void {
    this.click(path);
    submitText(findUi(this, path), text);
    this.world.step();
  }

  /** Switches to another app, or back. Only an engine with `_ApplicationService` tells scripts. */
  focus(isFocused: boolean): void {
    const service = this.singleton("ApplicationService");
    if (service) raise(service, isFocused ? "ApplicationFocusInEvent" : "ApplicationFocusOutEvent");
    this.world.step();
  }

  leave(): void {
    this.world.disconnect(this);
    this.world.step();
  }

  private idOf(pointer: Pointer = this.screen.mobile ? 1 : "left"): number {
    return typeof pointer === "number" ? pointer : BUTTON_IDS[pointer];
  }

  private pointAt(target: Target): Vector2 {
    return typeof target === "string" ? requireReachable(findUi(this, target)) : target;
  }

  /** Where a pointer that is already down goes: the entity need not take it. */
  private aimAt(target: Target): Vector2 {
    return typeof target === "string" ? middleOf(findUi(this, target)) : target;
  }
}
