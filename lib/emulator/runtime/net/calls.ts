import type { Client } from "../client";
import type { ApiParam } from "../core/api";
import { type Callback, fail, type Packed } from "../core/lua";
import type { Random } from "../core/random";
import type { Action } from "../core/schedule";
import type { Component, Entity } from "../entities/entity";
import type { ScriptMethod } from "../image";
import { MISMATCH, scriptConverterFor } from "../objects/convert";
import { type Instance, instanceOf } from "../objects/instance";
import { describe, findDeclared, isPlainTable } from "../objects/object-type";
import { coerce, tolerate } from "../scripting/leniency";
import { bodyOf } from "../scripting/methods";
import type { Space } from "../space";
import type { World } from "../world";
import { type Address, addressOf, BYTES, engineValueToWire, fromWire, locate, sizeOf, toWire } from "./wire";

export interface Call {
  target: Address;
  method: string;
  /** As on the wire. */
  args: Packed;
}

/** The most that a reordered call is held back. */
const REORDER_SECONDS = 0.3;

function mapArgs(args: Packed, count: number, convert: (value: unknown, index: number) => unknown): Packed {
  const converted = { n: count } as Packed;
  for (const index of $range(0, count - 1)) converted[index] = convert(args[index], index);
  return converted;
}

function checkedArgs(callee: string, { params }: ScriptMethod, args: Packed): Packed {
  // One more is a Client call's user id, and released games give it to Server methods too.
  if (args.n > params.length + 1) fail(`${callee} takes ${params.length} arguments, but got ${args.n}.`);
  return mapArgs(args, params.length, (value, index) => {
    const { name, type: typeName } = params[index];
    if (typeName === "any") fail(`LEA-3036: ${name} of ${callee} is of type any, which cannot cross.`);
    const converted = scriptConverterFor(typeName)(value);
    if (converted !== MISMATCH) return toWire(converted);
    const problem = `${name} of ${callee} is of type ${typeName}, but was given ${describe(value)}.`;
    if (!typeName.startsWith("SyncTable") || !isPlainTable(value)) return coerce(typeName, value, problem);
    tolerate("conversion", problem);
    return toWire(value);
  });
}

function argsIn(space: Space, { args }: Call): Packed {
  return mapArgs(args, args.n, (wire) => fromWire(space, wire));
}

function sizeOfCall({ method, args }: Call): number {
  return BYTES.message + method.length + sizeOf(args);
}

/** The user whose player entity this is, if it is one. */
export function ownerOf(entity: Entity | undefined): string | undefined {
  return entity?.component("PlayerComponent")?.values.UserId;
}

/** Calls between the server and its clients. They may be late, lost or overtaken. */
export class Calls {
  private readonly random: Random;

  constructor(private readonly world: World) {
    this.random = world.random.fork();
  }

  /** A script's call of a method that runs on the other side. */
  send(caller: Instance, method: ScriptMethod, args: Packed): void {
    const callee = `${caller.engineType.name}:${method.name}`;
    const call = { target: addressOf(caller), method: method.name, args: checkedArgs(callee, method, args) };
    if (caller.space.isServer)
      this.toClients(call, method.execSpace === "Client" ? args[method.params.length] : undefined);
    else this.toServer(caller.space as Client, call);
  }

  /** A call of an engine method that runs on the other side. */
  sendEngineCall(receiver: Instance, method: string, params: ApiParam[], args: Packed): void {
    const lastName = params[params.length - 1]?.name;
    const isTargeted = lastName === "targetUserId" || lastName === "messageOwnerEntity";
    const count = params.length - (isTargeted ? 1 : 0);
    const target = args[count];
    const call = { target: addressOf(receiver), method, args: mapArgs(args, count, engineValueToWire) };
    if (receiver.space.isServer)
      return this.toClients(call, type(target) === "table" ? ownerOf(instanceOf<Entity>(target)) : target);
    if (receiver.engineType.kind === "Service" && this.world.catalog.image.serviceAuthorityCheck)
      fail(
        `LEA-3022: with ServiceAuthorityCheck on, only the server may call ${receiver.engineType.name}:${method}.`,
      );
    const { server } = this.world;
    this.transmit(server, () => {
      const own = locate(server, call.target);
      if (own)
        server.tasks.run(own.values[method], own.proxy, ...table.unpack(argsIn(server, call), 1, count));
    });
  }

  /** What a tampering client can do: any target, any method, any arguments that can be serialised. */
  forge(client: Client, target: Address, method: string, args: Packed): void {
    this.toServer(client, { target, method, args: mapArgs(args, args.n, (value) => toWire(value)) });
  }

  private toServer(client: Client, call: Call): void {
    client.traffic.up += sizeOfCall(call);
    this.transmit(this.world.server, () => this.arriveAtServer(client, call));
  }

  private toClients(call: Call, userId: unknown): void {
    const target = typeof userId === "string" ? this.world.clientOf(userId) : undefined;
    if (userId !== undefined && !target?.running) {
      return tolerate(
        "absent user",
        `LEA-3032: ${call.method} was aimed at ${describe(userId)}, which is not a user on this server.`,
      );
    }
    const size = sizeOfCall(call);
    for (const client of target ? [target] : this.world.clients) {
      client.traffic.down += size;
      this.transmit(client, () => this.arriveAtClient(client, call));
    }
  }

  private transmit(destination: Space, arrive: Action): void {
    const { latency, drop, reorder } = this.world.settings;
    if (this.random.chance(drop)) return;
    destination.after(
      latency + (this.random.chance(reorder) ? this.random.fraction() * REORDER_SECONDS : 0),
      arrive,
    );
  }

  private arriveAtServer(sender: Client, call: Call): void {
    const { server, catalog } = this.world;
    const target = sender.running ? locate(server, call.target) : undefined;
    const declared = findDeclared(target?.engineType, call.method);
    if (!target || declared?.method.execSpace !== "Server") return;
    const owner = catalog.image.playerAuthorityCheck
      ? ownerOf((target as Partial<Component>).entity)
      : undefined;
    if ((owner !== undefined && owner !== sender.user.id) || !server.rateLimits.admits(sender, call)) return;
    const args = argsIn(server, call);
    target.sender = sender.user.id;
    server.tasks.run(bodyOf(target, declared), target.proxy, target.sender, ...table.unpack(args, 1, args.n));
  }

  private arriveAtClient(client: Client, call: Call): void {
    const { onCall, silent } = client.options;
    onCall?.(call.target.typeName, call.method, ...table.unpack(argsIn(client, call), 1, call.args.n));
    const target = silent ? undefined : locate(client, call.target);
    if (!target) return;
    const declared = findDeclared(target.engineType, call.method);
    const body: Callback = declared ? bodyOf(target, declared) : target.values[call.method];
    client.tasks.run(body, target.proxy, ...table.unpack(argsIn(client, call), 1, call.args.n));
  }
}
