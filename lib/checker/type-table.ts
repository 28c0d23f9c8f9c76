import type { Script, ScriptKind } from "../mlua/script";
import { type Api, type ApiMethod, type ApiProperty, type ApiType } from "../msw/api";
import { findType, lineage, singletonName } from "../msw/api";
import { describeScript } from "../msw/describe";

/** What a script of each kind extends when it does not say. */
const DEFAULT_PARENTS: Partial<Record<ScriptKind, string>> = {
  Component: "Component",
  Logic: "Logic",
  Event: "EventType",
  Item: "Item",
  BTNode: "BTNode",
  State: "StateType",
  Condition: "ConditionType",
};

export const LIFECYCLE_METHODS: ReadonlySet<string> = new Set([
  "OnInitialize",
  "OnBeginPlay",
  "OnUpdate",
  "OnEndPlay",
  "OnDestroy",
  "OnMapEnter",
  "OnMapLeave",
  "OnSyncProperty",
]);

function describeWithHandlers(script: Script): ApiType {
  const type = describeScript({ ...script, methods: [...script.methods, ...script.handlers] });
  return { ...type, parent: script.parent ?? DEFAULT_PARENTS[script.kind] };
}

/** A name in a type, as the nearest ancestor that has it declares it. */
export interface TypeMember {
  owner: string;
  property?: ApiProperty;
  /** Only the engine has overloads. */
  methods: ApiMethod[];
}

/** The engine's types and a world's scripts, seen alike. */
export class TypeTable {
  private readonly api: Api;
  private readonly singletons = new Map<string, string>();
  private readonly heirs = new Map<string, string[]>();
  private readonly members = new Map<string, Map<string, TypeMember>>();

  /** Of two scripts with one name the later counts. `unreadable` names scripts whose members are not known. */
  constructor(
    private readonly engine: Api,
    scripts: Script[],
    private readonly unreadable: ReadonlySet<string>,
  ) {
    const described = Object.fromEntries(
      scripts.map((script) => [script.name, describeWithHandlers(script)]),
    );
    this.api = { ...engine, types: { ...engine.types, ...described } };
    for (const [name, type] of Object.entries(this.api.types)) {
      const singleton = singletonName(name, type);
      if (singleton) this.singletons.set(singleton, name);
      for (const ancestor of this.lineage(name).slice(1)) {
        if (!this.heirs.get(ancestor)?.push(name)) this.heirs.set(ancestor, [name]);
      }
    }
  }

  get(name: string): ApiType | undefined {
    return findType(this.api, name);
  }

  isEngineType(name: string): boolean {
    return findType(this.engine, name) !== undefined;
  }

  isEngineEnum(name: string): boolean {
    return findType(this.engine, name)?.kind === "Enum";
  }

  /** True for `Foo` and `_Foo` when Foo.mlua has a syntax error, which is reported there alone. */
  isUnreadable(name: string): boolean {
    return this.unreadable.has(name) || this.unreadable.has(name.replace(/^_/, ""));
  }

  /** The type of a global such as `_TimerService`. */
  singleton(global: string): string | undefined {
    return this.singletons.get(global);
  }

  globalNames(): string[] {
    return [...this.singletons.keys(), ...Object.keys(this.api.types)];
  }

  lineage(name: string): string[] {
    return lineage(this.api, name);
  }

  /** False when the type or one of its ancestors is unknown, so that it may have any member. */
  isFullyKnown(name: string): boolean {
    const root = this.lineage(name).at(-1);
    return root !== undefined && this.get(root)?.parent === undefined;
  }

  /** A value declared as this type may be of any of these. */
  heirsOf(name: string): string[] {
    return this.heirs.get(name) ?? [];
  }

  /** Everything that a type declares or inherits. */
  membersOf(typeName: string): ReadonlyMap<string, TypeMember> {
    const members =
      this.members.get(typeName) ??
      new Map(
        this.lineage(typeName)
          .reverse()
          .flatMap((owner) => [...this.declaredBy(owner)]),
      );
    this.members.set(typeName, members);
    return members;
  }

  property(typeName: string, name: string): ApiProperty | undefined {
    return this.membersOf(typeName).get(name)?.property;
  }

  methods(typeName: string, name: string): ApiMethod[] {
    return this.membersOf(typeName).get(name)?.methods ?? [];
  }

  hasMember(typeName: string, name: string): boolean {
    if (this.membersOf(typeName).has(name)) return true;
    if (typeName === "Entity") return this.isUnreadable(name);
    const kind = this.get(typeName)?.kind;
    const hasLifecycle = kind === "Component" || kind === "Logic";
    return (
      (name === "_T" && (hasLifecycle || !this.isEngineType(typeName))) ||
      (hasLifecycle && LIFECYCLE_METHODS.has(name))
    );
  }

  /** An enum's values and an entity's components count as properties. */
  private declaredBy(owner: string): Map<string, TypeMember> {
    const { properties = [], methods = [], members: values = {} } = this.api.types[owner];
    const implied: ApiProperty[] = [
      ...Object.keys(values).map((name) => ({ name, type: owner, static: true, readonly: true })),
      ...(owner === "Entity" ? this.heirsOf("Component") : []).map((name) => ({ name, type: name })),
    ];
    const members = new Map<string, TypeMember>();
    for (const property of [...implied, ...properties])
      members.set(property.name, { owner, property, methods: [] });
    for (const method of methods) {
      if (!members.get(method.name)?.methods.push(method))
        members.set(method.name, { owner, methods: [method] });
    }
    return members;
  }
}
