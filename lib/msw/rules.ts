/**
 * What mLua allows of execution spaces, remote calls, synced properties, overrides and scripts' names. The checker, the
 * compiler and the emulator all ask here, and docs/checker.md has the evidence. The emulator becomes Lua, so this file
 * keeps to what TypeScriptToLua takes.
 */

/**
 * Maker loads what is `doubtful`, but it may misbehave: the checker warns, the emulator runs it, and the compiler does
 * not write it. What is `illegal` is an error in all three.
 */
export type Verdict = "legal" | "doubtful" | "illegal";

/** The kind of an engine type or a script, such as `Enum` or `Component`. Undefined when there is no such type. */
export type KindOf = (this: void, typeName: string) => string | undefined;

export const REMOTE_SPACES: readonly string[] = ["Server", "Client", "Multicast"];
const LOCAL_SPACES: readonly string[] = ["ServerOnly", "ClientOnly"];

/** A Logic has no entity, so it never gets these. */
export const MAP_CALLBACKS: readonly string[] = ["OnMapEnter", "OnMapLeave"];

/** The engine calls these on Components and Logics, and declares them nowhere. */
export const LIFECYCLE_METHODS: readonly string[] = [
  "OnInitialize",
  "OnBeginPlay",
  "OnUpdate",
  "OnEndPlay",
  "OnDestroy",
  "OnSyncProperty",
  ...MAP_CALLBACKS,
];

/** The spaces that a method or a handler may name. Naming none is always allowed. */
export function allowedSpaces(methodName: string, isHandler: boolean): readonly string[] {
  if (methodName === "OnSyncProperty") return ["ClientOnly"];
  return isHandler || LIFECYCLE_METHODS.includes(methodName)
    ? LOCAL_SPACES
    : [...LOCAL_SPACES, ...REMOTE_SPACES];
}

/** Only a Component or a Logic has a counterpart on the other side. */
export function spaceVerdict(scriptKind: string, space: string): Verdict {
  if (scriptKind === "Component" || scriptKind === "Logic") return "legal";
  return LOCAL_SPACES.includes(space) ? "doubtful" : "illegal";
}

export type Side = "server" | "client";

/** What a call does on one side. A `Multicast` method also goes to the clients, after it runs on the server. */
export function effectOfCall(space: string | undefined, side: Side): "runs" | "ignored" | "sent" {
  if (space === (side === "server" ? "Client" : "Server")) return "sent";
  if (side === "server") return space === "ClientOnly" ? "ignored" : "runs";
  return space === "ServerOnly" || space === "Multicast" ? "ignored" : "runs";
}

/** The one side on which a body runs. Undefined when it may run on both. */
export function sideOfBody(space: string | undefined): Side | undefined {
  if (space === "Server" || space === "ServerOnly") return "server";
  return space === "Client" || space === "ClientOnly" ? "client" : undefined;
}

// prettier-ignore
const CROSSING_TYPES = [
  "string", "integer", "int32", "number", "float", "boolean", "table", "SyncTable",
  "Vector2", "Vector3", "Vector4", "Color", "Entity", "EntityRef", "ComponentRef",
];
const CROSSING_KINDS = ["Component", "Event", "Struct"];

/** `SyncTable<string, Entity>` has three. */
function namesIn(typeName: string): string[] {
  const listed = typeName.replaceAll("->", ",").replaceAll("<", ",").replaceAll(">", "");
  return listed.split(",").map((name) => name.trim());
}

function crossingVerdict(name: string, kindOf: KindOf): Verdict {
  const kind = kindOf(name);
  if (name === "func" || kind === "Enum") return "illegal";
  return CROSSING_TYPES.includes(name) || CROSSING_KINDS.includes(kind ?? "") ? "legal" : "doubtful";
}

/** For the type of a remote method's parameter. `any` is doubtful: it works until the call has to cross. */
export function sendVerdict(typeName: string, kindOf: KindOf): Verdict {
  const verdicts = namesIn(typeName).map((name) => crossingVerdict(name, kindOf));
  if (verdicts.includes("illegal")) return "illegal";
  return verdicts.includes("doubtful") ? "doubtful" : "legal";
}

/** For the type of a `@Sync` or `@TargetUserSync` property. */
export function syncVerdict(typeName: string, kindOf: KindOf): Verdict {
  const isOpaque = namesIn(typeName).some((name) => name === "table" || name === "any");
  return isOpaque ? "illegal" : sendVerdict(typeName, kindOf);
}

/** A remote method's result reaches only a caller on its own side. */
export function resultVerdict(space: string | undefined): Verdict {
  return REMOTE_SPACES.includes(space ?? "") ? "doubtful" : "legal";
}

export interface MethodShape {
  params: { type: string }[];
  /** Empty for void. */
  returns: string[];
  execSpace?: string;
  sealed?: boolean;
}

/** The engine's narrow numbers are the same Lua values as a script's. */
function asScriptType(typeName: string): string {
  if (typeName === "float") return "number";
  return typeName === "int32" ? "integer" : typeName;
}

function outline({ params, returns, execSpace = "" }: MethodShape): string {
  const types = [returns[0] ?? "void", ...params.map((param) => param.type)];
  return `${execSpace} ${types.map((each) => asScriptType(each)).join(" ")}`;
}

/** An override repeats the types and the ExecSpace of an inherited method that is not sealed (LEA-3014). */
export function mayOverride(own: MethodShape, inherited: MethodShape[]): boolean {
  return inherited.some((method) => method.sealed !== true && outline(method) === outline(own));
}

/** For a script with the name of an engine type. A Logic is reached as `_Name`, and a Component as `script.Name`. */
export function nameVerdict(scriptKind: string, engineKind: string | undefined): Verdict {
  if (engineKind === undefined) return "legal";
  if (scriptKind === "Logic") return engineKind === "Logic" || engineKind === "Service" ? "illegal" : "legal";
  return scriptKind === "Component" ? "doubtful" : "illegal";
}
