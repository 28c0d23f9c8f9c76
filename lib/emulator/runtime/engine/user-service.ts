import type { Client } from "../client";
import type { Fields } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import { type Instance, objectOf } from "../objects/instance";
import type { Space } from "../space";
import { Collection } from "../values/collections";

/** A client knows of a user once that user's entity has reached it. */
function playerIn(space: Space, client: Client | undefined): Entity | undefined {
  return client && space.entities.byId(client.player.id);
}

function knownClients({ space }: Instance): Client[] {
  return space.world.clients.filter((client) => playerIn(space, client) !== undefined);
}

function playersOn(service: Instance, mapName: string): object[] {
  return knownClients(service)
    .filter((client) => playerIn(service.space, client)!.map()?.name === mapName)
    .map((client) => playerIn(service.space, client)!.proxy);
}

function userObject(space: Space, { user }: Client): object {
  return objectOf(space, "User", { UserId: user.id, Nickname: user.nickname, ProfileCode: user.profileCode });
}

function byUserId(service: Instance, valueOf: (client: Client) => object): object {
  const items: Fields = {};
  for (const client of knownClients(service)) items[client.user.id] = valueOf(client);
  return new Collection("ReadOnlyDictionary", service.space, items).proxy;
}

emulate("UserService", {
  raises: ["UserEnterEvent", "UserLeaveEvent", "UserKickEvent"],
  getters: {
    LocalPlayer: ({ space }: Instance) => (space as Partial<Client>).player?.proxy,
    UserEntities: (service: Instance) =>
      byUserId(service, (client) => playerIn(service.space, client)!.proxy),
    Users: (service: Instance) => byUserId(service, (client) => userObject(service.space, client)),
  },
  methods: {
    GetUserCount: (service) => knownClients(service).length,
    GetUserEntityByUserId: ({ space }: Instance, userId) =>
      playerIn(space, space.world.clientOf(userId))?.proxy,
    GetUserByProfileCode: (service: Instance, profileCode) => {
      const client = knownClients(service).find(({ user }) => user.profileCode === profileCode);
      return client && userObject(service.space, client);
    },
    GetUsersByMapName: playersOn,
    GetUsersByMapComponent: (service, { entity }: Component) => playersOn(service, entity.name),
    KickUser: (service: Instance, UserId, KickReason) => {
      const { space } = service;
      const client = space.world.clientOf(UserId);
      if (!client) return;
      raise(service, "UserKickEvent", { UserId, KickReason, ProfileCode: client.user.profileCode });
      space.after(0, () => space.world.disconnect(client));
    },
  },
});
