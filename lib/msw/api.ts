import { readFileSync } from "node:fs";
import type { ScriptKind } from "../mlua/script";
import type { ApiProperty, ApiTypeOf } from "./api-shape";

export type { ApiConstructor, ApiMethod, ApiParam, ApiProperty } from "./api-shape";
export type ApiType = ApiTypeOf<ScriptKind>;

export interface Api {
  coreVersion: string;
  types: Record<string, ApiType>;
}

/** The game uses nothing that this version lacks, unless it has first tested for it. */
export const OLDEST_CORE_VERSION = "26.1";

/** Compares versions such as `1.24.0.0` part by part. A version that is not known is not older. */
export function isOlder(version: string, than: string): boolean {
  return /^\d/.test(version) && version.localeCompare(than, "en", { numeric: true }) < 0;
}

let bundled: Api | undefined;

/** The signatures that ship with the package, read on first use. */
export function engineApi(): Api {
  bundled ??= JSON.parse(readFileSync(new URL("api.json", import.meta.url), "utf8")) as Api;
  return bundled;
}

export function findType(api: Api, name: string): ApiType | undefined {
  return Object.hasOwn(api.types, name) ? api.types[name] : undefined;
}

/** The type's name, then its parents', as far as they are known. */
export function lineage(api: Api, name: string): string[] {
  const names: string[] = [];
  let next: string | undefined = name;
  while (next !== undefined && findType(api, next) && !names.includes(next)) {
    names.push(next);
    next = api.types[next].parent;
  }
  return names;
}

export function findProperty(api: Api, typeName: string, name: string): ApiProperty | undefined {
  return lineage(api, typeName)
    .flatMap((owner) => api.types[owner].properties ?? [])
    .find((property) => property.name === name);
}

/** The names of a type's own properties, methods and values. */
export function memberNames({ properties = [], methods = [], members = {} }: ApiType): string[] {
  return [...[...properties, ...methods].map(({ name }) => name), ...Object.keys(members)];
}

export function declaresMember(api: Api, typeName: string, name: string): boolean {
  return lineage(api, typeName).some((owner) => memberNames(api.types[owner]).includes(name));
}

/** The global that holds a type's one instance: `_TimerService`, `_UILogic`, `Environment`. */
export function singletonName(name: string, type: ApiType): string | undefined {
  if (name === "Environment") return name;
  const isSingleton = (type.kind === "Service" || type.kind === "Logic") && name !== type.kind;
  return isSingleton ? `_${name}` : undefined;
}
