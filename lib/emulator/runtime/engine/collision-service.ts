import { type Callback, type Fields, fail } from "../core/lua";
import { type Box, boxAt, boxOf, overlaps } from "../entities/colliders";
import type { Entity } from "../entities/entity";
import { childNamed } from "../entities/registry";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import { isPlainTable } from "../objects/object-type";
import { isEnabled } from "../scripting/lifecycle";
import type { Space } from "../space";
import { findGroup, groupOf, groupsMeet, groupsMeeting } from "../values/collision-groups";
import { copyValue } from "../values/value-type";
import { vector2 } from "../values/vectors";

function idsOf(space: Space, groups: unknown): string[] {
  if (typeof groups === "string") return [findGroup(space, groups)?.id ?? ""];
  return (isPlainTable(groups) ? (groups as Fields[]) : [groups as Fields]).map(
    (group) => groupOf(space, group).id,
  );
}

function overlapping({ space, inner }: Instance, groups: unknown, box: Box): object[] {
  const [ids, found] = [idsOf(space, groups), [] as object[]];
  (inner as Entity).walk((entity) => {
    for (const typeName of ["TriggerComponent", "HitComponent"]) {
      const body = entity.component(typeName);
      if (!body || !isEnabled(body) || !ids.includes(groupOf(space, body.values.CollisionGroup).id)) continue;
      if (overlaps(box, boxOf(body))) found.push(body.proxy);
    }
  });
  return found;
}

export function boxOfShape({ values, engineType }: Instance): Box {
  return engineType.name === "CircleShape"
    ? boxAt(values.Position, 2 * values.Radius)
    : boxAt(values.Position, values.Size.x, values.Size.y);
}

const BOXES: Record<string, Callback> = {
  Overlap: boxOfShape,
  OverlapBox: (position, size) => boxAt(position, size.x, size.y),
  OverlapCircle: (position, radius) => boxAt(position, 2 * radius),
  OverlapPoint: (point) => boxAt(point),
};

for (const [name, boxFrom] of Object.entries(BOXES)) {
  const all = (simulator: Instance, groups: unknown, first: unknown, second: unknown): object[] =>
    overlapping(simulator, groups, boxFrom(first, second) as Box);
  emulate("CollisionSimulator", {
    methods: {
      [`${name}All`]: all,
      [name]: (simulator, groups, first, second) => all(simulator, groups, first, second)[0],
    },
  });
}

emulate("CircleShape", {
  create: (space: Space, Position, Radius) =>
    objectOf(space, "CircleShape", { Position: copyValue(Position), Radius }),
  setters: { Radius: (shape: Instance, radius) => shape.hold("Radius", radius) },
});
emulate("BoxShape", {
  create: (space: Space, first, second, third) => {
    const [Position, Size] = third === undefined ? [vector2(0, 0), first] : [first, second];
    return objectOf(space, "BoxShape", {
      Position: copyValue(Position),
      Size: copyValue(Size),
      Angle: third ?? second,
    });
  },
});

emulate("CollisionService", {
  methods: {
    GetSimulator: ({ space }: Instance, where: string | Entity) => {
      const map = typeof where === "string" ? childNamed(space.mapsRoot, where) : where.map();
      return objectOf(
        space,
        "CollisionSimulator",
        {},
        map ?? fail("GetSimulator was given no map of this side."),
      );
    },
    GetCollisionGroupsWith: ({ space }: Instance, group) => groupsMeeting(space, group),
    IsCollidableBetweenCollisionGroups: ({ space }: Instance, a, b) =>
      groupsMeet(groupOf(space, a), groupOf(space, b)),
  },
});
