import type { Client } from "../client";
import type { Component, Entity } from "../entities/entity";
import { scriptsUnder } from "../entities/registry";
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
    for (const update of this.updatesFor(client, this.world.server.sync.watches)) apply(client, update);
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

  created(entity: Entity): void {
    if (this.world.clients.length === 0) return;
    const template = templateOf(entity);
    const parentId = entity.parent!.id;
    const watches = this.world.server.sync.watches.filter(({ instance }) =>
      entityOf(instance)?.isUnder(entity),
    );
    for (const client of this.audienceOf(entity)) {
      const updates = this.updatesFor(client, watches);
      this.tell(client, parentId, (parent) => {
        const copy = client.entities.create(template, parent, true);
        copy.walk(() => {});
        for (const update of updates) apply(client, update);
        if (!client.options.silent) client.lifecycle.begin(scriptsUnder(copy));
      });
    }
  }

  destroyed(entity: Entity): void {
    this.broadcast(entity, (copy) => copy.space.entities.doom(copy));
  }

  moved(entity: Entity): void {
    const parentId = entity.parent!.id;
    this.broadcast(entity, (copy) => copy.moveUnder(copy.space.entities.byId(parentId) ?? copy.parent!));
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

  /** The clients on an entity's map, or all of them for a Logic. */
  private audienceOf(entity: Entity | undefined): readonly Client[] {
    const mapId = entity?.map()?.id;
    return entity ? this.world.clients.filter((client) => client.map.id === mapId) : this.world.clients;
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
