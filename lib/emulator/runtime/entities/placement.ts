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
  const cos = math.cos(math.rad(degrees));
  const sin = math.sin(math.rad(degrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function toParent(placement: Placement, point: Vector2): Vector2 {
  if (placement.angle === 0)
    return { x: placement.x + point.x * placement.scaleX, y: placement.y + point.y * placement.scaleY };
  const turned = rotate(point.x * placement.scaleX, point.y * placement.scaleY, placement.angle);
  return { x: placement.x + turned.x, y: placement.y + turned.y };
}

export function toLocal(placement: Placement, point: Vector2): Vector2 {
  if (placement.angle === 0)
    return { x: (point.x - placement.x) / placement.scaleX, y: (point.y - placement.y) / placement.scaleY };
  const turned = rotate(point.x - placement.x, point.y - placement.y, -placement.angle);
  return { x: turned.x / placement.scaleX, y: turned.y / placement.scaleY };
}

/** Scripts ask for this in their innermost loops, so it gives numbers and makes no table. */
export function placeInWorld(entity: Entity): LuaMultiReturn<[number, number, number, number, number]> {
  const transform = entity.component("TransformComponent")?.values;
  let [x, y, scaleX, scaleY, angle] = [0, 0, 1, 1, 0];
  if (entity.parent) [x, y, scaleX, scaleY, angle] = placeInWorld(entity.parent);
  if (!transform) return $multi(x, y, scaleX, scaleY, angle);
  const { Position, Scale, ZRotation } = transform;
  let [across, up] = [Position.x * scaleX, Position.y * scaleY];
  if (angle !== 0) ({ x: across, y: up } = rotate(across, up, angle));
  return $multi(x + across, y + up, scaleX * Scale.x, scaleY * Scale.y, angle + ZRotation);
}

/** In world units, through every parent that has a transform. */
export function worldPlacement(entity: Entity | undefined): Placement {
  if (!entity) return ORIGIN;
  const [x, y, scaleX, scaleY, angle] = placeInWorld(entity);
  return { x, y, scaleX, scaleY, angle };
}
