import { removeItem } from "../core/lua";
import type { EntityTemplate } from "../image";
import { ACTING_TYPES, emulationOf } from "../objects/emulation";
import { raise } from "../objects/events";
import type { Instance } from "../objects/instance";
import type { Space } from "../space";
import { Component, Entity } from "./entity";

/** The script components at and below an entity, without building the branches that have none. */
export function scriptsUnder(entity: Entity, found: Instance[] = []): Instance[] {
  if (!entity.template.scripted) return found;
  for (const component of entity.components()) if (component.engineType.script) found.push(component);
  for (const child of entity.children()) scriptsUnder(child, found);
  return found;
}

export function childNamed(parent: Entity, name: string, recursive = false): Entity | undefined {
  const children = parent.children();
  for (const child of children) if (child.name === name) return child;
  if (!recursive) return undefined;
  for (const child of children) {
    const found = childNamed(child, name, true);
    if (found) return found;
  }
}

export function descend(from: Entity | undefined, names: string[]): Entity | undefined {
  let entity = from;
  for (const name of names) entity = entity && childNamed(entity, name);
  return entity;
}

/** The entities of one space: finding, creating and destroying them. */
export class EntityRegistry {
  private readonly built = new LuaMap<string, Entity>();
  private readonly roots: Entity[] = [];
  private readonly acting: Record<string, Component[] | undefined> = {};
  private doomed: (Entity | Component)[] = [];

  constructor(private readonly space: Space) {}

  register(entity: Entity): void {
    this.built.set(entity.id, entity);
  }

  /** The nameless holder of all maps or all UI groups. */
  addRoot(name: string, children: EntityTemplate[], replicated: boolean): Entity {
    const template = {
      id: name,
      name,
      enable: true,
      visible: true,
      components: [],
      children,
      scripted: true,
    };
    return this.addRootEntity(template, replicated);
  }

  addRootEntity(template: EntityTemplate, replicated: boolean): Entity {
    const root = new Entity(this.space, template, undefined, replicated);
    this.roots.push(root);
    return root;
  }

  track(component: Component): void {
    for (const typeName of ACTING_TYPES)
      if (component.engineType.ancestry.has(typeName)) (this.acting[typeName] ??= []).push(component);
  }

  /** The built components of a type whose emulation has a `frame`. Some may be on their way out. */
  all(typeName: string): readonly Component[] {
    return this.acting[typeName] ?? [];
  }

  /** One frame of the engine's own components. */
  act(delta: number): void {
    for (const typeName of ACTING_TYPES) {
      const components = this.acting[typeName];
      if (components) emulationOf(typeName).frame!(components, this.space, delta);
    }
  }

  /** In the order of the tree. */
  where(isWanted: (entity: Entity) => boolean): Entity[] {
    const found: Entity[] = [];
    for (const root of this.roots)
      root.walk((entity) => {
        if (entity.state === "alive" && isWanted(entity)) found.push(entity);
      });
    return found;
  }

  /** Its scripts have not begun yet. */
  create(template: EntityTemplate, parent: Entity, replicated: boolean): Entity {
    const entity = new Entity(this.space, template, parent, replicated);
    parent.children().push(entity);
    entity.build();
    return entity;
  }

  /** Begins a new entity's scripts, and tells of it. */
  begin(entity: Entity, hasScripts = true): void {
    if (hasScripts) this.space.lifecycle.begin(scriptsUnder(entity));
    if (entity.state === "gone") return;
    const parent = entity.parent!;
    raise(parent, "EntityAddChildrenEvent", { Entity: parent.proxy, AddedChildren: entity.proxy });
    this.announce("EntityCreateEvent", entity);
  }

  byId(id: string): Entity | undefined {
    if (!this.built.has(id)) {
      const parentId = this.space.world.catalog.parentIds.get(id);
      if (parentId !== undefined) this.byId(parentId)?.children();
    }
    return this.built.get(id);
  }

  byPath(path: string): Entity | undefined {
    const [lead, rootName, ...names] = path.split("/");
    const root = this.roots.find((entity) => entity.name === rootName);
    return lead === "" ? descend(root, names) : undefined;
  }

  /** It stops being valid at once, and goes at the end of the frame. */
  doom(target: Entity | Component): void {
    if (target.state !== "alive") return;
    this.doomed.push(target);
    if (target instanceof Component) return target.doom();
    target.walk((entity) => {
      entity.doom();
      for (const component of entity.components()) component.doom();
    });
  }

  sweep(): void {
    if (this.doomed.length === 0) return;
    while (this.doomed.length > 0) {
      const { doomed } = this;
      this.doomed = [];
      for (const target of doomed) {
        if (target.state === "gone") continue;
        if (target instanceof Component) this.destroyComponent(target);
        else this.destroyEntity(target);
      }
    }
    for (const [typeName, components] of pairs(this.acting))
      this.acting[typeName] = components.filter(({ state }) => state !== "gone");
  }

  private announce(eventName: string, top: Entity): void {
    if (!this.space.heard.has(eventName)) return;
    const service = this.space.singleton("EntityService")!;
    top.walk((entity) => raise(service, eventName, { Entity: entity.proxy }));
  }

  private destroyComponent(component: Component): void {
    this.space.lifecycle.end([component]);
    component.entity.removeComponent(component);
  }

  private destroyEntity(top: Entity): void {
    const components: Component[] = [];
    top.walk((entity) => {
      // Everything is valid again for as long as OnEndPlay runs.
      entity.state = "alive";
      components.push(...entity.components());
    });
    this.space.lifecycle.end(components);
    this.announce("EntityDestroyEvent", top);
    const parent = top.parent!;
    removeItem(parent.children(), top);
    raise(parent, "EntityRemoveChildrenEvent", { Entity: parent.proxy, RemovedChildren: top.proxy });
    top.walk((entity) => {
      for (const component of entity.components()) component.dispose();
      entity.dispose();
      // A player who has come back to the map has a new copy under the same id.
      if (this.built.get(entity.id) === entity) this.built.delete(entity.id);
    });
  }
}
