import { fail } from "../core/lua";
import { type Address, locate } from "../net/wire";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { findDeclared } from "../objects/object-type";
import { componentName } from "./entity";

/** A limit on something that does not exist would protect nothing, so it is refused. */
function limit(
  { space }: Instance,
  target: Address,
  method: string,
  capacity: number,
  perSecond: number,
): void {
  const declared = findDeclared(locate(space, target)?.engineType, method);
  if (declared?.method.execSpace !== "Server")
    fail(`There is no script's Server method ${target.typeName}:${method} to limit.`);
  space.world.server.rateLimits.set(target, method, capacity, perSecond);
}

emulate("RateLimitService", {
  raises: ["ServerFunctionRateLimitEvent", "TotalServerFunctionRateLimitEvent"],
  methods: {
    SetServerFunctionRateLimitForLogic: (service, typeName, method, capacity, perSecond) =>
      limit(service, { typeName }, method, capacity, perSecond),
    SetServerFunctionRateLimitForComponent: (service, entityId, name, method, capacity, perSecond) =>
      limit(service, { entityId, typeName: componentName(name) }, method, capacity, perSecond),
    SetTotalServerFunctionRateLimit: ({ space }: Instance, capacity, perSecond) =>
      space.world.server.rateLimits.setTotal(capacity, perSecond),
  },
});
