import { type Api, type ApiMethod, type ApiParam, type ApiProperty, type ApiType } from "./api";
import { findType, singletonName } from "./api";
import { parseTypeName, type TypeName } from "./type-name";

const BUILT_IN_TYPES = new Map([
  ["float", "number"],
  ["number", "number"],
  ["int32", "integer"],
  ["integer", "integer"],
  ["string", "string"],
  ["boolean", "boolean"],
  ["Type", "Type"],
  ["EventHandlerBase", "EventHandlerBase"],
  ["IScriptable", "Logic | Component"],
  ["IScriptFunction", "(this: void, event: any) => void"],
]);

/** Each operator becomes a method that TypeScriptToLua turns back into the Lua operator. */
const OPERATORS = new Map([
  ["Addition", ["add", "LuaAdditionMethod"]],
  ["Subtraction", ["sub", "LuaSubtractionMethod"]],
  ["Multiply", ["mul", "LuaMultiplicationMethod"]],
  ["Division", ["div", "LuaDivisionMethod"]],
  ["UnaryNegation", ["neg", "LuaNegationMethod"]],
  ["LessThan", ["lessThan", "LuaLessThanMethod"]],
  ["GreaterThan", ["greaterThan", "LuaGreaterThanMethod"]],
]);

/** Where a declaration says only `Type` or `Component`, the argument tells TypeScript more. */
const SHARPER_SIGNATURES = new Map([
  [
    "ConnectEvent(Type)",
    "<E extends EventType>(eventType: Type<E>, eventHandler: (this: void, event: E) => void): EventHandlerBase",
  ],
  ["GetComponent(Type)", "<C extends Component>(componentType: Type<C>): C"],
  ["AddComponent(Type)", "<C extends Component>(componentType: Type<C>): C"],
]);

const JAVASCRIPT_KEYWORDS = new Set(
  `case catch class const debugger default delete enum export extends finally import instanceof new null
   super switch this throw try typeof var void with`.split(/\s+/),
);

interface Owner {
  api: Api;
  name: string;
  type: ApiType;
}

function callbackType(owner: Owner, { args, result }: TypeName): string {
  const params = args.map((arg, index) => `, arg${index + 1}: ${toTypeScript(owner, arg)}`).join("");
  return `(this: void${params}) => ${result ? toTypeScript(owner, result) : "void"}`;
}

function toTypeScript(owner: Owner, type: TypeName): string {
  if (type.name === "func") return callbackType(owner, type);
  const args = type.args.map((arg) => toTypeScript(owner, arg));
  if (type.name === "table" && args.length === 1) return `Array<${args[0]}>`;
  if (type.name === "table" && args.length === 2) return `LuaTable<${args.join(", ")}>`;
  if (owner.type.generics?.includes(type.name)) return type.name;
  const declared = findType(owner.api, type.name);
  if (!declared) return BUILT_IN_TYPES.get(type.name) ?? "any";
  const generics = declared.generics?.map((_, index) => args[index] ?? "any");
  return generics ? `${type.name}<${generics.join(", ")}>` : type.name;
}

function spell(owner: Owner, text: string): string {
  return toTypeScript(owner, parseTypeName(text));
}

/** Collections declare their contents as a bare `table`. */
function contentsType({ type }: Owner, member: string): string | undefined {
  const [first, second] = type.generics ?? [];
  if (first === undefined) return undefined;
  if (member === "ToTable") return second ? `LuaTable<${first} & {}, ${second}>` : `${first}[]`;
  if (member === "Keys") return `${first}[]`;
  return member === "Values" ? `${second}[]` : undefined;
}

function paramList(owner: Owner, params: ApiParam[]): string[] {
  const lastRequired = params.findLastIndex((param) => param.default === undefined && !param.variadic);
  return params.map((param, index) => {
    const name = JAVASCRIPT_KEYWORDS.has(param.name) ? `${param.name}_` : param.name;
    const type = spell(owner, param.type);
    if (param.variadic) return `...${name}: Array<${type}>`;
    return `${name}${index > lastRequired ? "?" : ""}: ${type}`;
  });
}

function resultType(owner: Owner, { name, returns }: ApiMethod): string {
  const types = returns.map((type) => spell(owner, type));
  if (types.length > 1) return `LuaMultiReturn<[${types.join(", ")}]>`;
  return contentsType(owner, name) ?? types[0] ?? "void";
}

