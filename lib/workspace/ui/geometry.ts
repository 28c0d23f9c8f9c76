/** Works out the redundant fields of a UITransformComponent, so that all of them agree. */
import { anchorGap, anchorPoint, edgeOf } from "../../msw/ui-rect";
import { float, type JsonObject } from "../json/write";
import { vector2, vector3 } from "../values";
import type { Pair, Placement, Spot, Stretch } from "./layout";

/** What a child needs to know of its parent. */
export interface Frame {
  size: Pair;
  pivot: Pair;
}

export const CANVAS: Frame = { size: [1920, 1080], pivot: [0.5, 0.5] };

/** The engine's AlignmentOption, and the anchors that go with it. */
const ANCHORS: Record<Spot | Stretch, [option: number, min: Pair, max?: Pair]> = {
  center: [0, [0.5, 0.5]],
  left: [1, [0, 0.5]],
  right: [2, [1, 0.5]],
  top: [3, [0.5, 1]],
  topLeft: [4, [0, 1]],
  topRight: [5, [1, 1]],
  bottom: [6, [0.5, 0]],
  bottomLeft: [7, [0, 0]],
  bottomRight: [8, [1, 0]],
  stretchTop: [9, [0, 1], [1, 1]],
  stretchMiddle: [10, [0, 0.5], [1, 0.5]],
  stretchBottom: [11, [0, 0], [1, 0]],
  stretchLeft: [12, [0, 0], [0, 1]],
  stretchCenter: [13, [0.5, 0], [0.5, 1]],
  stretchRight: [14, [1, 0], [1, 1]],
  stretch: [15, [0, 0], [1, 1]],
};

function perAxis(compute: (axis: 0 | 1) => number): Pair {
  return [compute(0), compute(1)];
}

export function place(placement: Placement, parent: Frame): { frame: Frame; fields: JsonObject } {
  const { anchor = "center", at = [0, 0], size: fixedSize = [100, 100], inset = 0 } = placement;
  const [option, min, max = min] = ANCHORS[anchor];
  const chosenPivot = placement.pivot ?? "center";
  const pivot = typeof chosenPivot === "string" ? ANCHORS[chosenPivot][1] : chosenPivot;
  const margin = perAxis((i) => (typeof inset === "number" ? inset : inset[i]));

  const anchored = perAxis((i) => anchorGap(min[i], max[i], parent.size[i]));
  const stretched = (i: 0 | 1): boolean => max[i] > min[i];
  const size = perAxis((i) => (stretched(i) ? anchored[i] - 2 * margin[i] : fixedSize[i]));
  // An inset is the same on both sides, wherever the pivot is.
  const position = perAxis((i) => at[i] + (stretched(i) ? margin[i] * (1 - 2 * pivot[i]) : 0));
  const offset = (edge: number): Pair =>
    perAxis((i) => edgeOf(edge, position[i], size[i] - anchored[i], pivot[i]));
  const local = perAxis(
    (i) => anchorPoint(min[i], max[i], pivot[i], parent.size[i], parent.pivot[i]) + position[i],
  );
  const fields = {
    AlignmentOption: option,
    AnchorsMax: vector2(max),
    AnchorsMin: vector2(min),
    OffsetMax: vector2(offset(1)),
    OffsetMin: vector2(offset(0)),
    Pivot: vector2(pivot),
    RectSize: vector2(size),
    anchoredPosition: vector2(position),
    Position: vector3(...local, 0),
    ...rotationFields(placement.rotation),
  };
  return { frame: { size, pivot }, fields };
}

function rotationFields(degrees: number | undefined): JsonObject {
  if (!degrees) return {};
  const half = (degrees * Math.PI) / 360;
  return {
    Rotation: vector3(0, 0, degrees),
    QuaternionRotation: { ...vector3(0, 0, Math.sin(half)), w: float(Math.cos(half)) },
    ZRotation: float(degrees),
  };
}
