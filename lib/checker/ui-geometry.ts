import { valueAt } from "../workspace/json/read";

/** A stretch of one axis, in canvas pixels from the centre. */
export type Extent = readonly [min: number, max: number];
export type Box = Record<"x" | "y", Extent>;

/** Where an entity is along one axis, and how much it and its ancestors scale it. */
interface Axis {
  extent: Extent;
  scale: number;
}

export type Placed = Record<"x" | "y", Axis>;

export const SCREEN: Placed = { x: { extent: [-960, 960], scale: 1 }, y: { extent: [-540, 540], scale: 1 } };

function placeAxis(transform: unknown, axis: "x" | "y", parent: Axis): Axis {
  const read = (field: string, missing: number): number => {
    const value = valueAt(transform, field, axis);
    return typeof value === "number" ? value : missing;
  };
  const [parentMin, parentMax] = parent.extent;
  const anchorMin = parentMin + read("AnchorsMin", 0.5) * (parentMax - parentMin);
  const anchorMax = parentMin + read("AnchorsMax", 0.5) * (parentMax - parentMin);
  const pivot = read("Pivot", 0.5);
  const [offsetMin, offsetMax] = [read("OffsetMin", -50), read("OffsetMax", 50)];
  const beyondAnchors =
    anchorMin === anchorMax ? read("RectSize", offsetMax - offsetMin) : offsetMax - offsetMin;
  const position = read("anchoredPosition", offsetMin + (offsetMax - offsetMin) * pivot);

  const pivotAt = anchorMin + (anchorMax - anchorMin) * pivot + position * parent.scale;
  const ownScale = read("UIScale", read("Scale", 1));
  const size = (anchorMax - anchorMin + beyondAnchors * parent.scale) * ownScale;
  return { extent: [pivotAt - size * pivot, pivotAt + size * (1 - pivot)], scale: parent.scale * ownScale };
}

/** Places a saved UITransformComponent in its parent. Rotation is left out. */
export function placeIn(parent: Placed, transform: unknown): Placed {
  return { x: placeAxis(transform, "x", parent.x), y: placeAxis(transform, "y", parent.y) };
}

/** A negative scale mirrors an entity, which turns its extent round. */
export function boxOf({ x, y }: Placed): Box {
  const ordered = ([a, b]: Extent): Extent => [Math.min(a, b), Math.max(a, b)];
  return { x: ordered(x.extent), y: ordered(y.extent) };
}

/** Maker's positions carry rounding noise. */
const TOLERANCE = 0.5;

export function overlaps(a: Box, b: Box): boolean {
  return (["x", "y"] as const).every(
    (axis) => a[axis][0] < b[axis][1] - TOLERANCE && a[axis][1] > b[axis][0] + TOLERANCE,
  );
}

export function spans([min, max]: Extent, screen: Axis): boolean {
  return min <= screen.extent[0] + TOLERANCE && max >= screen.extent[1] - TOLERANCE;
}
