import { fail } from "../core/lua";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import type { Vector2 } from "../values/vectors";
import { setWorldPosition } from "./transform";

function transformOf({ entity }: Component): Component {
  return (
    entity.component("TransformComponent") ?? fail(`LEA-3004: ${entity.path()} has no TransformComponent.`)
  );
}

/** Bodies can be placed, but the emulator has no physics to move them. */
const PLACING = {
  SetWorldPosition: (body: Component, point: Vector2): void => setWorldPosition(transformOf(body), point),
  SetPosition: (body: Component, point: Vector2): void => {
    const transform = transformOf(body);
    transform.set("Position", Object.assign(transform.values.Position, { x: point.x, y: point.y }));
  },
};

for (const name of ["Movement", "Rigidbody", "Kinematicbody", "Sideviewbody"]) {
  emulate(`${name}Component`, { methods: PLACING });
}
emulate("PlayerComponent", {
  methods: PLACING,
  initials: { Hp: ({ values }: Component) => values.MaxHp },
});
