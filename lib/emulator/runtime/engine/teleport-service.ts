import { type Callback, fail, removeItem } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { worldPlacement } from "../entities/placement";
import { childNamed } from "../entities/registry";
import { attach, destroy, spawn } from "../entities/spawning";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { isInstanceMap } from "../rooms";
import type { Space } from "../space";
import { requireEnumMember } from "../values/enums";
import type { Vector2 } from "../values/vectors";
import { setWorldPosition } from "./transform";
import { bothForms, later } from "./waiting";

interface Trip {
  entity: Entity;
  map?: Entity;
  point: Vector2;
}

function toPlace(entity: Entity, point: Vector2, mapName: string): Trip {
  const map = mapName === "" ? entity.map() : childNamed(entity.space.mapsRoot, mapName);
  return {
    entity,
    map: map ?? fail(`There is no map named ${mapName} in this room.`),
    point: { x: point.x, y: point.y },
  };
}

function toEntity(entity: Entity, destination: Entity | undefined, name = ""): Trip {
  if (!destination) fail(`There is no entity ${name} to teleport to.`);
  return { entity, map: destination.map(), point: worldPlacement(destination) };
}

/** It happens after the calling script has run on. */
function depart({ entity, map, point }: Trip): void {
  entity.space.after(0, () => {
    if (entity.state !== "alive" || map?.state !== "alive") return;
    const transform = entity.component("TransformComponent");
    if (transform) setWorldPosition(transform, { x: point.x, y: point.y });
    if (entity.map() !== map) attach(entity, map);
  });
}

export function teleportTo(entity: Entity, destination: Entity | undefined, name?: string): void {
  depart(toEntity(entity, destination, name));
}

function reservations(service: Instance): Trip[] {
  return (service.inner ??= []) as Trip[];
}

function cancel(service: Instance, entity: Entity): void {
  const trip = reservations(service).find((other) => other.entity === entity);
  if (trip) removeItem(reservations(service), trip);
}

function reserve(service: Instance, trip: Trip, overrides: boolean): boolean {
  if (!overrides && reservations(service).some(({ entity }) => entity === trip.entity)) return false;
  cancel(service, trip.entity);
  reservations(service).push(trip);
  return true;
}

/** There is no other world to go to, so a warp fails, as it does in Maker. */
const WARPS: Record<string, Callback> = {};
for (const name of ["UserToWorld", "UsersToWorld", "UserToWorldInstance", "AdminToWorldInstance"])
  Object.assign(
    WARPS,
    bothForms(
      `Warp${name}`,
      later(() => false),
    ),
  );

emulate("TeleportService", {
  inert: WARPS,
  methods: {
    TeleportToMapPosition: (_service, entity, point, mapName) => depart(toPlace(entity, point, mapName)),
    TeleportToEntity: (_service, entity, destination) => teleportTo(entity, destination),
    TeleportToEntityPath: ({ space }: Instance, entity, path) =>
      teleportTo(entity, space.entities.byPath(path), path),
    ReserveTeleportToEntity: (service, entity, destination, overrides) =>
      reserve(service, toEntity(entity, destination), overrides),
    ReserveTeleportToMapPosition: (service, entity, point, mapName, overrides) =>
      reserve(service, toPlace(entity, point, mapName), overrides),
    UnReserveTeleport: cancel,
    ClearReservation: (service) => void reservations(service).splice(0),
    TeleportReservedEntities: (service) =>
      reservations(service)
        .splice(0)
        .forEach((trip) => depart(trip)),
    GetWarpRecord: () => undefined,
  },
});

emulate("PlayerComponent", {
  methods: {
    MoveToEntity: ({ entity, space }: Component, id) => teleportTo(entity, space.entities.byId(id), id),
    MoveToEntityByPath: ({ entity, space }: Component, path) =>
      teleportTo(entity, space.entities.byPath(path), path),
    MoveToMapPosition: ({ entity }: Component, mapName, point) => depart(toPlace(entity, point, mapName)),
  },
});

function isDynamic(map: Entity): boolean {
  return map.template.sourceId !== undefined;
}

function createMap({ mapsRoot, world }: Space, sourceName: string, name: string): string {
  const source = world.catalog.image.maps.find((map) => map.name === sourceName);
  if (name === "" || name.includes("/")) return "InvalidMapName";
  if (childNamed(mapsRoot, name)) return "DuplicateMapName";
  if (!source)
    return childNamed(mapsRoot, sourceName) ? "DynamicMapNotAllowedAsSourceMap" : "SourceMapNotFound";
  if (isInstanceMap(source) !== (world.room.home !== world)) return "RoomAndSourceMapTypeMismatch";
  spawn(source, name, mapsRoot, () => {});
  return "Success";
}

function destroyMap({ mapsRoot, world }: Space, name: string): string {
  const map = childNamed(mapsRoot, name);
  if (map?.state !== "alive" || !isDynamic(map)) return "DynamicMapNotFound";
  if (world.clients.some(({ mapId }) => mapId === map.id)) return "UserExistsInDynamicMap";
  destroy(map);
  return "Success";
}

emulate("DynamicMapService", {
  methods: {
    CreateDynamicMap: ({ space }: Instance, source, name) =>
      requireEnumMember("DynamicMapResultCode", createMap(space, source, name)),
    DestroyDynamicMap: ({ space }: Instance, name) =>
      requireEnumMember("DynamicMapResultCode", destroyMap(space, name)),
    GetDynamicMapNameList: ({ space }: Instance) =>
      space.mapsRoot
        .children()
        .filter((map) => map.state === "alive" && isDynamic(map))
        .map(({ name }) => name),
  },
});

emulate("MapComponent", {
  getters: { IsDynamicMap: ({ entity }: Component) => isDynamic(entity) },
  initials: { InstanceMap: ({ saved }: Component) => saved.IsInstanceMap === true },
});
