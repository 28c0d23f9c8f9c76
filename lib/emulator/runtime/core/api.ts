export interface ApiParam {
  name: string;
  type: string;
  default?: string;
  variadic?: boolean;
}

export interface ApiProperty {
  name: string;
  type: string;
  default?: string;
  readonly?: boolean;
  static?: boolean;
  sync?: boolean;
}

export interface ApiMethod {
  name: string;
  params: ApiParam[];
  static?: boolean;
  execSpace?: string;
}

export interface ApiType {
  kind: string;
  parent?: string;
  properties?: ApiProperty[];
  methods?: ApiMethod[];
  constructors?: { params: ApiParam[] }[];
  members?: Record<string, number>;
}

/** The types of lib/msw/api.json, which the host puts in front of the bundle as a local. */
declare const ENGINE_API: Record<string, ApiType | undefined>;

export function apiType(name: string): ApiType | undefined {
  return ENGINE_API[name];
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
