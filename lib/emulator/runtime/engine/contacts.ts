/** Triggers, interactions and touches: what meets a player, or their pointer. */
import type { Client } from "../client";
import type { Fields } from "../core/lua";
import { boxAt, boxOf, overlaps } from "../entities/colliders";
import type { Component, Entity } from "../entities/entity";
import { worldPlacement } from "../entities/placement";
import { emulate } from "../objects/emulation";
import { engineEvent, isHeard, raise } from "../objects/events";
import { isEnabled, notify } from "../scripting/lifecycle";
import type { Space } from "../space";
import { groupOf, groupsMeet } from "../values/collision-groups";

const STAGES = ["Enter", "Stay", "Leave"];

/** Keeps whom a component meets, and tells of each stage. */
function follow(component: Component, now: Entity[], tell: (stage: string, other: Entity) => void): void {
  const before = (component.inner ?? []) as Entity[];
  component.inner = now;
  for (const other of now) tell(before.includes(other) ? "Stay" : "Enter", other);
  for (const other of before) if (!now.includes(other) && other.state === "alive") tell("Leave", other);
}

function isWatched({ entity, engineType }: Component): boolean {
  return (
    engineType.script !== undefined ||
    (entity.listeners !== undefined && STAGES.some((stage) => isHeard(entity, `Trigger${stage}Event`)))
  );
}

function meetTriggers(triggers: Component[], space: Space): void {
  // A server holds every map, and nothing moves on those that nobody is on.
  const maps = space.world.clients.map(({ mapId }) => mapId);
  const isLive = (trigger: Component): boolean =>
    isEnabled(trigger) && maps.includes(trigger.entity.map()?.id ?? "");
  const watched = triggers.filter((trigger) => isWatched(trigger) && isLive(trigger));
  if (watched.length === 0) return;
  const bodies = triggers
    .filter((trigger) => isLive(trigger))
    .map((body) => ({ body, box: boxOf(body), group: groupOf(space, body.values.CollisionGroup) }));
  for (const trigger of watched) {
    const { entity, values } = trigger;
    const [box, group] = [boxOf(trigger), groupOf(space, values.CollisionGroup)];
    const met = bodies.filter(
      (other) =>
        overlaps(box, other.box) &&
        other.body.entity !== entity &&
        other.body.entity.map() === entity.map() &&
        !(values.IsPassive && other.body.values.IsPassive) &&
        groupsMeet(group, other.group),
    );
    follow(
      trigger,
      met.map(({ body }) => body.entity),
      (stage, other) => {
        const [name, fields] = [`Trigger${stage}Event`, { TriggerBodyEntity: other.proxy }];
        if (trigger.engineType.script)
          notify(trigger, `On${stage}TriggerBody`, engineEvent(space, name, fields).proxy);
        raise(entity, name, fields);
      },
    );
  }
}

function ignore(): void {}

emulate("TriggerComponent", {
  raises: STAGES.map((stage) => `Trigger${stage}Event`),
  frame: meetTriggers,
  methods: { OnEnterTriggerBody: ignore, OnStayTriggerBody: ignore, OnLeaveTriggerBody: ignore },
});

/** The server hears of it a trip later. */
function raiseOnBothSides(entity: Entity, eventName: string, fieldsIn: (space: Space) => Fields): void {
  const { server, settings } = entity.space.world;
  raise(entity, eventName, fieldsIn(entity.space));
  server.after(settings.latency, () => {
    const original = server.entities.byId(entity.id);
    if (original) raise(original, eventName, fieldsIn(server));
  });
}

function interact({ entity }: Component, stage: string): void {
  const { player } = entity.space as Client;
  raiseOnBothSides(entity, `Interaction${stage}Event`, ({ entities }) => ({
    InteractionEntity: entities.byId(player.id)?.proxy,
  }));
}

emulate("InteractionComponent", {
  raises: ["InteractionEnterEvent", "InteractionLeaveEvent", "InteractionEvent"],
  frame: (spots: Component[], space: Space) => {
    const { player } = space as Partial<Client>;
    const body = player?.component("TriggerComponent");
    if (!player) return;
    const reach = body ? boxOf(body) : boxAt(worldPlacement(player));
    for (const spot of spots) {
      const isNear = isEnabled(spot) && overlaps(reach, boxOf(spot));
      follow(spot, isNear ? [player] : [], (stage) => stage !== "Stay" && interact(spot, stage));
    }
  },
});

/** Any kind of interaction takes one press here. */
export function interactBy({ entities }: Client, key: object): void {
  for (const spot of entities.all("InteractionComponent"))
    if (((spot.inner ?? []) as Entity[]).length > 0 && spot.values.ActionKey === key) interact(spot, "");
}

emulate("TouchReceiveComponent", {
  raises: ["TouchEvent", "TouchHoldEvent", "TouchReleaseEvent"],
  frame: ignore,
});

/** Passes a touch of the screen to the entities under it, the last made first. */
export function touchWorld(client: Client, eventName: string, fields: Fields): void {
  const point = boxAt(client.camera.screenToWorld(fields.TouchPoint));
  for (const receiver of [...client.entities.all("TouchReceiveComponent")].reverse()) {
    if (!isEnabled(receiver)) continue;
    const { Offset, TouchArea, RelayEventToBehind } = receiver.values;
    if (!overlaps(point, boxOf(receiver, boxAt(Offset, TouchArea.x, TouchArea.y)))) continue;
    raiseOnBothSides(receiver.entity, eventName, () => fields);
    if (!RelayEventToBehind) return;
  }
}
