import type { Client } from "../client";
import { fail } from "../core/lua";
import type { Instance } from "../objects/instance";

export function clientOf({ space }: Instance): Client {
  return space.isServer
    ? fail("LEA-3022: only a client has a screen, a camera or input.")
    : (space as Client);
}
