import type { Expression } from "../mlua/ast";
import { walk } from "../mlua/children";
import type { Method, Script } from "../mlua/script";
import { type Api, engineApi, memberNames } from "../msw/api";
import { NEWER_API } from "../msw/newer-api";
import { isProtectedCall, namesTestedIn } from "./guards";
import { Inference } from "./infer";
import { TypeTable } from "./type-table";

/** Something of the engine that a script needs, such as `UILogic.SetSiblingIndex`, with its first use. */
export interface MissingName {
  name: string;
  script: string;
  line: number;
}

/** Reads scripts with the engine that they were written for, and asks of each name whether another engine has it. */
class Comparison {
  readonly missing = new Map<string, MissingName>();
  private readonly ours: TypeTable;
  private readonly theirs: TypeTable;
  /** Where the type of an object is not known, only a member that none of their types has is surely missing. */
  private readonly ownersOfLostMembers = new Map<string, string>();

  constructor(scripts: Script[], api: Api) {
    this.ours = new TypeTable(
      { ...engineApi(), types: { ...engineApi().types, ...NEWER_API } },
      scripts,
      new Set(),
    );
    this.theirs = new TypeTable(api, scripts, new Set());
    const declared = scripts.flatMap(({ properties, methods }) => [...properties, ...methods]);
    const kept = new Set([
      ...Object.values(api.types).flatMap(memberNames),
      ...declared.map(({ name }) => name),
    ]);
    for (const [owner, type] of Object.entries(engineApi().types)) {
      // The fields of plain tables start with a small letter, and an enum's values are never read untyped.
      const names = type.kind === "Enum" ? [] : memberNames(type).filter((name) => /^[A-Z]/.test(name));
      for (const name of names) if (!kept.has(name)) this.ownersOfLostMembers.set(name, owner);
    }
  }

  readScript(script: Script): void {
    const methods = [...script.methods, ...script.handlers];
    const spelled = [
      { type: script.parent ?? "", line: script.line },
      ...script.properties,
      ...methods.flatMap(({ params, returns, line }) =>
        [...returns, ...params.map(({ type }) => type)].map((type) => ({ type, line })),
      ),
    ];
    for (const { type, line } of spelled)
      for (const name of type.match(/\w+/g) ?? []) if (this.lacksGlobal(name)) this.note(name, script, line);
    for (const method of methods) this.readBody(script, method);
  }

  private readBody(script: Script, method: Method): void {
    const inference = new Inference(this.ours, script);
    const tested = namesTestedIn(method.code);
    inference.declareParameters(method);
    const readMember = (object: Expression, member: string, line: number): void => {
      const owner = tested.has(member) ? undefined : this.ownerLacking(inference.of(object)?.type, member);
      if (owner !== undefined) this.note(`${owner}.${member}`, script, line);
    };
    walk(method.code, (node) => {
      if (node.kind === "Local") inference.declareLocals(node);
      else if (node.kind === "Member") readMember(node.object, node.field.name, node.line);
      else if (node.kind === "MethodCall") readMember(node.object, node.method.name, node.line);
      else if (
        node.kind === "Name" &&
        !node.variable &&
        !tested.has(node.name) &&
        this.lacksGlobal(node.name)
      )
        this.note(node.name, script, node.line);
      return !isProtectedCall(node);
    });
  }

  private lacksGlobal(name: string): boolean {
    const has = (types: TypeTable): boolean => (types.singleton(name) ?? types.get(name)) !== undefined;
    return has(this.ours) && !has(this.theirs);
  }

  /** A type that they lack altogether is reported as a whole, where it is named. */
  private ownerLacking(type: string | undefined, member: string): string | undefined {
    if (type === undefined || !this.ours.hasMember(type, member)) {
      const owner = this.ownersOfLostMembers.get(member);
      return owner !== undefined && this.theirs.get(owner) ? owner : undefined;
    }
    return this.theirs.isFullyKnown(type) && !this.theirs.hasMember(type, member) ? type : undefined;
  }

  private note(name: string, script: Script, line: number): void {
    if (!this.missing.has(name)) this.missing.set(name, { name, script: script.name, line });
  }
}

/** What the scripts use of the bundled engine, with no test or `pcall` around it, that `api` does not declare. */
export function missingFrom(api: Api, scripts: Script[]): MissingName[] {
  const comparison = new Comparison(scripts, api);
  for (const script of scripts) comparison.readScript(script);
  return [...comparison.missing.values()];
}
