import type { Declaration, Method, Property, Script } from "../mlua/script";
import type { ApiMethod } from "../msw/api";
import { parseTypeName, type TypeName } from "../msw/type-name";
import { checkAttributes } from "./check-attributes";
import { checkCode, checkReturns } from "./check-code";
import { checkHandler } from "./check-handlers";
import { checkReserved } from "./check-names";
import { checkExecSpace, checkSync } from "./check-spaces";
import type { Context } from "./context";
import { type Report, suggest } from "./findings";
import { Inference } from "./infer";
import { mismatch } from "./mismatch";
import type { TypeTable } from "./type-table";

const PLAIN_TYPES = ["string", "integer", "number", "boolean", "table", "any", "SyncTable"];
const ENGINE_KINDS = ["Service", "Enum", "Misc"];

function checkTypeName(context: Context, where: { line: number }, { name, args }: TypeName): void {
  const { types, report } = context;
  for (const arg of args) checkTypeName(context, where, arg);
  if (PLAIN_TYPES.includes(name) || types.get(name) || types.isUnreadable(name)) return;
  const mend = suggest(name, [...PLAIN_TYPES, ...types.globalNames()], "Add the script that declares it.");
  report("unknown-type", where, `No type is named ${name}. ${mend}`);
}

function checkParent(context: Context): void {
  const { script, types, report } = context;
  if (script.parent === undefined) return;
  checkTypeName(context, script, { name: script.parent, args: [] });
  const kind = types.get(script.parent)?.kind;
  if (types.lineage(script.parent).includes(script.name)) {
    report("wrong-parent", script, `${script.name} is its own ancestor. Extend something else.`);
  } else if (kind !== undefined && kind !== "Misc" && kind !== script.kind) {
    report(
      "wrong-parent",
      script,
      `${script.name} is @${script.kind}, but ${script.parent} is @${kind}. Make the kinds agree.`,
    );
  }
}

function checkDeclarationOnly({ script, report }: Context): void {
  const refuse = (declarations: Declaration[], what: string): void => {
    for (const declaration of declarations) {
      report(
        "declaration-only",
        declaration,
        `${declaration.name} has ${what}, which only a .d.mlua file may. Remove it.`,
      );
    }
  };
  const { methods } = script;
  if (ENGINE_KINDS.includes(script.kind) || script.generics.length > 0)
    refuse([script], "an engine kind or type parameters");
  refuse(
    [...script.constructors, ...script.operators, ...script.emitters, ...script.members],
    "a kind of member",
  );
  refuse(
    [...script.properties, ...methods].filter(({ isStatic }) => isStatic),
    "'static'",
  );
  refuse(
    methods.filter(({ returns }) => returns.length > 1),
    "a second result",
  );
  refuse(
    methods.filter(({ params }) => params.some((param) => param.default ?? param.isVariadic)),
    "a default or '...' parameter",
  );
}

function checkMemberNames(context: Context): void {
  const { properties, methods, handlers } = context.script;
  const firstLines = new Map<string, number>();
  for (const member of [...properties, ...methods, ...handlers].sort((a, b) => a.line - b.line)) {
    checkReserved(context, member);
    const first = firstLines.get(member.name);
    if (first === undefined) firstLines.set(member.name, member.line);
    else
      context.report(
        "duplicate-member",
        member,
        `${member.name} is already declared on line ${first}. Rename one.`,
      );
  }
}

/** An entity or a component is given by its id. */
function takesId({ types }: Context, type: string): boolean {
  return ["Entity", "EntityRef", "ComponentRef"].includes(type) || types.get(type)?.kind === "Component";
}

function checkProperty(context: Context, property: Property): void {
  const { name, type } = property;
  const parsedType = parseTypeName(type);
  checkTypeName(context, property, parsedType);
  checkSync(context, property);
  const value = property.default?.value;
  if (value === undefined) {
    if (parsedType.name === "SyncTable") return;
    return context.report(
      "property-default",
      property,
      `${name} has no default. Add one after '=', even if nil.`,
    );
  }
  if (parsedType.name === "SyncTable" && value.kind !== "Nil")
    return context.report(
      "property-default",
      property,
      `A SyncTable starts empty. Remove ${name}'s default.`,
    );
  checkCode(context, value);
  const found =
    value.kind === "String" && takesId(context, type) ? undefined : mismatch(context, value, type);
  if (found)
    context.report(
      "assignment-type",
      property,
      `${name} is ${type}, but its default is ${found}. Change one of the two.`,
    );
}

function signatureOf({ name, params, returns, execSpace }: Method | ApiMethod): string {
  const space = execSpace === undefined ? "" : `@ExecSpace("${execSpace}") `;
  return `${space}${returns[0] ?? "void"} ${name}(${params.map(({ type }) => type).join(", ")})`;
}

function checkOverride({ script, types, report }: Context, method: Method): void {
  const parent = types.get(script.name)?.parent;
  const { owner, methods } = types.membersOf(parent ?? "").get(method.name) ?? {};
  // The engine spells its own signatures with types that scripts do not have, such as float.
  if (owner === undefined || !methods?.length || types.isEngineType(owner)) return;
  const inherited = signatureOf(methods[0]);
  if (inherited === signatureOf(method)) return;
  report(
    "override-mismatch",
    method,
    `${method.name} overrides ${owner}'s, so it must repeat it: ${inherited}.`,
  );
}

function checkSignature(context: Context, method: Method): void {
  for (const type of [...method.returns, ...method.params.map((param) => param.type)]) {
    checkTypeName(context, method, parseTypeName(type));
  }
  checkOverride(context, method);
  checkExecSpace(context, method);
}

function checkBody(context: Context, method: Method): void {
  context.inference.declareParameters(method);
  checkCode({ ...context, method }, method.code);
  checkReturns(context, method);
}

function contextOf(script: Script, types: TypeTable, report: Report): Context {
  return { script, types, report, inference: new Inference(types, script) };
}

/** All but the bodies of methods, which take most of the time. */
export function checkDeclarations(script: Script, types: TypeTable, report: Report): void {
  const context = contextOf(script, types, report);
  checkParent(context);
  checkDeclarationOnly(context);
  checkAttributes(context);
  checkMemberNames(context);
  for (const property of script.properties) checkProperty(context, property);
  for (const method of [...script.methods, ...script.handlers]) checkSignature(context, method);
  for (const handler of script.handlers) checkHandler(context, handler);
}

export function checkScript(script: Script, types: TypeTable, report: Report): void {
  checkDeclarations(script, types, report);
  const context = contextOf(script, types, report);
  for (const method of [...script.methods, ...script.handlers]) checkBody(context, method);
}
