import type { Client } from "../client";
import { withMetatable } from "../core/lua";
import { raise } from "../objects/events";
import type { Server } from "../server";
import type { Call } from "./calls";
import type { Address } from "./wire";

/** Starts full, and refills without a break. */
export class TokenBucket {
  private tokens?: number;
  private filledAt = 0;

  take(cost: number, now: number, capacity: number, perSecond: number, initial = capacity): boolean {
    const held = this.tokens === undefined ? initial : this.tokens + (now - this.filledAt) * perSecond;
    this.tokens = math.min(capacity, held);
    this.filledAt = now;
    if (this.tokens < cost) return false;
    this.tokens -= cost;
    return true;
  }
}

class Limit {
  private readonly buckets = withMetatable(new LuaMap<Client, TokenBucket>(), { __mode: "k" });

  constructor(
    private readonly capacity: number,
    private readonly perSecond: number,
  ) {}

  admits(client: Client): boolean {
    if (!this.buckets.has(client)) this.buckets.set(client, new TokenBucket());
    return this.buckets.get(client)!.take(1, client.now(), this.capacity, this.perSecond);
  }
}

/** A token bucket for each user on calls of Server methods. */
export class RateLimits {
  private total?: Limit;
  /** By entity, so that a player's limits go with the player. Logics are under the server. */
  private readonly limits = withMetatable(new LuaMap<object, Record<string, Limit | undefined>>(), {
    __mode: "k",
  });

  constructor(private readonly server: Server) {}

  setTotal(capacity: number, perSecond: number): void {
    this.total = new Limit(capacity, perSecond);
  }

  set(target: Address, method: string, capacity: number, perSecond: number): void {
    const holder = this.holderOf(target);
    if (!this.limits.has(holder)) this.limits.set(holder, {});
    this.limits.get(holder)![`${target.typeName}:${method}`] = new Limit(capacity, perSecond);
  }

  admits(client: Client, call: Call): boolean {
    if (this.total?.admits(client) === false)
      return this.report("TotalServerFunctionRateLimitEvent", client, call);
    const limit = this.limits.get(this.holderOf(call.target))?.[`${call.target.typeName}:${call.method}`];
    return limit?.admits(client) !== false || this.report("ServerFunctionRateLimitEvent", client, call);
  }

  private holderOf({ entityId }: Address): object {
    return entityId === undefined ? this.server : this.server.entities.byId(entityId)!;
  }

  private report(eventName: string, { user }: Client, { target, method }: Call): false {
    raise(this.server.singleton("RateLimitService")!, eventName, {
      ProfileCode: user.profileCode,
      EntityId: target.entityId,
      TypeName: target.typeName,
      FunctionName: method,
    });
    return false;
  }
}
