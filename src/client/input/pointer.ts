// The engine's pointer events, for the left mouse button and for fingers.
import type { Point } from "../kit/stage";
import type { Widget } from "../kit/widget";

/** A finger or the mouse, in canvas units from the centre of the screen. */
export interface Pointer extends Point {
  id: number;
}

/** Fingers count up from here, and the other mouse buttons down. */
const LEFT_BUTTON = -1;

export function canvasPoint(screenPoint: Vector2): Point {
  const { x, y } = _UILogic.ScreenToUIPosition(screenPoint);
  return { x, y };
}

export function cursor(): Pointer {
  return { id: LEFT_BUTTON, ...canvasPoint(_InputService.GetCursorPosition()) };
}

export function isFinger(pointer: Pointer | undefined): boolean {
  return pointer !== undefined && pointer.id > LEFT_BUTTON;
}

type Listener = (pointer: Pointer) => void;

export interface Tracker {
  down?: Listener;
  drag?: Listener;
  up?: Listener;
  hover?: (isOver: boolean) => void;
}

/** Raw events, with no guard: for what is held, such as a stick. Whatever is pressed is a `target`. */
export function track({ entity }: Widget, { down, drag, up, hover }: Tracker): void {
  const heardBy = (listener: Listener) => (event: { TouchId: number; TouchPoint: Vector2 }) => {
    if (event.TouchId >= LEFT_BUTTON) listener({ id: event.TouchId, ...canvasPoint(event.TouchPoint) });
  };
  if (entity.UITouchReceiveComponent === undefined) entity.AddComponent(UITouchReceiveComponent);
  if (down !== undefined) entity.ConnectEvent(UITouchDownEvent, heardBy(down));
  if (drag !== undefined) entity.ConnectEvent(UITouchDragEvent, heardBy(drag));
  if (up !== undefined) entity.ConnectEvent(UITouchUpEvent, heardBy(up));
  if (hover === undefined) return;
  entity.ConnectEvent(UITouchEnterEvent, () => hover(true));
  entity.ConnectEvent(UITouchExitEvent, () => hover(false));
}
