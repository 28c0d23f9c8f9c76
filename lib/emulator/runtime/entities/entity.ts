import { type Fields, removeItem } from "../core/lua";
import type { ComponentTemplate, EntityTemplate } from "../image";
import { engineType } from "../objects/engine-type";
import { raise } from "../objects/events";
import { warnOfInertComponent } from "../objects/inert";
import { Instance } from "../objects/instance";
import type { ObjectType } from "../objects/object-type";
import { tolerate } from "../scripting/leniency";
import type { Space } from "../space";
import { watchHierarchy } from "./hierarchy";

export class Component extends Instance {
  constructor(
    objectType: ObjectType,
    readonly entity: Entity,
    saved?: Fields,
  ) {
    super(objectType, entity.space, saved);
    this.values.Entity = entity.proxy;
    if (entity.space.sync.sends(entity, objectType)) this.watches = new LuaMap();
    entity.space.entities.track(this);
  }
}

/** One entity in one space. Its children and components are built from its template when first asked for. */
export class Entity extends Instance {
  readonly id: string;
  readonly name: string;
  private builtChildren?: Entity[];
  private builtComponents?: Component[];
  /** The first component that is, or extends, each type. */
  private byType?: LuaMap<string, Component>;

  constructor(
    space: Space,
    readonly template: EntityTemplate,
    public parent: Entity | undefined,
    /** Whether the server owns it. UI and what a client spawns are local. */
    readonly replicated: boolean,
  ) {
    super(engineType("Entity"), space);
    this.id = template.id;
    this.name = template.name;
    this.values.Enable = template.enable;
    this.values.Visible = template.visible;
    if (space.isServer) this.watches = new LuaMap();
    space.entities.register(this);
  }

  /** In sibling order: the last is drawn on top. */
  children(): Entity[] {
    return (this.builtChildren ??= this.template.children
      .filter(({ localized }) => !localized || !this.space.isServer)
      .map((child) => new Entity(this.space, child, this, this.replicated && !child.localized)));
  }

  components(): Component[] {
    if (this.builtComponents) return this.builtComponents;
    this.builtComponents = [];
    this.byType = new LuaMap();
    for (const template of this.template.components) this.addComponent(template);
    return this.builtComponents;
  }

  /** By the name of its type or of a type that it extends. */
  component(typeName: string): Component | undefined {
    if (!this.byType) this.components();
    return this.byType!.get(typeName);
  }

  private index(component: Component): void {
    const byType = this.byType!;
    for (const name of component.engineType.ancestry) if (!byType.has(name)) byType.set(name, component);
  }

  /** Undefined for a type that this world does not have, which Maker too drops on load. */
  addComponent({ type: typeName, saved }: ComponentTemplate): Component | undefined {
    const objectType = this.space.world.catalog.findType(typeName);
    if (objectType?.kind !== "Component") {
      this.space.world.journal.warnOnce(
        this.space,
        `No script is named ${typeName}, so its components were dropped.`,
      );
      return undefined;
    }
    const component = new Component(objectType, this, saved);
    this.components().push(component);
    this.index(component);
    warnOfInertComponent(component);
    return component;
  }

  removeComponent(component: Component): void {
    removeItem(this.components(), component);
    this.byType = new LuaMap();
    for (const other of this.components()) this.index(other);
    for (const name of component.engineType.ancestry) this.values[name] = undefined;
    component.dispose();
  }

  moveUnder(parent: Entity): void {
    const old = this.parent!;
    watchHierarchy(this, () => {
      removeItem(old.children(), this);
      this.parent = parent;
      parent.children().push(this);
    });
    raise(old, "EntityRemoveChildrenEvent", { Entity: old.proxy, RemovedChildren: this.proxy });
    raise(parent, "EntityAddChildrenEvent", { Entity: parent.proxy, AddedChildren: this.proxy });
    raise(this, "EntityChangedParentEvent", {
      Entity: this.proxy,
      OldParent: old.proxy,
      NewParent: parent.proxy,
    });
  }

  /** The entity that a model's or an original's own references mean by this id: the nearest that was made from it. */
  relative(id: string): Entity | undefined {
    const { originId, sourceId } = this.template;
    if (originId === undefined && sourceId === undefined) return undefined;
    return this.madeFrom(id) ?? this.parent?.relative(id);
  }

  private madeFrom(id: string): Entity | undefined {
    const { originId, sourceId, modelId } = this.template;
    if (id === originId || id === sourceId || id === modelId) return this;
    for (const child of this.children()) {
      const found = child.madeFrom(id);
      if (found) return found;
    }
  }

  /** Visits this entity and all below it, parents first. */
  walk(visit: (entity: Entity) => void): void {
    visit(this);
    for (const child of this.children()) child.walk(visit);
  }

  /** As `walk`, without building what nothing has asked for yet. */
  walkBuilt(visit: (entity: Entity) => void): void {
    visit(this);
    if (this.builtChildren) for (const child of this.builtChildren) child.walkBuilt(visit);
  }

  /** Builds everything at and below it, so that its ids are known and its engine components act. */
  build(): void {
    this.walk((entity) => entity.components());
  }

  isUnder(ancestor: Entity): boolean {
    return this === ancestor || (this.parent !== undefined && this.parent.isUnder(ancestor));
  }

  /** Whether `Enable` or `Visible` is on here and all the way up. */
  inHierarchy(flag: "Enable" | "Visible"): boolean {
    return this.values[flag] === true && (!this.parent || this.parent.inHierarchy(flag));
  }

  path(): string {
    return `${this.parent?.path() ?? ""}/${this.name}`;
  }

  /** The map that it stands on. Undefined for UI. */
  map(): Entity | undefined {
    return this.parent === this.space.mapsRoot ? this : this.parent?.map();
  }

  /** `entity.TransformComponent`: nil when the entity lacks it, an error when no such component exists. */
  override readUndeclared(key: unknown): unknown {
    if (typeof key !== "string" || this.space.world.catalog.findType(key)?.kind !== "Component") {
      return super.readUndeclared(key);
    }
    return (this.values[key] = (this.component(key) ?? this.standIn(key))?.proxy);
  }

  /** Inside the engine a UI transform is a transform, although its declaration does not say so. */
  private standIn(typeName: string): Component | undefined {
    const isWanted = typeName === "TransformComponent" && this.space.world.settings.lenient;
    const found = isWanted ? this.component("UITransformComponent") : undefined;
    if (found) tolerate("UI transform", `${this.path()} is UI, and was asked for its TransformComponent.`);
    return found;
  }
}
