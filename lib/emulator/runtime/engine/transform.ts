import { anchoredPositionOf, anchorGap, edgeOf } from "../../../msw/ui-rect";
import { type Callback, fail, notEmulated, single } from "../core/lua";
import type { Component } from "../entities/entity";
import { placeInWorld, toLocal, toParent, worldPlacement } from "../entities/placement";
import { emulate } from "../objects/emulation";
import { overhang, ownSize, rectOf } from "../ui/layout";
import { quaternion } from "../values/records";
import { vector2, type Vector2, vector3, type Vector3 } from "../values/vectors";

type Members = Record<string, Callback>;

function angleOf({ z, w }: { z: number; w: number }): number {
  return single(math.deg(2 * math.atan(z, w)));
}

function setEuler(transform: Component, { x, y, z }: Vector3): void {
  if (x !== 0 || y !== 0) notEmulated("Rotation about the x or y axis");
  transform.set("ZRotation", z);
}

const getEuler = ({ values }: Component): Vector3 => vector3(0, 0, values.ZRotation);

/** Every form of rotation is a view of ZRotation. */
const ROTATION: Record<string, Members> = {
  initials: {
    ZRotation: ({ saved }: Component) =>
      saved.QuaternionRotation
        ? angleOf({ z: 0, w: 1, ...saved.QuaternionRotation })
        : single(saved.ZRotation ?? 0),
  },
  getters: {
    Rotation: getEuler,
    QuaternionRotation: ({ values }: Component) => {
      const half = math.rad(values.ZRotation) / 2;
      return quaternion(0, 0, math.sin(half), math.cos(half));
    },
  },
  setters: {
    Rotation: setEuler,
    QuaternionRotation: (transform: Component, rotation) => transform.set("ZRotation", angleOf(rotation)),
  },
  methods: {
    Rotate: (transform: Component, angle) =>
      transform.set("ZRotation", single(transform.values.ZRotation + angle)),
  },
};

function withDepth({ x, y }: Vector2, z: number): Vector3 {
  return vector3(x, y, z);
}

function unemulated(typeName: string, names: string[]): Members {
  return Object.fromEntries(names.map((name) => [name, () => notEmulated(`${typeName}.${name}`)]));
}

export function setWorldPosition(transform: Component, point: Vector2, depth?: number): void {
  const inParent = toLocal(worldPlacement(transform.entity.parent), point);
  transform.set("Position", withDepth(inParent, depth ?? transform.values.Position.z));
}

emulate("TransformComponent", {
  synced: ["ZRotation"],
  initials: ROTATION.initials,
  getters: {
    ...ROTATION.getters,
    WorldPosition: ({ entity, values }: Component) => {
      const [x, y] = placeInWorld(entity);
      return vector3(x, y, values.Position.z);
    },
    WorldRotation: ({ entity }: Component) => vector3(0, 0, worldPlacement(entity).angle),
    WorldZRotation: ({ entity }: Component) => single(worldPlacement(entity).angle),
  },
  setters: {
    ...ROTATION.setters,
    WorldPosition: (transform: Component, point: Vector3) => setWorldPosition(transform, point, point.z),
    WorldZRotation: (transform: Component, angle) =>
      transform.set("ZRotation", single(angle - worldPlacement(transform.entity.parent).angle)),
  },
  methods: {
    ...ROTATION.methods,
    ToLocalPoint: ({ entity }: Component, point) =>
      withDepth(toLocal(worldPlacement(entity), point), point.z),
    ToWorldPoint: ({ entity }: Component, point) =>
      withDepth(toParent(worldPlacement(entity), point), point.z),
    Translate: (transform: Component, deltaX, deltaY) => {
      const { x, y, z } = transform.values.Position;
      transform.set("Position", vector3(x + deltaX, y + deltaY, z));
    },
  },
});

const AXES = ["x", "y"] as const;

/** The gap between the anchors, in the parent's units. */
function anchorSpan({ entity, values }: Component): Vector2 {
  const { AnchorsMin: min, AnchorsMax: max } = values;
  if (min.x === max.x && min.y === max.y) return { x: 0, y: 0 };
  const { width, height } = rectOf(entity.parent!);
  return { x: anchorGap(min.x, max.x, width), y: anchorGap(min.y, max.y, height) };
}

function getRectSize(transform: Component): Vector2 {
  const span = anchorSpan(transform);
  const size = ownSize(transform);
  for (const axis of AXES) if (span[axis] !== 0) size[axis] = single(span[axis] + overhang(transform)[axis]);
  return size;
}

function setRectSize(transform: Component, size: Vector2): void {
  const span = anchorSpan(transform);
  for (const axis of AXES) {
    ownSize(transform)[axis] = single(size[axis]);
    overhang(transform)[axis] = single(size[axis] - span[axis]);
  }
}

/** From an anchor to a corner: 0 is the bottom left, 1 the top right. */
function offsetOf(transform: Component, corner: number): Vector2 {
  const { anchoredPosition, Pivot } = transform.values;
  const [size, span] = [getRectSize(transform), anchorSpan(transform)];
  const on = (axis: "x" | "y"): number =>
    edgeOf(corner, anchoredPosition[axis], size[axis] - span[axis], Pivot[axis]);
  return vector2(on("x"), on("y"));
}

function setOffsets(transform: Component, min: Vector2, max: Vector2): void {
  const { Pivot } = transform.values;
  const span = anchorSpan(transform);
  setRectSize(transform, { x: span.x + max.x - min.x, y: span.y + max.y - min.y });
  transform.set(
    "anchoredPosition",
    vector2(anchoredPositionOf(min.x, max.x, Pivot.x), anchoredPositionOf(min.y, max.y, Pivot.y)),
  );
}

const IN_THE_WORLD = unemulated("UITransformComponent", ["WorldPosition", "WorldRotation", "WorldZRotation"]);

emulate("UITransformComponent", {
  initials: ROTATION.initials,
  getters: {
    ...ROTATION.getters,
    ...IN_THE_WORLD,
    UIRotation: getEuler,
    RectSize: getRectSize,
    OffsetMin: (transform) => offsetOf(transform, 0),
    OffsetMax: (transform) => offsetOf(transform, 1),
    Position: ({ entity }: Component) => withDepth(rectOf(entity), 0),
    Scale: ({ values }: Component) => values.UIScale,
  },
  setters: {
    ...ROTATION.setters,
    ...IN_THE_WORLD,
    ...unemulated("UITransformComponent", ["AlignmentOption"]),
    UIRotation: setEuler,
    RectSize: setRectSize,
    OffsetMin: (transform, min) => setOffsets(transform, min, offsetOf(transform, 1)),
    OffsetMax: (transform, max) => setOffsets(transform, offsetOf(transform, 0), max),
    Position: () => fail("Move UI with anchoredPosition: Position is derived from it."),
    Scale: (transform: Component, scale) => transform.set("UIScale", scale),
  },
  methods: ROTATION.methods,
});
