/**
 * How a UITransformComponent sits in its parent, along one axis. Anchors and pivots are fractions of a rectangle, from
 * its left or bottom. The emulator becomes Lua, so this file keeps to what TypeScriptToLua takes.
 */

/** The distance between the two anchors. */
export function anchorGap(anchorMin: number, anchorMax: number, parentSize: number): number {
  return (anchorMax - anchorMin) * parentSize;
}

/** RectSize decides where the anchors meet. Elsewhere the `overhang` does: `OffsetMax - OffsetMin`. */
export function sizeIn(
  anchorMin: number,
  anchorMax: number,
  parentSize: number,
  rectSize: number,
  overhang: number,
): number {
  return anchorMin === anchorMax ? rectSize : anchorGap(anchorMin, anchorMax, parentSize) + overhang;
}

/** What `anchoredPosition` is measured from, seen from the parent's pivot. The two add up to `Position`. */
export function anchorPoint(
  anchorMin: number,
  anchorMax: number,
  pivot: number,
  parentSize: number,
  parentPivot: number,
): number {
  return (anchorMin + (anchorMax - anchorMin) * pivot - parentPivot) * parentSize;
}

/** The edges of a length that is laid round a pivot at `at`: 0 is the lower one and 1 the upper. */
export function edgeOf(edge: number, at: number, length: number, pivot: number): number {
  return at + length * (edge - pivot);
}

export function anchoredPositionOf(offsetMin: number, offsetMax: number, pivot: number): number {
  return offsetMin + (offsetMax - offsetMin) * pivot;
}
