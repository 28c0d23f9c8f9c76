import type { Expression, FunctionBody, Name } from "./ast";

/** The first eight are for scripts, the last three for the engine's declarations. */
export const SCRIPT_KINDS = [
  "Component",
  "Logic",
  "Event",
  "Struct",
  "Item",
  "BTNode",
  "State",
  "Condition",
  "Service",
  "Enum",
  "Misc",
] as const;

export type ScriptKind = (typeof SCRIPT_KINDS)[number];

export interface Attribute {
  name: string;
  args: (string | number | boolean)[];
  line: number;
}

export interface Declaration {
  name: string;
  line: number;
  attributes: Attribute[];
  /** Editor hints without their `---@`, such as `deprecated`. */
  hints: string[];
}

export interface Default {
  text: string;
  value: Expression;
}

export interface Property extends Declaration {
  /** Spelled one way, whatever the file's spacing: `SyncTable<string, integer>`. */
  type: string;
  default?: Default;
  isStatic: boolean;
  isReadonly: boolean;
}

export interface Parameter {
  name: string;
  type: string;
  default?: Default;
  isVariadic: boolean;
  node: Name;
}

/** A method or a handler; in a declaration file also a constructor, an operator or an emitter. */
export interface Method extends Declaration {
  params: Parameter[];
  /** Empty for void. */
  returns: string[];
  /** What its `@ExecSpace` says. */
  execSpace?: string;
  isStatic: boolean;
  code: FunctionBody;
}

export interface EnumMember extends Declaration {
  value: number;
}

export interface Script extends Declaration {
  kind: ScriptKind;
  /** As written: absent without `extends`. */
  parent?: string;
  generics: string[];
  properties: Property[];
  methods: Method[];
  handlers: Method[];
  constructors: Method[];
  operators: Method[];
  emitters: Method[];
  members: EnumMember[];
  /** The text without a byte order mark, and with every line end as LF. */
  source: string;
}

export function findAttribute(declaration: Declaration, name: string): Attribute | undefined {
  return declaration.attributes.find((attribute) => attribute.name === name);
}
