/** The shape of api.json. It imports nothing, so that the emulator, which becomes Lua, can share it. */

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
export interface ApiTypeOf<Kind> {
  kind: Kind;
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
