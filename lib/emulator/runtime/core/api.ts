import type { ApiMethod, ApiTypeOf } from "../../../msw/api-shape";

export type { ApiMethod, ApiParam, ApiProperty } from "../../../msw/api-shape";
export type ApiType = ApiTypeOf<string>;

/** The types of lib/msw/api.json, which the host puts in front of the bundle as a local. */
declare const ENGINE_API: Record<string, ApiType | undefined>;

function clientOnly(name: string, result: string): ApiMethod {
  return { name, params: [], returns: [result], execSpace: "ClientOnly" };
}

/** What engines after LAST_WITHOUT_NEWER declare, and api.json does not. */
const NEWER_API: Record<string, ApiType | undefined> = {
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
const LAST_WITHOUT_NEWER = { major: 26, minor: 7 };

export function apiType(name: string): ApiType | undefined {
  return ENGINE_API[name] ?? NEWER_API[name];
}

/** False for a type that came after this version of the engine. With no version, that is api.json's. */
export function isInEngine(name: string, coreVersion = "0.0"): boolean {
  if (!NEWER_API[name]) return true;
  const [major = 0, minor = 0] = coreVersion.split(".").map((part) => tonumber(part) ?? 0);
  return major === LAST_WITHOUT_NEWER.major
    ? minor > LAST_WITHOUT_NEWER.minor
    : major > LAST_WITHOUT_NEWER.major;
}

/** `SyncTable<string, integer>` gives `SyncTable`. */
export function baseName(typeName: string): string {
  return string.match(typeName, "^[%w_]*")[0];
}

/** `SyncTable<string, integer>` gives `string` and `integer`. */
export function typeArguments(typeName: string): string[] {
  const [inner] = string.match(typeName, "<(.*)>");
  return inner === undefined ? [] : inner.split(",").map((argument) => argument.trim());
}
