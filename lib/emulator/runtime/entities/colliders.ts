/** Colliders as upright boxes: a circle or a polygon counts as the box around it, and rotation is ignored. */
import type { Fields } from "../core/lua";
import { itemsOf } from "../values/collections";
import type { Vector2 } from "../values/vectors";
import type { Component } from "./entity";
import { toParent, worldPlacement } from "./placement";

/** By its centre. */
export interface Box extends Vector2 {
  width: number;
  height: number;
}

export function boxAt({ x, y }: Vector2, width = 0, height = width): Box {
  return { x, y, width, height };
}

export function overlaps(a: Box, b: Box): boolean {
  return 2 * math.abs(a.x - b.x) <= a.width + b.width && 2 * math.abs(a.y - b.y) <= a.height + b.height;
}

function ownBox(values: Fields): Box {
  const offset: Vector2 = values.IsLegacy ? values.BoxOffset : values.ColliderOffset;
  const shape = values.IsLegacy ? "Box" : tostring(values.ColliderType);
  if (shape === "Circle") return boxAt(offset, 2 * values.CircleRadius);
  const points = shape === "Polygon" ? (itemsOf(values.PolygonPoints) as Vector2[]) : [];
  if (points.length === 0) return boxAt(offset, values.BoxSize.x, values.BoxSize.y);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return boxAt(
    { x: offset.x + (left + right) / 2, y: offset.y + (bottom + top) / 2 },
    right - left,
    top - bottom,
  );
}

/** In the world. A component that is not a collider gives its own box. */
export function boxOf({ entity, values }: Component, given?: Box): Box {
  const own = given ?? ownBox(values);
  const placement = worldPlacement(entity);
  return boxAt(
    toParent(placement, own),
    math.abs(own.width * placement.scaleX),
    math.abs(own.height * placement.scaleY),
  );
}
