import { readFileSync } from "node:fs";
import type { ScriptKind } from "../mlua/script";

export interface ApiParam {
  name: string;
  /** As mLua spells it, such as `func<int32, string> -> boolean`. */
  type: string;
  /** Source text. A parameter that has one may be left out. */
  default?: string;
  variadic?: boolean;
}

export interface ApiConstructor {
  params: ApiParam[];
  deprecated?: boolean;
}

export interface ApiMethod extends ApiConstructor {
  name: string;
  /** Empty for void. */
  returns: string[];
  static?: boolean;
  sealed?: boolean;
  execSpace?: string;
  releaseOnly?: boolean;
  /** Suspends its caller. The declarations do not say so; see describe.ts. */
  yields?: boolean;
}

export interface ApiProperty {
  name: string;
  type: string;
  /** Source text. */
  default?: string;
  readonly?: boolean;
  static?: boolean;
  sync?: boolean;
  sealed?: boolean;
  deprecated?: boolean;
}

/** False flags and empty lists are left out. Overloads repeat a name. */
export interface ApiType {
  kind: ScriptKind;
  parent?: string;
  generics?: string[];
  sealed?: boolean;
  deprecated?: boolean;
  members?: Record<string, number>;
  properties?: ApiProperty[];
  constructors?: ApiConstructor[];
  methods?: ApiMethod[];
  operators?: ApiMethod[];
  events?: string[];
}

export interface Api {
  coreVersion: string;
  types: Record<string, ApiType>;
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

/** The global that holds a type's one instance: `_TimerService`, `_UILogic`, `Environment`. */
export function singletonName(name: string, type: ApiType): string | undefined {
  if (name === "Environment") return name;
  const isSingleton = (type.kind === "Service" || type.kind === "Logic") && name !== type.kind;
  return isSingleton ? `_${name}` : undefined;
}
