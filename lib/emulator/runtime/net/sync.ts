import type { Client } from "../client";
import type { Fields } from "../core/lua";
import type { Entity } from "../entities/entity";
import { type Instance, instanceOf } from "../objects/instance";
import { type ObjectType, type Property, typeOf } from "../objects/object-type";
import type { Space } from "../space";
import type { Collection } from "../values/collections";
import { copyValue, isSameValue } from "../values/value-type";

/** A synced property that has been touched, and so may differ from what the other side starts with. */
export interface Watch {
  instance: Instance;
  property: Property;
  /** As last sent, and for a SyncTable its version then. */
  sent?: unknown;
  version?: number;
}

/** The player's components that sync from its own client to the server. */
const CLIENT_OWNED = [
  "TransformComponent",
  "MovementComponent",
  "StateComponent",
  "PlayerControllerComponent",
];

function versionOf(value: unknown): number | undefined {
  return typeOf(value)?.ancestry.has("Collection") ? instanceOf<Collection>(value).version : undefined;
}

function hasChanged({ instance, property, sent, version }: Watch): boolean {
  const value = instance.values[property.name];
  if (typeof value !== "object") return value !== sent && (value === value || sent === sent);
  return typeOf(value)?.fields
    ? !isSameValue(value, sent as Fields)
    : value !== sent || versionOf(value) !== version;
}

/** Takes the present value as known to the other side. */
export function markSent(watch: Watch): void {
  const value = watch.instance.values[watch.property.name];
  watch.sent = copyValue(value);
  watch.version = versionOf(value);
}

/** Notices changes to synced properties. It compares once a frame, because a vector can change without a write. */
export class Sync {
  watches: Watch[] = [];

  constructor(private readonly space: Space) {}

  /** Whether this side sends a component's synced properties. */
  sends(entity: Entity, componentType: ObjectType): boolean {
    return (
      this.space.isServer ||
      (entity === (this.space as Client).player && CLIENT_OWNED.includes(componentType.name))
    );
  }

  watch(instance: Instance, property: Property): void {
    if (instance.watches!.has(property.name)) return;
    const watch = { instance, property };
    instance.watches!.set(property.name, watch);
    this.watches.push(watch);
    markSent(watch);
  }

  flush(): void {
    let hasLeftovers = false;
    for (const watch of this.watches) {
      if (watch.instance.state === "gone") {
        hasLeftovers = true;
      } else if (hasChanged(watch)) {
        markSent(watch);
        this.space.world.replication.changed(watch);
      }
    }
    if (hasLeftovers) this.watches = this.watches.filter(({ instance }) => instance.state !== "gone");
  }
}
