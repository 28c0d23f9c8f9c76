import { fail } from "../core/lua";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import type { Vector2 } from "../values/vectors";
import { changeState } from "./state-component";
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

function enterState({ entity }: Component, name: string): void {
  const machine = entity.component("StateComponent");
  if (machine) changeState(machine, name);
}

function revive(player: Component): void {
  player.set("Hp", player.values.MaxHp);
  enterState(player, "IDLE");
  raise(player.entity, "ReviveEvent");
}

for (const name of ["Movement", "Rigidbody", "Kinematicbody", "Sideviewbody"]) {
  emulate(`${name}Component`, { methods: PLACING });
}
emulate("PlayerComponent", {
  methods: {
    ...PLACING,
    IsDead: ({ entity }: Component) => entity.component("StateComponent")?.values.CurrentStateName === "DEAD",
    ProcessDead: (player) => enterState(player, "DEAD"),
    ProcessRevive: revive,
    Respawn: revive,
  },
  initials: { Hp: ({ values }: Component) => values.MaxHp },
});
