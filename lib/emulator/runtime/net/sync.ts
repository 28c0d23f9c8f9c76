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
  /** Whether it holds a vector or a SyncTable, which can change without a write. */
  canDrift?: boolean;
  /** Whether the next flush looks at it. */
  isListed?: boolean;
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
  watch.canDrift = watch.version !== undefined || typeOf(value)?.fields !== undefined;
}

/** Notices changes to synced properties. It compares them once a frame. */
export class Sync {
  private listed: Watch[] = [];

  constructor(private readonly space: Space) {}

  /** Whether this side sends a component's synced properties. */
  sends(entity: Entity, componentType: ObjectType): boolean {
    return (
      this.space.isServer ||
      (entity === (this.space as Client).player && CLIENT_OWNED.includes(componentType.name))
    );
  }

  /** Comes before a write, or before a script gets a value that it can change without one. */
  watch(instance: Instance, property: Property): void {
    const known = instance.watches!.get(property.name);
    const watch = known ?? { instance, property };
    if (watch.isListed) return;
    watch.isListed = true;
    this.listed.push(watch);
    if (known) return;
    instance.watches!.set(property.name, watch);
    markSent(watch);
  }

  flush(): void {
    let hasLeftovers = false;
    for (const watch of this.listed) {
      const isHere = watch.instance.state !== "gone";
      if (isHere && hasChanged(watch)) {
        markSent(watch);
        this.space.world.replication.changed(watch);
      }
      watch.isListed = isHere && watch.canDrift;
      hasLeftovers ||= !watch.isListed;
    }
    if (hasLeftovers) this.listed = this.listed.filter(({ isListed }) => isListed);
  }
}
