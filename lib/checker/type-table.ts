import type { Script, ScriptKind } from "../mlua/script";
import { type Api, type ApiMethod, type ApiProperty, type ApiType } from "../msw/api";
import { findType, lineage, singletonName } from "../msw/api";
import { describeScript } from "../msw/describe";
import { LIFECYCLE_METHODS } from "../msw/rules";
import { WorldUsage } from "./world-usage";

/** What a script of each kind extends when it does not say. */
export const DEFAULT_PARENTS: Partial<Record<ScriptKind, string>> = {
  Component: "Component",
  Logic: "Logic",
  Event: "EventType",
  Item: "Item",
  BTNode: "BTNode",
  State: "StateType",
  Condition: "ConditionType",
};

/** The declarations give these the parent `Component`, and repeat the members of their real one. */
const UNDECLARED_PARENTS = new Map([
  ["AIChaseComponent", "AIComponent"],
  ["AIWanderComponent", "AIComponent"],
]);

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
  private readonly scriptNames: ReadonlySet<string>;
  private worldUsage?: WorldUsage;

  /** Of two scripts with one name the later counts. `unreadable` names scripts whose members are not known. */
  constructor(
    private readonly engine: Api,
    private readonly scripts: Script[],
    private readonly unreadable: ReadonlySet<string>,
  ) {
    this.scriptNames = new Set(scripts.map((script) => this.nameOf(script)));
    const described = Object.fromEntries(
      scripts.map((script) => [this.nameOf(script), this.describe(script)]),
    );
    this.api = { ...engine, types: { ...engine.types, ...described } };
    for (const [name, type] of Object.entries(this.api.types)) {
      const singleton = this.scriptNames.has(name) ? undefined : singletonName(name, type);
      if (singleton) this.singletons.set(singleton, name);
      const declared = lineage(this.api, name);
      const undeclared = declared.flatMap((each) => UNDECLARED_PARENTS.get(each) ?? []);
      for (const ancestor of [...declared.slice(1), ...undeclared]) {
        if (!this.heirs.get(ancestor)?.push(name)) this.heirs.set(ancestor, [name]);
      }
    }
    for (const script of scripts.filter(({ kind }) => kind === "Logic"))
      this.singletons.set(`_${script.name}`, this.nameOf(script));
  }

  get usage(): WorldUsage {
    return (this.worldUsage ??= new WorldUsage(this.scripts));
  }

  /** A Logic that is named like an engine type does not hide it, so here it goes by `_Name`. */
  nameOf({ kind, name }: Pick<Script, "kind" | "name">): string {
    return kind === "Logic" && this.isEngineType(name) ? `_${name}` : name;
  }

  parentOf({ kind, parent }: Script): string | undefined {
    if (parent === undefined) return DEFAULT_PARENTS[kind];
    const asScript = this.nameOf({ kind, name: parent });
    return this.scriptNames.has(asScript) ? asScript : parent;
  }

  get(name: string): ApiType | undefined {
    return findType(this.api, name) ?? (this.referent(name) && findType(this.api, "ComponentRef"));
  }

  /** What an `EntityRef`, or a component's reference such as `TextComponentRef`, stands for. */
  referent(typeName: string): (ApiType & { name: string }) | undefined {
    const name = typeName.slice(0, -"Ref".length);
    const type =
      typeName.endsWith("Ref") && !this.scriptNames.has(typeName) ? findType(this.api, name) : undefined;
    return type && (name === "Entity" || type.kind === "Component") ? { ...type, name } : undefined;
  }

  engineKind(name: string): ScriptKind | undefined {
    return findType(this.engine, name)?.kind;
  }

  isEngineType(name: string): boolean {
    return this.engineKind(name) !== undefined;
  }

  isScriptMember(typeName: string, name: string): boolean {
    return this.scriptNames.has(this.membersOf(typeName).get(name)?.owner ?? "");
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

  /** A reference has the members of what it stands for, so that counts among its ancestors. */
  lineage(name: string): string[] {
    const referent = this.referent(name)?.name;
    if (referent === undefined) return lineage(this.api, name);
    return [
      ...lineage(this.api, referent === "Entity" ? name : "ComponentRef"),
      ...lineage(this.api, referent),
    ];
  }

  /** False when the type or one of its ancestors is unknown, so that it may have any member. */
  isFullyKnown(name: string): boolean {
    const root = this.lineage(name).at(-1);
    return root !== undefined && this.get(root)?.parent === undefined;
  }

  /** A value declared as this type may be of any of these. */
  heirsOf(name: string): string[] {
    return this.heirs.get(this.referent(name)?.name ?? name) ?? [];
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
    const referent = this.referent(typeName);
    if (referent) return this.hasMember(referent.name, name);
    if (typeName === "Entity") return this.isUnreadable(name);
    const kind = this.get(typeName)?.kind;
    const hasLifecycle = kind === "Component" || kind === "Logic";
    return (
      (name === "_T" && (hasLifecycle || !this.isEngineType(typeName))) ||
      (hasLifecycle && LIFECYCLE_METHODS.includes(name))
    );
  }

  private describe(script: Script): ApiType {
    const type = describeScript({ ...script, methods: [...script.methods, ...script.handlers] });
    return { ...type, parent: this.parentOf(script) };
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
