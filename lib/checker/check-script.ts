import type { Declaration, Method, Property, Script } from "../mlua/script";
import type { ApiMethod } from "../msw/api";
import { mayOverride } from "../msw/rules";
import { parseTypeName, type TypeName } from "../msw/type-name";
import { checkAttributes } from "./check-attributes";
import { checkCode, checkReturns } from "./check-code";
import { checkHandler } from "./check-handlers";
import { checkReserved } from "./check-names";
import { checkExecSpace, checkSync } from "./check-spaces";
import type { Context } from "./context";
import { IGNORE, type Report, suggest } from "./findings";
import { Inference } from "./infer";
import { mismatch } from "./mismatch";
import { DEFAULT_PARENTS, type TypeTable } from "./type-table";

const PLAIN_TYPES = ["string", "integer", "number", "boolean", "table", "any", "SyncTable"];
/** The engine's signatures have these, which no file declares. An override repeats them. */
const ENGINE_SPELLINGS = [
  "float",
  "int32",
  "func",
  "Type",
  "IEventSender",
  "IScriptable",
  "IScriptFunction",
  "EventHandlerBase",
];
const ENGINE_KINDS = ["Service", "Enum", "Misc"];

function checkTypeName(context: Context, where: { line: number }, { name, args }: TypeName): void {
  const { types, report } = context;
  for (const arg of args) checkTypeName(context, where, arg);
  if (PLAIN_TYPES.includes(name) || ENGINE_SPELLINGS.includes(name)) return;
  if (types.get(name) || types.isUnreadable(name)) return;
  const mend = suggest(name, [...PLAIN_TYPES, ...types.globalNames()], "Add the script that declares it.");
  report("unknown-type", where, `No type is named ${name}. ${mend}`);
}

function checkParent(context: Context): void {
  const { script, types, report } = context;
  if (script.parent === undefined || script.parent === DEFAULT_PARENTS[script.kind]) return;
  checkTypeName(context, script, { name: script.parent, args: [] });
  const parent = types.parentOf(script) ?? script.parent;
  const kind = types.get(parent)?.kind;
  if (types.lineage(parent).includes(types.nameOf(script))) {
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
  return (
    ["Entity", "ComponentRef"].includes(type) ||
    types.referent(type) !== undefined ||
    types.get(type)?.kind === "Component"
  );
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
  const { owner, methods = [] } = types.membersOf(types.parentOf(script) ?? "").get(method.name) ?? {};
  if (methods.length === 0 || mayOverride(method, methods)) return;
  const open = methods.filter(({ sealed }) => !sealed).map(signatureOf);
  const mend = open.length > 0 ? `so it must repeat it: ${open.join(" or ")}` : "which is sealed. Rename it";
  report("override-mismatch", method, `${method.name} overrides ${owner}'s, ${mend}.`);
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

function contextOf(script: Script, types: TypeTable, report: Report, warn: Report): Context {
  return { script, types, report, warn, inference: new Inference(types, script) };
}

/** All but the bodies of methods, which take most of the time. */
export function checkDeclarations(script: Script, types: TypeTable, report: Report, warn = IGNORE): void {
  const context = contextOf(script, types, report, warn);
  checkParent(context);
  checkDeclarationOnly(context);
  checkAttributes(context);
  checkMemberNames(context);
  for (const property of script.properties) checkProperty(context, property);
  for (const method of [...script.methods, ...script.handlers]) checkSignature(context, method);
  for (const handler of script.handlers) checkHandler(context, handler);
}

/** `warn` gets the cases that Maker is known to load, of codes that are otherwise errors. */
export function checkScript(script: Script, types: TypeTable, report: Report, warn = IGNORE): void {
  checkDeclarations(script, types, report, warn);
  const context = contextOf(script, types, report, warn);
  for (const method of [...script.methods, ...script.handlers]) checkBody(context, method);
}
