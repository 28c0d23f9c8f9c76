import type { Vector2 } from "../values/vectors";
import type { Entity } from "./entity";

/** Where something stands in its parent. The angle is in degrees, counter-clockwise. */
export interface Placement extends Vector2 {
  scaleX: number;
  scaleY: number;
  angle: number;
}

export const ORIGIN: Placement = { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0 };

function rotate(x: number, y: number, degrees: number): Vector2 {
  if (degrees === 0) return { x, y };
  const cos = math.cos(math.rad(degrees));
  const sin = math.sin(math.rad(degrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function toParent(placement: Placement, point: Vector2): Vector2 {
  const turned = rotate(point.x * placement.scaleX, point.y * placement.scaleY, placement.angle);
  return { x: placement.x + turned.x, y: placement.y + turned.y };
}

export function toLocal(placement: Placement, point: Vector2): Vector2 {
  const turned = rotate(point.x - placement.x, point.y - placement.y, -placement.angle);
  return { x: turned.x / placement.scaleX, y: turned.y / placement.scaleY };
}

/** In world units, through every parent that has a transform. */
export function worldPlacement(entity: Entity | undefined): Placement {
  if (!entity) return ORIGIN;
  const outer = worldPlacement(entity.parent);
  const transform = entity.component("TransformComponent")?.values;
  if (!transform) return outer;
  const { x, y } = toParent(outer, transform.Position);
  const { Scale, ZRotation } = transform;
  return {
    x,
    y,
    scaleX: outer.scaleX * Scale.x,
    scaleY: outer.scaleY * Scale.y,
    angle: outer.angle + ZRotation,
  };
}
