import type { ApiTypeOf } from "../../../msw/api-shape";
import { NEWER_API } from "../../../msw/newer-api";

export type { ApiMethod, ApiParam, ApiProperty } from "../../../msw/api-shape";
export type ApiType = ApiTypeOf<string>;

/** The types of lib/msw/api.json, which the host puts in front of the bundle as a local. */
declare const ENGINE_API: Record<string, ApiType | undefined>;

export function apiType(name: string): ApiType | undefined {
  return ENGINE_API[name] ?? NEWER_API[name];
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
