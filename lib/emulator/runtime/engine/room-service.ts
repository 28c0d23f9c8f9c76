import type { Client } from "../client";
import { type Callback, type Fields, fail, type Packed, type Results, sortedKeys } from "../core/lua";
import { fromWire, toWire } from "../net/wire";
import { emulate } from "../objects/emulation";
import { raise, send } from "../objects/events";
import { type Instance, instanceOf, objectOf } from "../objects/instance";
import { isInstanceMap, STATIC_ROOM_KEY } from "../rooms";
import type { Space } from "../space";
import { Collection, itemsOf } from "../values/collections";
import { requireEnumMember } from "../values/enums";
import { World } from "../world";
import { pagesOf } from "./pages";
import { bothForms, later } from "./waiting";

const MOST_USERS = 16;

function roomsOf({ world }: Space): Record<string, World | undefined> {
  return world.room.home.room.others;
}

function handleOf(space: Space, { room }: World): object {
  return objectOf(space, "InstanceRoom", { InstanceKey: room.key });
}

function closeIfEmpty(world: World): void {
  if (world.clients.length > 0 || !world.server.running) return;
  raise(world.server.singleton("RoomService")!, "RoomEndEvent");
  roomsOf(world.server)[world.room.key] = undefined;
  world.stop(0, "warning");
}

function createRoom({ space }: Instance, key: string, mapNames: string[] | undefined, patience = 10): object {
  const { catalog, room, settings, store, random } = space.world;
  if (room.home !== space.world) fail("Only the static room can create an instance room.");
  if (room.others[key]) fail(`There is already an instance room with the key ${key}.`);
  const maps = catalog.image.maps.filter(
    (map) => isInstanceMap(map) && (mapNames?.includes(map.name) ?? true),
  );
  if (maps.length === 0) fail("An instance room needs a map whose InstanceMap is on.");
  const world = new World(
    catalog.image,
    { ...settings, store, seed: random.word() },
    { key, maps, home: room.home, others: {} },
  );
  room.others[key] = world;
  world.server.start();
  raise(world.server.singleton("RoomService")!, "RoomBeginEvent");
  const watch = (): void => {
    world.server.after(1, watch);
    closeIfEmpty(world);
  };
  world.server.after(patience, watch);
  return handleOf(space, world);
}

/** The user leaves one room and enters the other with a new client, whose scripts begin afresh. */
function move(client: Client, destination: World, mapName: string | undefined): void {
  if (!client.running || !destination.server.running) return;
  client.stop("warning");
  client.world.disconnect(client);
  client.successor = destination.admit(client.user, client.options, mapName);
}

/** Gives how many are on their way. Travel between instance rooms goes through the static room. */
function moveUsers(
  { world }: Space,
  destination: World | undefined,
  userIds: string[],
  mapName?: string,
): number {
  const { home } = world.room;
  if (!destination || (world === home) === (destination === home)) return 0;
  const clients = userIds.flatMap((id) => world.clientOf(id) ?? []);
  for (const client of clients)
    home.server.after(world.settings.latency, () => move(client, destination, mapName));
  return clients.length;
}

function movers(
  name: string,
  destinationOf: (receiver: Instance, args: unknown[]) => World | undefined,
): Fields {
  const moveAll = (receiver: Instance, args: unknown[], userIdsOf: Callback): number => {
    const destination = destinationOf(receiver, args);
    return moveUsers(
      receiver.space,
      destination,
      userIdsOf(args[0]) as string[],
      args[1] as string | undefined,
    );
  };
  return {
    [`MoveUser${name}`]: (receiver: Instance, ...args: unknown[]) =>
      moveAll(receiver, args, (id) => [id]) > 0,
    [`MoveUsers${name}`]: (receiver: Instance, ...args: unknown[]) => moveAll(receiver, args, itemsOf),
  };
}

