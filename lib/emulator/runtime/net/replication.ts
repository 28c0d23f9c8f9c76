import type { Client } from "../client";
import type { Component, Entity } from "../entities/entity";
import { templateOf } from "../entities/spawning";
import type { Instance } from "../objects/instance";
import { notify } from "../scripting/lifecycle";
import { describeHere } from "../scripting/trace";
import type { Space } from "../space";
import type { World } from "../world";
import { ownerOf } from "./calls";
import { markSent, type Watch } from "./sync";
import { type Address, addressOf, BYTES, engineValueToWire, fromWire, locate, sizeOf, toWire } from "./wire";

interface Update {
  target: Address;
  name: string;
  wire: unknown;
}

/** Synced values trail the calls sent with them, which a script must not count on either way. */
const SYNC_DELAY_SECONDS = 0.05;

function entityOf(instance: Instance): Entity | undefined {
  return instance.engineType.name === "Entity"
    ? (instance as Entity)
    : (instance as Partial<Component>).entity;
}

function isFor(client: Client, { instance, property }: Watch): boolean {
  return property.sync === "all" || ownerOf(entityOf(instance)) === client.user.id;
}

function addWatches(instance: Instance, watches: Watch[]): void {
  for (const [, watch] of instance.watches!) watches.push(watch);
}

function watchesUnder(top: Entity, watches: Watch[] = []): Watch[] {
  top.walk((entity) => {
    addWatches(entity, watches);
    for (const component of entity.components()) addWatches(component, watches);
  });
  return watches;
}

/** Gives the instance that it changed, if this space has it. */
function apply(space: Space, { target, name, wire }: Update): Instance | undefined {
  const instance = locate(space, target);
  instance?.set(name, fromWire(space, wire));
  const watch = instance?.watches?.get(name);
  if (watch) markSent(watch);
  return instance;
}

/** Keeps the clients' copies of the server's entities and synced values. Nothing here is lost or reordered. */
export class Replication {
  constructor(private readonly world: World) {}

  /** Gives a new client every synced value as it stands. */
  catchUp(client: Client): void {
    const { singletons, entities, common } = this.world.server;
    const watches = watchesUnder(entities.byId(client.mapId)!);
    if (common) watchesUnder(common, watches);
    for (const [, singleton] of singletons) addWatches(singleton, watches);
    for (const update of this.updatesFor(client, watches)) apply(client, update);
  }

  changed(watch: Watch, exception?: Space): void {
    const { space } = watch.instance;
    const update = this.updateOf(watch);
    if (!update) return;
    if (!space.isServer) return this.toServer(space as Client, update);
    for (const client of this.audienceOf(entityOf(watch.instance))) {
      if (client === exception || !isFor(client, watch)) continue;
      client.traffic.down += BYTES.message + sizeOf(update.wire);
      client.after(this.world.settings.latency + SYNC_DELAY_SECONDS, () => {
        const instance = apply(client, update);
        if (instance && !client.options.silent)
          notify(instance, "OnSyncProperty", update.name, instance.values[update.name]);
      });
    }
  }

  created(entity: Entity, audience = this.audienceOf(entity)): void {
    if (audience.length === 0) return;
    const template = templateOf(entity);
    const watches = watchesUnder(entity);
    for (const client of audience) {
      const updates = this.updatesFor(client, watches);
      this.tell(client, entity.parent!.id, (parent) => {
        // It may have come with the map, for a user who arrived in between.
        if (client.entities.byId(entity.id)?.state === "alive") return;
        const copy = client.entities.create(template, parent, true);
        for (const update of updates) apply(client, update);
        client.entities.begin(copy, !client.options.silent);
      });
    }
  }

  destroyed(entity: Entity): void {
    this.broadcast(entity, (copy) => copy.space.entities.doom(copy));
  }

  moved(entity: Entity, from: Entity | undefined): void {
    const parentId = entity.parent!.id;
    if (!from || entity.map() === from)
      return this.broadcast(entity, (copy) =>
        copy.moveUnder(copy.space.entities.byId(parentId) ?? copy.parent!),
      );
    const owner = this.world.clients.find(({ player }) => player.id === entity.id);
    for (const client of this.audienceOf(from))
      if (client !== owner) this.tell(client, entity.id, (copy) => client.entities.doom(copy));
    this.created(
      entity,
      this.audienceOf(entity).filter((client) => client !== owner),
    );
    if (owner) this.sendMap(owner, entity.map()!);
  }

  /** A client holds one map, so the server's next word to it is about this one. */
  sendMap(client: Client, map: Entity): void {
    client.mapId = map.id;
    const template = templateOf(map);
    template.children = template.children.filter(({ id }) => id !== client.player.id);
    const updates = this.updatesFor(client, watchesUnder(map));
    client.after(this.world.settings.latency, () => {
      const copy = client.entities.create(template, client.mapsRoot, true);
      for (const update of updates) apply(client, update);
      client.enter(copy);
    });
  }

  componentAdded({ entity, engineType }: Component): void {
    this.broadcast(entity, (copy) => {
      const component = copy.addComponent({ type: engineType.name, saved: {} })!;
      if (engineType.script && !(copy.space as Client).options.silent)
        copy.space.lifecycle.begin([component]);
    });
  }

  componentRemoved({ entity, engineType }: Component): void {
    this.broadcast(entity, (copy) => {
      const component = copy.component(engineType.name);
      if (component) copy.space.entities.doom(component);
    });
  }

  private toServer(client: Client, update: Update): void {
    const { server, settings } = this.world;
    client.traffic.up += BYTES.message + sizeOf(update.wire);
    server.after(settings.latency, () => {
      const instance = apply(server, update);
      if (instance) this.changed(instance.watches!.get(update.name)!, client);
    });
  }

  /** A value that cannot cross is the script's error, though no script is running when it is found. */
  private updateOf({ instance, property }: Watch): Update | undefined {
    const { name, script } = property;
    const [canCross, wire] = pcall(script ? toWire : engineValueToWire, instance.values[name]);
    if (canCross) return { target: addressOf(instance), name, wire };
    const problem = describeHere(this.world.catalog, `${script?.file}: ${name} cannot be synced. ${wire}`);
    this.world.journal.write(instance.space, "error", problem);
  }

  private updatesFor(client: Client, watches: Watch[]): Update[] {
    return watches
      .filter((watch) => watch.instance.state === "alive" && isFor(client, watch))
      .flatMap((watch) => this.updateOf(watch) ?? []);
  }

  /** The clients on an entity's map, or all of them for what is on none. */
  private audienceOf(entity: Entity | undefined): readonly Client[] {
    const mapId = entity?.map()?.id;
    const { clients } = this.world;
    return mapId === undefined ? clients : clients.filter((client) => client.mapId === mapId);
  }

  private broadcast(entity: Entity, change: (copy: Entity) => void): void {
    for (const client of this.audienceOf(entity)) this.tell(client, entity.id, change);
  }

  private tell(client: Client, entityId: string, change: (copy: Entity) => void): void {
    client.traffic.down += BYTES.message;
    client.after(this.world.settings.latency, () => {
      const copy = client.entities.byId(entityId);
      if (copy) change(copy);
    });
  }
}
