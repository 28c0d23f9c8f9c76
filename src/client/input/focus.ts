// The arrow keys carry a frame from target to target, so that the keyboard reaches whatever the mouse does.
import type { Point } from "../kit/stage";
import { ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import { now } from "./guard";
import type { Layer } from "./layers";
import { canvasPoint } from "./pointer";
import { visibleTargets } from "./targets";
import type { Target } from "./targets";

export interface Box extends Point {
  width: number;
  height: number;
}

const FRAME = { margin: 14, stroke: 5 };
/** A target that is off to the side counts as this many times further away. */
const SIDEWAYS_COST = 3;
const LEAST_STEP = 10;
const FAR = 1000;

/** Each layer keeps its own, so closing a dialog finds the focus where it was. */
const focuses = new LuaMap<Layer, { target: Target; since: number }>();
let hovered: Target | undefined;

/** On the canvas. The engine only converts from the screen to a widget, so two points are converted and the map inverted. */
export function boxOf({ entity }: Widget): Box {
  const transform = entity.UITransformComponent;
  const { RectSize: size, Pivot: pivot } = transform;
  const corner = canvasPoint(Vector2.zero);
  const span = canvasPoint(new Vector2(FAR, 0)).x - corner.x;
  const from = _UILogic.ScreenToLocalUIPosition(Vector2.zero, transform);
  const to = _UILogic.ScreenToLocalUIPosition(new Vector2(FAR, 0), transform);
  const [cos, sin] = [(to.x - from.x) / span, (to.y - from.y) / span];
  const [x, y] = [(0.5 - pivot.x) * size.x - from.x, (0.5 - pivot.y) * size.y - from.y];
  const square = cos * cos + sin * sin;
  return {
    x: corner.x + (x * cos + y * sin) / square,
    y: corner.y + (y * cos - x * sin) / square,
    width: size.x / Math.sqrt(square),
    height: size.y / Math.sqrt(square),
  };
}

/** A target that has gone, or has come to mean something else, loses the focus. */
export function focusOf(layer: Layer): Target | undefined {
  const focus = focuses.get(layer);
  if (focus === undefined) return undefined;
  const { widget } = focus.target;
  return widget.isVisible() && widget.appearedAt() <= focus.since ? focus.target : undefined;
}

function firstOf(targets: Target[]): Target | undefined {
  return (
    targets.find(({ key }) => key === "choice1") ??
    targets.find(({ key }) => key === undefined) ??
    targets.at(0)
  );
}

function nextOf(targets: Target[], from: Point, direction: Point): Target | undefined {
  let next: Target | undefined;
  let leastCost = Infinity;
  for (const target of targets) {
    const { x, y } = boxOf(target.widget);
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const cost = ahead + SIDEWAYS_COST * Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
    if (ahead >= LEAST_STEP && cost < leastCost) [next, leastCost] = [target, cost];
  }
  return next;
}

export function moveFocus(layer: Layer, direction: Point): void {
  const targets = visibleTargets(layer);
  const focused = focusOf(layer);
  const target = focused === undefined ? firstOf(targets) : nextOf(targets, boxOf(focused.widget), direction);
  if (target !== undefined) focuses.set(layer, { target, since: now() });
}

export function dropFocus(layer: Layer): void {
  focuses.delete(layer);
}

export function drawFocus(layer: Layer | undefined): void {
  const focused = layer === undefined ? undefined : focusOf(layer);
  const frame = ui("Notice").Focus.show(focused !== undefined);
  if (focused !== hovered) {
    hovered?.hover?.(false);
    hovered = focused;
    focused?.hover?.(true);
  }
  if (focused === undefined) return;
  const { x, y, width, height } = boxOf(focused.widget);
  const [across, up] = [Math.round(width) + FRAME.margin, Math.round(height) + FRAME.margin];
  frame.move(Math.round(x), Math.round(y));
  frame.Top.move(0, up / 2).resize(across + FRAME.stroke, FRAME.stroke);
  frame.Bottom.move(0, -up / 2).resize(across + FRAME.stroke, FRAME.stroke);
  frame.Left.move(-across / 2, 0).resize(FRAME.stroke, up);
  frame.Right.move(across / 2, 0).resize(FRAME.stroke, up);
}