function note(member: { execSpace?: string; yields?: boolean; deprecated?: boolean }): string {
  const notes = [
    member.execSpace && `ExecSpace ${member.execSpace}.`,
    member.yields && "Suspends its caller.",
    member.deprecated && "@deprecated",
  ].filter(Boolean);
  return notes.length > 0 ? `/** ${notes.join(" ")} */ ` : "";
}

export function methodLine(owner: Owner, method: ApiMethod): string {
  const params = paramList(owner, method.params);
  if (method.static) params.unshift("this: void");
  if (method.execSpace === "Client" && !method.params.at(-1)?.variadic)
    params.push("targetUser?: TargetUser");
  const signature =
    SHARPER_SIGNATURES.get(`${method.name}(${method.params[0]?.type})`) ??
    `(${params.join(", ")}): ${resultType(owner, method)}`;
  return `${note(method)}${method.static ? "static " : ""}${method.name}${signature};`;
}

export function propertyLine(owner: Owner, property: ApiProperty): string {
  const modifiers = `${property.static ? "static " : ""}${property.readonly ? "readonly " : ""}`;
  const type = contentsType(owner, property.name) ?? spell(owner, property.type);
  const takesRuid = property.type === "DataRef" && !property.readonly;
  return `${note(property)}${modifiers}${property.name}: ${type}${takesRuid ? " | string" : ""};`;
}

function operatorLines(owner: Owner): string[] {
  return [...OPERATORS].flatMap(([operator, [method, extension]]) => {
    const overloads = (owner.type.operators ?? [])
      .filter(({ name, params }) => name === operator && params[0]?.type === owner.name)
      .map(({ params, returns }) => [...params.slice(1).map((param) => param.type), ...returns])
      .map((types) => `${extension}<${types.map((type) => spell(owner, type)).join(", ")}>`);
    return overloads.length > 0 ? [`readonly ${method}: ${overloads.join(" & ")};`] : [];
  });
}

/** `get` and `set` compile to indexing, which counts from 1 in a list. */
function indexLines({ name, type }: Owner): string[] {
  if (!type.generics) return [];
  const [key, value] = type.generics.length === 1 ? ["integer", ...type.generics] : type.generics;
  const get = `readonly get: LuaTableGetMethod<${key} & {}, ${value}>;`;
  const set = `readonly set: LuaTableSetMethod<${key} & {}, ${value}>;`;
  return name.startsWith("ReadOnly") ? [get] : [get, set];
}

function constructorLines(owner: Owner): string[] {
  const { constructors, kind } = owner.type;
  if (!constructors) return kind === "Event" ? [] : ["protected constructor();"];
  return constructors.map((made) => `${note(made)}constructor(${paramList(owner, made.params).join(", ")});`);
}

/** An entity shows each engine component as a property of the component's name. */
function componentLines({ api, name }: Owner): string[] {
  if (name !== "Entity") return [];
  return Object.keys(api.types)
    .filter((other) => api.types[other].kind === "Component" && other !== "Component")
    .map((component) => `readonly ${component}: ${component};`);
}

function declaration(owner: Owner): string {
  const { name, type } = owner;
  const singleton = singletonName(name, type);
  const members = [
    ...Object.keys(type.members ?? {}).map((member) => `static readonly ${member}: ${name};`),
    ...(type.properties ?? []).map((property) => propertyLine(owner, property)),
    ...(type.methods ?? []).map((method) => methodLine(owner, method)),
    ...operatorLines(owner),
    ...indexLines(owner),
    ...componentLines(owner),
  ];
  const generics = type.generics ? `<${type.generics.join(", ")}>` : "";
  const parent = type.parent && findType(owner.api, type.parent) ? ` extends ${type.parent}` : "";
  // A class would claim the name that the instance needs. `#private` keeps look-alike classes apart.
  const [keyword, lines] =
    singleton === name
      ? ["interface", members]
      : ["declare class", ["#private;", ...constructorLines(owner), ...members]];
  const body = lines.map((line) => `  ${line}\n`).join("");
  const instance = singleton ? `declare const ${singleton}: ${name};\n` : "";
  return `${note(type)}${keyword} ${name}${generics}${parent} {\n${body}}\n${instance}`;
}

/** Ambient TypeScript declarations of an engine API. They build on script.d.ts. */
export function generateTypings(api: Api): string {
  const header = `// Generated by \`gravehand types\` from the declarations of CoreVersion ${api.coreVersion}. Do not edit.\n`;
  return (
    header +
    Object.entries(api.types)
      .map(([name, type]) => declaration({ api, name, type }))
      .join("")
  );
}
