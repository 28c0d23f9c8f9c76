/** The emulator becomes Lua, so this file keeps to what TypeScriptToLua takes. */
import type { ApiMethod, ApiTypeOf } from "./api-shape";

function clientOnly(name: string, result: string): ApiMethod {
  return { name, params: [], returns: [result], execSpace: "ClientOnly" };
}

export const LAST_WITHOUT_NEWER = { major: 26, minor: 7 };

/** What engines after LAST_WITHOUT_NEWER declare, and api.json does not. */
export const NEWER_API: Record<string, ApiTypeOf<"Service" | "Event">> = {
  ApplicationService: {
    kind: "Service",
    parent: "Service",
    methods: [
      clientOnly("GetApplicationVersion", "string"),
      clientOnly("GetTotalMemoryUsage", "integer"),
      clientOnly("IsMobilePlatform", "boolean"),
      clientOnly("IsPCPlatform", "boolean"),
    ],
  },
  ApplicationFocusInEvent: { kind: "Event", parent: "EventType", constructors: [{ params: [] }] },
  ApplicationFocusOutEvent: { kind: "Event", parent: "EventType", constructors: [{ params: [] }] },
};
