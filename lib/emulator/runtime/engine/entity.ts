import type { Client } from "../client";
import { type Callback, fail, metatableOf, notEmulated } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { HIERARCHY_EVENTS, watchHierarchy } from "../entities/hierarchy";
import { childNamed } from "../entities/registry";
import { attach, clone, destroy, requireControl } from "../entities/spawning";
import { ownerOf } from "../net/calls";
import { emulate } from "../objects/emulation";
import { EVENT_METHODS } from "../objects/events";
import { warnOfInertCall } from "../objects/inert";
import type { ObjectType } from "../objects/object-type";
import { tolerate } from "../scripting/leniency";
import { Collection } from "../values/collections";

const shortNames: Record<string, string | undefined> = {};

/** From a type, or from its name: `script.Foo`, `Foo`, `MOD.Core.TextComponent` or `TextComponent`. */
export function componentName(key: unknown): string {
  if (typeof key !== "string") return metatableOf<{ denotes: ObjectType }>(key)!.denotes.name;
  return (shortNames[key] ??= string.match(key, "[^.]*$")[0]);
}

function addComponent(entity: Entity, key: unknown): object {
  const { space } = entity;
  const name = componentName(key);
  requireControl(entity, "AddComponent");
  if (space.world.catalog.findType(name)?.kind !== "Component") fail(`There is no component named ${name}.`);
  const present = entity.component(name);
  if (present?.engineType.name === name) {
    tolerate("second component", `${entity.path()} already has a ${name}.`);
    return present.proxy;
  }
  const component = entity.addComponent({ type: name, saved: {} })!;
  if (space.isServer) space.world.replication.componentAdded(component);
  if (component.engineType.script) space.lifecycle.begin([component]);
  return component.proxy;
}

function removeComponent(entity: Entity, key: unknown): boolean {
  requireControl(entity, "RemoveComponent");
  const component = entity.component(componentName(key));
  if (component?.state !== "alive") return false;
  if (entity.space.isServer) entity.space.world.replication.componentRemoved(component);
  entity.space.entities.doom(component);
  return true;
}

function below(entity: Entity, recursive: boolean): Entity[] {
  if (!recursive) return entity.children();
  const found: Entity[] = [];
  for (const child of entity.children()) child.walk((each) => void found.push(each));
  return found;
}

/** Released games misspell the case of their own entities' names, so the engine seems to ignore it. No document says so. */
function childInAnyCase(parent: Entity, name: string, recursive: boolean): Entity | undefined {
  if (!parent.space.world.settings.lenient) return undefined;
  const wanted = name.toLowerCase();
  const found = below(parent, recursive).find((child) => child.name.toLowerCase() === wanted);
  if (found)
    tolerate("case of a name", `GetChildByName was asked for ${name}, which is spelt ${found.name}.`);
  return found;
}

function componentsBelow(entity: Entity, typeName: string, recursive: boolean): object[] {
  const found = below(entity, recursive).flatMap(
    (child): Component[] | Component => child.component(componentName(typeName)) ?? [],
  );
  return found.map((component) => component.proxy);
}

function currentMap(entity: Entity): Entity | undefined {
  const client = entity.space as Client;
  const isArriving =
    client.player === entity && client.now() < client.startedAt + (client.options.mapDelay ?? 0);
  return isArriving ? undefined : entity.map();
}

function flagSetter(flag: "Enable" | "Visible"): Callback {
  return (entity: Entity, isOn: boolean, reset: boolean, shouldSync: boolean) => {
    if (!shouldSync && entity.space.isServer) notEmulated(`Entity:Set${flag} without shouldSync`);
    if (reset) warnOfInertCall(entity, "Entity", `Set${flag}'s reset`);
    entity.set(flag, isOn);
  };
}

emulate("Entity", {
  synced: ["Enable", "Visible"],
  raises: [
    ...HIERARCHY_EVENTS,
    ...["AddChildren", "RemoveChildren", "ChangedParent", "MapChanged"].map((name) => `Entity${name}Event`),
  ],
  setters: {
    Enable: (entity: Entity, isOn) => watchHierarchy(entity, () => entity.hold("Enable", isOn)),
    Visible: (entity: Entity, isOn) => watchHierarchy(entity, () => entity.hold("Visible", isOn)),
  },
  getters: {
    Localize: (entity: Entity) => !entity.replicated,
    OwnerId: (entity: Entity) => ownerOf(entity) ?? "",
    // The declarations name its type and give it no members. Released games read its name.
    Model: ({ template, space }: Entity) => {
      const model = space.world.catalog.image.models[template.modelId ?? ""];
      return model && { Name: model.name };
    },
    Id: (entity: Entity) => entity.id,
    Name: (entity: Entity) => entity.name,
    Path: (entity: Entity) => entity.path(),
    Parent: (entity: Entity) => entity.parent?.proxy,
    Children: (entity: Entity) =>
      new Collection(
        "ReadOnlyList",
        entity.space,
        entity.children().map((child) => child.proxy),
      ).proxy,
    CurrentMap: (entity: Entity) => currentMap(entity)?.proxy,
    CurrentMapName: (entity: Entity) => currentMap(entity)?.name,
    EnabledInHierarchy: (entity: Entity) => entity.inHierarchy("Enable"),
    VisibleInHierarchy: (entity: Entity) => entity.inHierarchy("Visible"),
  },
  methods: {
    ...EVENT_METHODS,
    AddComponent: addComponent,
    RemoveComponent: removeComponent,
    GetComponent: (entity: Entity, key) => entity.component(componentName(key))?.proxy,
    AttachTo: attach,
    AttachChild: (parent: Entity, child: Entity) => void attach(child, parent),
    Detach: (entity: Entity) => attach(entity, entity.map() ?? fail(`${entity.path()} is on no map.`)),
    Clone: (entity: Entity, name) => clone(entity, name, entity.parent!).proxy,
    Destroy: destroy,
    GetChild: (entity: Entity, id, recursive) =>
      below(entity, recursive).find((child) => child.id === id)?.proxy,
    GetChildByName: (entity: Entity, name, recursive) =>
      (childNamed(entity, name, recursive) ?? childInAnyCase(entity, name, recursive))?.proxy,
    GetChildComponentsByTypeName: componentsBelow,
    GetFirstChildComponentByTypeName: (entity, typeName, recursive) =>
      componentsBelow(entity, typeName, recursive)[0],
    SetEnable: flagSetter("Enable"),
    SetVisible: flagSetter("Visible"),
  },
});
