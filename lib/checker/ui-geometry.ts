import { anchoredPositionOf, anchorPoint, edgeOf, sizeIn } from "../msw/ui-rect";
import { valueAt } from "../workspace/json/read";

/** A stretch of one axis, in canvas pixels from the centre. */
export type Extent = readonly [min: number, max: number];
export type Box = Record<"x" | "y", Extent>;

/** An entity along one axis: its size and pivot, where that pivot is on the canvas, and its scale there. */
interface Axis {
  size: number;
  pivot: number;
  at: number;
  scale: number;
}

export type Placed = Record<"x" | "y", Axis>;

const centred = (size: number): Axis => ({ size, pivot: 0.5, at: 0, scale: 1 });

export const SCREEN: Placed = { x: centred(1920), y: centred(1080) };

function placeAxis(transform: unknown, axis: "x" | "y", parent: Axis): Axis {
  const read = (field: string, missing: number): number => {
    const value = valueAt(transform, field, axis);
    return typeof value === "number" ? value : missing;
  };
  const [min, max, pivot] = [read("AnchorsMin", 0.5), read("AnchorsMax", 0.5), read("Pivot", 0.5)];
  const [offsetMin, offsetMax] = [read("OffsetMin", -50), read("OffsetMax", 50)];
  const overhang = offsetMax - offsetMin;
  const position = read("anchoredPosition", anchoredPositionOf(offsetMin, offsetMax, pivot));
  return {
    size: sizeIn(min, max, parent.size, read("RectSize", overhang), overhang),
    pivot,
    at: parent.at + (anchorPoint(min, max, pivot, parent.size, parent.pivot) + position) * parent.scale,
    scale: parent.scale * read("UIScale", read("Scale", 1)),
  };
}

/** Places a saved UITransformComponent in its parent. Rotation is left out. */
export function placeIn(parent: Placed, transform: unknown): Placed {
  return { x: placeAxis(transform, "x", parent.x), y: placeAxis(transform, "y", parent.y) };
}

/** A negative scale mirrors an entity, which turns its extent round. */
function extentOf({ size, pivot, at, scale }: Axis): Extent {
  const edges = [0, 1].map((edge) => edgeOf(edge, at, size * scale, pivot));
  return [Math.min(...edges), Math.max(...edges)];
}

export function boxOf({ x, y }: Placed): Box {
  return { x: extentOf(x), y: extentOf(y) };
}

/** Maker's positions carry rounding noise. */
const TOLERANCE = 0.5;

export function overlaps(a: Box, b: Box): boolean {
  return (["x", "y"] as const).every(
    (axis) => a[axis][0] < b[axis][1] - TOLERANCE && a[axis][1] > b[axis][0] + TOLERANCE,
  );
}

export function spans([min, max]: Extent, screen: Axis): boolean {
  return min <= -screen.size / 2 + TOLERANCE && max >= screen.size / 2 - TOLERANCE;
}