/** The event comes out of the same service on each of the servers. */
function sender(
  name: string,
  serversOf: (space: Space, key: string) => readonly World[],
): Record<string, Callback> {
  const start = (service: Instance, [event, key]: Packed, answer: Callback): void => {
    const { space, engineType } = service;
    const wire = toWire((event as Instance).proxy);
    const worlds = serversOf(space, key as string);
    const { delay } = space.world.store.settings;
    for (const { server } of worlds)
      server.after(delay, () => send(server.singleton(engineType.name)!, instanceOf(fromWire(server, wire))));
    space.after(delay, () =>
      answer(requireEnumMember("SendEventRequestResultCode", worlds.length > 0 ? "OK" : "BadRequest")),
    );
  };
  return bothForms(`RequestSendEventTo${name}`, start, ([event], code): Results =>
    $multi(code, (event as Instance).proxy),
  );
}

function allRooms({ world }: Space): World[] {
  return world.store.clock.worlds.filter(({ room }) => room.home === world.room.home);
}

function allInstances({ world }: Space): World[] {
  return world.store.clock.worlds.filter((other) => other.room.home === other);
}

const toInstanceRoom = ({ space }: Instance, args: unknown[]): World | undefined =>
  roomsOf(space)[args.shift() as string];
const toStaticRoom = ({ space }: Instance): World => space.world.room.home;
const isInstanceRoom = ({ space }: Instance): boolean => space.world.room.home !== space.world;
const keyOf = ({ space }: Instance): string => space.world.room.key;

function instanceRooms({ space }: Instance): object {
  const handles: Fields = {};
  for (const key of sortedKeys(roomsOf(space))) handles[key] = handleOf(space, roomsOf(space)[key]!);
  return new Collection("ReadOnlyDictionary", space, handles).proxy;
}

const ROOM_METHODS: Record<string, Callback> = {
  IsInstanceRoom: isInstanceRoom,
  CreateInstanceRoom: (service, key, names, patience) =>
    createRoom(service, key, itemsOf(names) as string[], patience),
  GetOrCreateInstanceRoom: (service: Instance, key, patience) => {
    const known = roomsOf(service.space)[key];
    return known ? handleOf(service.space, known) : createRoom(service, key, undefined, patience);
  },
  ...movers("ToInstanceRoom", toInstanceRoom),
  ...movers("ToStaticRoom", toStaticRoom),
};

emulate("RoomService", {
  raises: ["RoomBeginEvent", "RoomEndEvent"],
  getters: { InstanceRooms: instanceRooms, RoomKey: keyOf, StaticRoomKey: () => STATIC_ROOM_KEY },
  methods: {
    ...ROOM_METHODS,
    ...sender("AllRooms", allRooms),
    ...sender("Room", (space, key) => allRooms(space).filter(({ room }) => room.key === key)),
  },
});

/** RoomService's older name. */
emulate("InstanceMapService", {
  getters: { InstanceRooms: instanceRooms, InstanceMaps: instanceRooms, InstanceKey: keyOf },
  methods: {
    ...ROOM_METHODS,
    IsInstance: isInstanceRoom,
    CreateInstanceMap: ROOM_METHODS.CreateInstanceRoom,
    GetOrCreateInstanceMap: ROOM_METHODS.GetOrCreateInstanceRoom,
    ...movers("ToInstanceMap", toInstanceRoom),
    ...movers("ToParentMap", toStaticRoom),
  },
});

const worldOf = ({ space, values }: Instance): World | undefined => roomsOf(space)[values.InstanceKey];

emulate("InstanceRoom", {
  methods: {
    GetUserCount: (handle) => worldOf(handle)?.clients.length ?? 0,
    IsValid: (handle) => worldOf(handle) !== undefined,
    ...movers("", worldOf),
  },
});

function instancePages({ space }: Instance): Results {
  if (!space.world.settings.published) return $multi(false, undefined);
  const present = ({ instanceId, clients }: World): object =>
    objectOf(space, "WorldInstanceInfo", {
      Id: instanceId,
      ShortCode: instanceId,
      CurrentUserCount: clients.length,
      MaxUserCount: MOST_USERS,
    });
  return $multi(true, pagesOf(space, "WorldInstanceInfoPages", { items: allInstances(space) }, present));
}

emulate("WorldInstanceService", {
  getters: { WorldInstanceId: ({ space }: Instance) => space.world.instanceId },
  methods: {
    ...sender("AllWorldInstances", allInstances),
    ...sender("WorldInstance", (space, id) =>
      allInstances(space).filter(({ instanceId }) => instanceId === id),
    ),
    ...bothForms("GetWorldInstanceInfoPages", later(instancePages)),
  },
});
