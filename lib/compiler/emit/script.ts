import ts from "typescript";
import { engineApi, findType } from "../../msw/api";
import { nameVerdict } from "../../msw/rules";
import { placeOf } from "../diagnostics";
import { scriptConstant } from "../lower/constants";
import type { Lowering } from "../lower/context";
import * as lua from "../lua/ast";
import { commentLine } from "../lua/lines";
import { isPlainName } from "../lua/names";
import { plainLines, scriptLines, type Member } from "../script-file";
import { hasModifier, isStatic, lineOf } from "../syntax";
import type { CompiledScript } from "../unit";
import { attributesOf } from "./attributes";
import { scriptMethod } from "./body";
import { commentOf } from "./comments";
import { description } from "./descriptions";
import { hasLifecycle, lineageOf, scriptKindOf, type ScriptKind } from "./kinds";
import { lowerMethod, lowerMethodBody, signatureOf } from "./methods";
import { isComputed, lowerProperty } from "./properties";

function propertiesOf(node: ts.ClassLikeDeclaration): ts.PropertyDeclaration[] {
  return node.members
    .filter(ts.isPropertyDeclaration)
    .filter((member) => !hasModifier(member, ts.ModifierFlags.Ambient | ts.ModifierFlags.Static));
}

/** Overload signatures are left out; an abstract method stays, with an empty body. */
function methodsOf(node: ts.ClassLikeDeclaration): ts.MethodDeclaration[] {
  return node.members
    .filter(ts.isMethodDeclaration)
    .filter((member) => member.body || hasModifier(member, ts.ModifierFlags.Abstract));
}

function initializerOf(node: ts.ClassLikeDeclaration): ts.MethodDeclaration | undefined {
  return methodsOf(node).find(({ name }) => name.getText() === "OnInitialize");
}

function checkMembers(cx: Lowering, node: ts.ClassDeclaration, parents: ts.ClassLikeDeclaration[]): void {
  const inherited = parents
    .filter((parent) => !cx.types.isNative(parent))
    .flatMap(propertiesOf)
    .map(({ name }) => name.getText());
  for (const member of node.members) {
    if (scriptConstant(cx.types, member) !== undefined) continue;
    const name = member.name?.getText();
    if (isStatic(member))
      cx.refuse(
        member,
        "script-member",
        "static members other than readonly constants",
        "Move it to the top level of the file.",
      );
    else if (ts.isConstructorDeclaration(member))
      cx.refuse(
        member,
        "script-member",
        "a constructor",
        "Give its properties defaults, or use OnInitialize.",
      );
    else if (ts.isAccessor(member))
      cx.refuse(member, "script-member", "getters or setters", "Write a method.");
    else if (name !== undefined && !isPlainName(name)) cx.refuse(member.name!, "reserved-name", name);
    else if (inherited.includes(name!) && !hasModifier(member, ts.ModifierFlags.Ambient))
      cx.refuse(
        member,
        "script-member",
        "a property that its parent already has",
        "Assign it in OnInitialize.",
      );
  }
}

/** Emits the first values that could not be written as defaults. */
function computeProperties(cx: Lowering, node: ts.ClassLikeDeclaration): void {
  for (const property of propertiesOf(node).filter((each) => isComputed(cx, each))) {
    cx.receivers.set(property, lua.name("self"));
    cx.at(property, () =>
      cx.emit(
        lua.assign(
          lua.index(lua.name("self"), property.name.getText()),
          cx.expression(property.initializer!),
        ),
      ),
    );
  }
}

function checkComputed(cx: Lowering, kind: ScriptKind, lineage: ts.ClassLikeDeclaration[]): void {
  const [node, ...parents] = lineage;
  const computedIn = (owner: ts.ClassLikeDeclaration): ts.PropertyDeclaration | undefined =>
    propertiesOf(owner).find((each) => isComputed(cx, each));
  const own = computedIn(node);
  const space = lineage
    .map(initializerOf)
    .map((method) => method && signatureOf(cx, method).space)
    .find(Boolean);
  if (own && (!hasLifecycle(kind) || space))
    cx.refuse(
      own,
      "property-default",
      own.name.getText(),
      space ? `OnInitialize is ${space}` : "only a Logic or a Component has OnInitialize",
    );
  const inherited = parents.map(computedIn).find(Boolean);
  const initializer = initializerOf(node);
  if (inherited && initializer && !initializer.getText().includes("super.OnInitialize"))
    cx.refuse(
      initializer.name,
      "property-default",
      inherited.name.getText(),
      "this OnInitialize does not call super.OnInitialize?.()",
    );
}

function addedInitializer(cx: Lowering, lineage: ts.ClassLikeDeclaration[]): Member[] {
  const hasComputed = (owner: ts.ClassLikeDeclaration): boolean =>
    propertiesOf(owner).some((each) => isComputed(cx, each));
  const [node, ...parents] = lineage;
  if (initializerOf(node) || !hasComputed(node)) return [];
  const lowered = lowerMethodBody(cx, () => {
    if (parents.some((parent) => initializerOf(parent) || hasComputed(parent)))
      cx.discard(lua.callMethod(lua.name("__base"), "OnInitialize"));
    computeProperties(cx, node);
    return [];
  });
  return [scriptMethod(cx, node, () => ["method void OnInitialize()"], lowered)];
}

/** A class that extends Logic, Component or another kind of script, as the script of the same name. */
export function lowerScript(cx: Lowering, node: ts.ClassDeclaration): CompiledScript {
  const kind = scriptKindOf(cx.types, node)!;
  const name = node.name?.text ?? "";
  const lineage = lineageOf(cx.types, node);
  if (!node.name) cx.refuse(node, "script-placement");
  else if (!isPlainName(name)) cx.refuse(node.name, "reserved-name", name);
  else if (nameVerdict(kind, findType(engineApi(), name)?.kind) !== "legal")
    cx.refuse(node.name, "name-taken", name, "the engine");
  attributesOf(cx, node);
  checkMembers(cx, node, lineage.slice(1));
  const written = lineage.filter((each) => !cx.types.isNative(each));
  checkComputed(cx, kind, written);
  const properties = propertiesOf(node).map((property) => lowerProperty(cx, property));
  const methods = [
    ...addedInitializer(cx, written),
    ...methodsOf(node).map((method) =>
      lowerMethod(
        cx,
        method,
        kind,
        method === initializerOf(node) ? () => computeProperties(cx, node) : undefined,
      ),
    ),
  ];
  const { source } = cx.project.moduleOf(cx.file)!;
  const origin = `Built from ${source}.`;
  // Maker keeps a comment for certain only inside a body.
  const body = methods[0]?.findIndex(({ text }) => /^\t(method|handler) /.test(text)) + 1;
  methods[0]?.splice(body, 0, ...plainLines([commentLine(origin, "\t\t")]));
  const parent = lineage[1].name!.text;
  const head = [
    ...description([...commentOf(node), origin]),
    `@${kind}`,
    // In mLua, a struct at the root of its line has no parent.
    parent === "Struct" ? `script ${name}` : `script ${name} extends ${parent}`,
  ];
  const lines = scriptLines(plainLines(head, lineOf(node)), [...properties, ...methods]);
  return { name, kind, source, lines, place: placeOf(node.name ?? node) };
}
