import { type Fields, fail } from "../core/lua";
import type { EntityTemplate } from "../image";
import { raise } from "../objects/events";
import { isPlainTable, typeOf } from "../objects/object-type";
import type { Instance } from "../objects/instance";
import { notifyOfMap } from "../scripting/lifecycle";
import { copyValue } from "../values/value-type";
import type { Vector3 } from "../values/vectors";
import type { Component, Entity } from "./entity";
import { scriptsUnder } from "./registry";

/** An entity's present structure. Values written since it was made are not in it. */
export function templateOf(entity: Entity): EntityTemplate {
  const isAlive = (instance: Instance): boolean => instance.state === "alive";
  const localized = entity.space.isServer ? entity.template.children.filter((child) => child.localized) : [];
  return {
    ...entity.template,
    enable: entity.values.Enable,
    visible: entity.values.Visible,
    components: entity
      .components()
      .filter((component) => isAlive(component))
      .map(({ engineType, saved }) => ({ type: engineType.name, saved })),
    children: entity
      .children()
      .filter((child) => isAlive(child))
      .map((child) => templateOf(child))
      .concat(localized),
    scripted: true,
  };
}

export function withFreshIds(template: EntityTemplate, parent: Entity): EntityTemplate {
  const children = template.children.map((child) => withFreshIds(child, parent));
  const { id, originId = id } = template;
  return { ...template, id: parent.space.random.uuid(), originId, sourceId: id, children };
}

/** Makes a new entity: on the server for everybody, on a client for that client alone. */
export function spawn(
  template: EntityTemplate,
  name: string,
  parent: Entity,
  prepare: (entity: Entity) => void,
  begins = true,
): Entity {
  const { space } = parent;
  const entity = space.entities.create({ ...withFreshIds(template, parent), name }, parent, space.isServer);
  prepare(entity);
  if (space.isServer) space.world.replication.created(entity);
  if (begins) space.entities.begin(entity);
  return entity;
}

export function placeAt(entity: Entity, position: Vector3): void {
  entity.component("TransformComponent")?.set("Position", position);
  entity.component("UITransformComponent")?.set("anchoredPosition", position);
}

function copyComponent(original: Component, copy: Component): void {
  for (const [key, value] of pairs(original.values as Fields)) {
    const isOwn =
      typeof value === "function" || isPlainTable(value) || typeOf(value)?.ancestry.has("Collection");
    if (typeof key !== "string" || key === "Entity" || isOwn) continue;
    // The copy finds its own parts.
    if (isPlainTable(original.saved[key]) && original.saved[key].IsRelative) continue;
    if (copy.engineType.properties.get(key)?.sync) copy.set(key, copyValue(value));
    else copy.values[key] = copyValue(value);
  }
}

function copyValues(original: Entity, copy: Entity): void {
  for (const component of copy.components())
    copyComponent(original.component(component.engineType.name)!, component);
  const children = original.children().filter((child) => child.state === "alive");
  copy.children().forEach((child, index) => copyValues(children[index], child));
}

export function clone(
  original: Entity,
  name: string,
  parent: Entity,
  position?: Vector3,
  withChildren = true,
): Entity {
  const template = templateOf(original);
  if (!withChildren) template.children = [];
  return spawn(template, name === "" ? original.name : name, parent, (copy) => {
    copyValues(original, copy);
    if (position) placeAt(copy, position);
  });
}

/** ControlOnly: a client may reshape only its local entities. */
export function requireControl(entity: Entity, method: string): void {
  if (entity.replicated && !entity.space.isServer) {
    fail(`LEA-3022: only the server may call ${method} on ${entity.path()}, which the server owns.`);
  }
}

export function destroy(entity: Entity, delay?: number): boolean {
  const { space } = entity;
  requireControl(entity, "Destroy");
  if (entity.state !== "alive") return false;
  if (delay !== undefined) {
    space.after(delay, () => destroy(entity));
    return true;
  }
  if (space.isServer) space.world.replication.destroyed(entity);
  space.entities.doom(entity);
  return true;
}

export function attach(entity: Entity, parent: Entity): boolean {
  requireControl(entity, "AttachTo");
  if (parent.isUnder(entity))
    fail(`${entity.path()} cannot be attached to itself or to one of its children.`);
  const from = entity.map();
  const isTravelling = from !== undefined && parent.map() !== undefined && parent.map() !== from;
  if (isTravelling) travel(entity, parent);
  else entity.moveUnder(parent);
  if (entity.space.isServer) entity.space.world.replication.moved(entity, from);
  return true;
}

/** Moves an entity to another map of its own space, and tells its scripts. */
export function travel(entity: Entity, parent: Entity): void {
  const scripts = scriptsUnder(entity);
  const OldMap = entity.map()!.proxy;
  for (const script of scripts) notifyOfMap(script, "OnMapLeave");
  entity.moveUnder(parent);
  raise(entity, "EntityMapChangedEvent", { Entity: entity.proxy, OldMap, NewMap: entity.map()!.proxy });
  for (const script of scripts) notifyOfMap(script, "OnMapEnter");
}
