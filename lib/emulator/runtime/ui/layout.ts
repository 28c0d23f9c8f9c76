import { anchorPoint, edgeOf, sizeIn } from "../../../msw/ui-rect";
import type { Client } from "../client";
import type { Fields } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { ORIGIN, type Placement, toLocal, toParent } from "../entities/placement";
import { enumNumber } from "../values/enums";
import { vector2, type Vector2 } from "../values/vectors";
import { canvasOf, type Screen } from "./screen";

/** A UI rectangle in its parent: `x` and `y` run from the parent's pivot to its own. */
export interface Rect extends Placement {
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
}

const PLATFORM_PC = 1;
const PLATFORM_MOBILE = 2;
/** Keys in a transform's values that no script can spell. They are kept there so that a clone gets them. */
const SIZE = "own size";
const OVERHANG = "own overhang";

export function canvasRect(screen: Screen): Rect {
  const { width, height } = canvasOf(screen);
  return { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, width, height, pivotX: 0.5, pivotY: 0.5 };
}

/** RectSize, which decides the size on each axis whose anchors meet. */
export function ownSize({ values, saved }: Component): Vector2 {
  return rawget(values, SIZE) ?? (values[SIZE] = vector2(saved.RectSize?.x ?? 100, saved.RectSize?.y ?? 100));
}

function savedOverhang(saved: Fields, axis: string): number {
  return (saved.OffsetMax?.[axis] ?? 0) - (saved.OffsetMin?.[axis] ?? 0);
}

/** How much larger than the gap between its anchors it is, which decides the size on a stretched axis. */
export function overhang({ values, saved }: Component): Vector2 {
  return (
    rawget(values, OVERHANG) ??
    (values[OVERHANG] = vector2(savedOverhang(saved, "x"), savedOverhang(saved, "y")))
  );
}

/** An entity with no UITransformComponent takes its parent's rectangle. */
export function placeIn(entity: Entity, parent: Rect): Rect {
  const transform = entity.component("UITransformComponent");
  if (!transform) return { ...parent, ...ORIGIN };
  const {
    AnchorsMin: min,
    AnchorsMax: max,
    Pivot: pivot,
    anchoredPosition,
    UIScale,
    ZRotation,
  } = transform.values;
  const size = ownSize(transform);
  const beyond = overhang(transform);
  return {
    x: anchorPoint(min.x, max.x, pivot.x, parent.width, parent.pivotX) + anchoredPosition.x,
    y: anchorPoint(min.y, max.y, pivot.y, parent.height, parent.pivotY) + anchoredPosition.y,
    width: sizeIn(min.x, max.x, parent.width, size.x, beyond.x),
    height: sizeIn(min.y, max.y, parent.height, size.y, beyond.y),
    pivotX: pivot.x,
    pivotY: pivot.y,
    scaleX: UIScale.x,
    scaleY: UIScale.y,
    angle: ZRotation,
  };
}

/** The canvas, then each rectangle down to the entity's own. */
function rectsDownTo(entity: Entity): Rect[] {
  const rects = entity.parent ? rectsDownTo(entity.parent) : [];
  rects.push(entity.parent ? placeIn(entity, rects[rects.length - 1]) : canvasRect(entity.space.screen));
  return rects;
}

export function rectOf(entity: Entity): Rect {
  return rectsDownTo(entity).pop()!;
}

/** From a point measured from the entity's pivot. */
export function localToCanvas(entity: Entity, point: Vector2): Vector2 {
  return rectsDownTo(entity).reduceRight((inner: Vector2, rect) => toParent(rect, inner), point);
}

export function canvasToLocal(entity: Entity, point: Vector2): Vector2 {
  return rectsDownTo(entity).reduce((outer: Vector2, rect) => toLocal(rect, outer), point);
}

/** On the canvas. The fractions run from the entity's bottom left (0, 0) to its top right (1, 1). */
export function pointOf(entity: Entity, across: number, up: number): Vector2 {
  const { width, height, pivotX, pivotY } = rectOf(entity);
  return localToCanvas(entity, { x: edgeOf(across, 0, width, pivotX), y: edgeOf(up, 0, height, pivotY) });
}

/** Whether it is enabled and meant for this kind of device, whatever its parents are. */
export function isActive(entity: Entity): boolean {
  if (!entity.values.Enable) return false;
  const transform = entity.component("UITransformComponent");
  const platform = entity.space.screen.mobile ? PLATFORM_MOBILE : PLATFORM_PC;
  return !transform || (enumNumber(transform.values.ActivePlatform) & platform) !== 0;
}

/** The values of a component, if the entity has it and it is enabled. */
export function enabledValues(entity: Entity, typeName: string): Fields | undefined {
  const values = entity.component(typeName)?.values;
  return values?.Enable ? values : undefined;
}

/** From the bottom to the top. */
export function uiGroups(client: Client): Entity[] {
  const ranked = client.uiRoot.children().map((group, index) => {
    return { group, index, order: group.component("UIGroupComponent")?.values.GroupOrder ?? 0 };
  });
  table.sort(ranked, (a, b) => (a.order === b.order ? a.index < b.index : a.order < b.order));
  return ranked.map(({ group }) => group);
}
