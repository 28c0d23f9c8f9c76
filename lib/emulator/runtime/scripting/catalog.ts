import { type Callback, type Fields, fail, sortedKeys, withMetatable } from "../core/lua";
import type { EntityTemplate, ScriptImage, WorldImage } from "../image";
import { MISMATCH, scriptConverterFor } from "../objects/convert";
import { findEngineType } from "../objects/engine-type";
import { describe, newType, type ObjectType } from "../objects/object-type";
import { bindMethod } from "./methods";

const DEFAULT_PARENTS: Record<string, string | undefined> = {
  Component: "Component",
  Logic: "Logic",
  Event: "EventType",
  Item: "Item",
  BTNode: "BTNode",
  State: "StateType",
  Condition: "ConditionType",
};
const LIFECYCLE = ["OnInitialize", "OnBeginPlay", "OnUpdate", "OnEndPlay", "OnDestroy"];

function isActive({ script, parent }: ObjectType): boolean {
  if (!script) return false;
  const runsByItself = script.methods.some(
    (method) => method.sender !== undefined || LIFECYCLE.includes(method.name),
  );
  return runsByItself || isActive(parent!);
}

/** What every world made from one image has in common: script types and compiled code, each made at first use. */
export class Catalog {
  /** Finds a UI entity's parent before either has been built. */
  readonly parentIds = new LuaMap<string, string>();
  private readonly scripts = new LuaMap<string, ScriptImage>();
  private readonly types = new LuaMap<string, ObjectType>();
  private readonly chunks = new LuaMap<ScriptImage, Callback>();
  private active?: string[];

  constructor(readonly image: WorldImage) {
    for (const script of image.scripts) this.scripts.set(script.name, script);
    for (const group of image.ui) this.index(group, "ui");
  }

  findScript(name: string): ScriptImage | undefined {
    return this.scripts.get(name);
  }

  /** A script or an engine type. A Logic does not hide an engine type of its name, since it is reached as `_Name`. */
  findType(name: string): ObjectType | undefined {
    const script = this.scripts.get(name);
    if (!script) return findEngineType(name);
    return (script.kind === "Logic" ? findEngineType(name) : undefined) ?? this.scriptType(script);
  }

  findEngineType(name: string): ObjectType | undefined {
    return findEngineType(name);
  }

  /** What `_Name` is an instance of. */
  findSingletonType(name: string): ObjectType | undefined {
    const script = this.scripts.get(name);
    if (script?.kind === "Logic") return this.scriptType(script);
    const found = findEngineType(name);
    return found?.kind === "Logic" || found?.kind === "Service" || name === "Environment" ? found : undefined;
  }

  scriptType(script: ScriptImage): ObjectType {
    return this.types.get(script.name) ?? this.define(script);
  }

  /** The Logics that do something unasked. The others are made when a script first names them. */
  activeLogics(): string[] {
    return (this.active ??= this.image.scripts
      .filter((script) => script.kind === "Logic" && isActive(this.scriptType(script)))
      .map(({ name }) => name));
  }

  /** A function of a space's globals and `__callBase` that gives the script's defaults and bodies. */
  chunkOf(script: ScriptImage): Callback {
    if (!this.chunks.has(script)) {
      const [chunk, problem] = load(
        `return function(_ENV, ...) ${script.code}\nend`,
        `=${script.name}.mlua`,
        "t",
        {},
      );
      this.chunks.set(script, (chunk ?? fail(problem!))() as unknown as Callback);
    }
    return this.chunks.get(script)!;
  }

  checkInspectorValues(logicName: string, values: Fields): void {
    const logic = this.findSingletonType(logicName);
    if (logic?.kind !== "Logic") fail(`There is no Logic named ${logicName} to set properties on.`);
    for (const name of sortedKeys(values)) {
      const property = logic.properties.get(name) ?? fail(`${logicName} has no property ${name}.`);
      const isPlain = ["string", "number", "integer", "boolean"].includes(property.type);
      if (isPlain && property.convert(values[name]) === MISMATCH) {
        fail(`${logicName}.${name} is of type ${property.type}, but was given ${describe(values[name])}.`);
      }
    }
  }

  /** The host has made sure that every parent exists and that none is its own ancestor. */
  private define(script: ScriptImage): ObjectType {
    const parentName = script.parent ?? DEFAULT_PARENTS[script.kind];
    const defined = newType(script.name, script.kind, parentName ? this.findType(parentName) : undefined);
    defined.script = script;
    defined.declared = new LuaMap();
    for (const property of script.properties) {
      defined.properties.set(property.name, {
        ...property,
        script,
        convert: scriptConverterFor(property.type),
      });
    }
    for (const method of script.methods) {
      defined.declared.set(method.name, { script, method });
      defined.methods.set(method.name, (instance) => bindMethod(instance, script, method));
    }
    this.types.set(script.name, defined);
    return defined;
  }

  private index(template: EntityTemplate, parentId: string): void {
    this.parentIds.set(template.id, parentId);
    for (const child of template.children) this.index(child, template.id);
  }
}

const catalogs = withMetatable(new LuaMap<WorldImage, Catalog>(), { __mode: "k" });

export function catalogOf(image: WorldImage): Catalog {
  if (!catalogs.has(image)) catalogs.set(image, new Catalog(image));
  return catalogs.get(image)!;
}
