import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isEngineOrScriptClass, scriptKindOf } from "../emit/kinds";
import { roomFor } from "../optimize/instances";
import {
  baseClassOf,
  enclosingFunction,
  someDescendant,
  hasModifier,
  isClassMethod,
  isStatic,
  ownerOfThis,
  parametersOf,
} from "../syntax";
import { lowerThis } from "./access";
import { lowerArguments } from "./arguments";
import type { Lowering } from "./context";
import { REST_SLOTS, buildFunction, lowerBody, lowerFunction, lowerParameters } from "./functions";
import { keepsKeys, lowerPropertyName, mayBeUndefined } from "./keys";
import { lowerStatements } from "./statements";
import { initialize, reference } from "./variables";

/*
 * A class is a table of its static members (see runtime/class.ts). `new Point(1, 2)` is `Point.__init(nil, 1, 2)`,
 * which makes the instance. A subclass passes its own in place of nil.
 */

const RUNTIME_MEMBERS =
  /^__(class|init|meta|super|statics|methods|accessors|getters|setters|lookup|record|unlisted|places|keys|values|first|last|step)$/;

export function construct(type: lua.Expression, args: lua.Expression[]): lua.Expression {
  return lua.call(lua.index(type, "__init"), lua.nil(), ...args);
}

function fieldsOf(node: ts.ClassLikeDeclaration): ts.PropertyDeclaration[] {
  const isErased = (field: ts.Node): boolean =>
    hasModifier(field, ts.ModifierFlags.Ambient | ts.ModifierFlags.Abstract);
  return node.members.filter(ts.isPropertyDeclaration).filter((field) => !isErased(field));
}

function mayMeetAccessor(cx: Lowering, key: lua.Expression): boolean {
  const name = tstl.isStringLiteral(key) ? key.value : undefined;
  return cx.anyMember("getter", name) || cx.anyMember("setter", name);
}

function initializeField(cx: Lowering, field: ts.PropertyDeclaration, owner: lua.Identifier): void {
  cx.receivers.set(field, owner);
  // A field without a value still clears what a parent put there.
  const hasBase = baseClassOf(field.parent) !== undefined;
  if (!field.initializer && !hasBase) return;
  cx.at(field, () => {
    const [key, value] = cx.ordered([() => lowerPropertyName(cx, field.name), field.initializer ?? lua.nil]);
    const hides = hasBase && isStatic(field) && mayMeetAccessor(cx, key);
    if (hides) cx.discard(cx.helper("class.defineStaticField", owner, key, value));
    else cx.emit(lua.assign(lua.index(owner, key), value));
  });
}

function constructorOf(node: ts.ClassLikeDeclaration): ts.ConstructorDeclaration | undefined {
  return node.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
}

function initializeInstance(cx: Lowering, node: ts.ClassLikeDeclaration, instance: lua.Identifier): void {
  for (const parameter of constructorOf(node)?.parameters ?? [])
    if (ts.isParameterPropertyDeclaration(parameter, parameter.parent))
      cx.emit(lua.assign(lua.index(instance, parameter.name.text), reference(cx, parameter, parameter)));
  for (const field of fieldsOf(node)) if (!isStatic(field)) initializeField(cx, field, instance);
}

export function lowerSuperCall(cx: Lowering, node: ts.CallExpression): lua.Expression {
  const owner = ownerOfThis(node)!.parent as ts.ClassLikeDeclaration;
  const instance = lowerThis(cx, node) as lua.Identifier;
  const parent = lua.index(cx.classTables.get(owner)!, "__super");
  cx.discard(lua.call(lua.index(parent, "__init"), instance, ...lowerArguments(cx, node, [])));
  initializeInstance(cx, owner, instance);
  return lua.nil();
}

/** How many arguments an implicit constructor has to hand on to its parent's. */
function inheritedArity(cx: Lowering, base: ts.Expression): number {
  const arities = cx.types
    .at(base)
    .getConstructSignatures()
    .map(({ parameters, declaration }) => {
      const hasRest = declaration !== undefined && ts.hasRestParameter(declaration);
      return parameters.length + (hasRest ? REST_SLOTS - 1 : 0);
    });
  return Math.max(0, ...arities);
}

function lowerConstructor(
  cx: Lowering,
  node: ts.ClassLikeDeclaration,
  table: lua.Identifier,
): lua.Expression {
  const written = constructorOf(node);
  const base = baseClassOf(node);
  return buildFunction(cx, () => {
    const instance = cx.newLocal("this");
    cx.receivers.set(written ?? node, instance);
    const room = roomFor(cx.types.checker.getDeclaredTypeOfSymbol(cx.types.at(node).symbol));
    cx.emit(
      lua.assign(
        instance,
        lua.binary(instance, "or", lua.call("setmetatable", room, lua.index(table, "__meta"))),
      ),
    );
    const parameters = written
      ? lowerParameters(cx, parametersOf(written))
      : Array.from({ length: base ? inheritedArity(cx, base) : 0 }, () => cx.newLocal("argument"));
    if (base && !written)
      cx.discard(lua.call(lua.index(lua.index(table, "__super"), "__init"), instance, ...parameters));
    if (!base || !written) initializeInstance(cx, node, instance);
    if (written) lowerBody(cx, written);
    cx.emit(lua.returns(instance));
    return [instance, ...parameters];
  });
}

function defineMember(
  cx: Lowering,
  table: lua.Identifier,
  member: ts.MethodDeclaration | ts.AccessorDeclaration,
): void {
  const role = ts.isMethodDeclaration(member) ? "Method" : ts.isGetAccessor(member) ? "Getter" : "Setter";
  const owner = isStatic(member) ? table : lua.index(table, "prototype");
  const key = lowerPropertyName(cx, member.name);
  const code = lowerFunction(cx, member, "takes-this");
  const local = cx.variables.get(member)?.local;
  if (local) initialize(cx, member, code);
  cx.discard(cx.helper(`class.define${role}`, owner, key, local ?? code));
}

function returnsOtherObject(node: ts.ClassLikeDeclaration): boolean {
  const written = constructorOf(node);
  const isOwnReturn = (each: ts.Node): boolean =>
    ts.isReturnStatement(each) &&
    each.expression !== undefined &&
    each.expression.kind !== ts.SyntaxKind.ThisKeyword &&
    enclosingFunction(each) === written;
  return written !== undefined && someDescendant(written, isOwnReturn);
}

function checkClass(cx: Lowering, node: ts.ClassLikeDeclaration): void {
  const base = baseClassOf(node);
  const baseDeclaration = base && cx.types.declarationAt(base);
  if (scriptKindOf(cx.types, node)) cx.refuse(node, "script-placement");
  else if (baseDeclaration && isEngineOrScriptClass(cx.types, baseDeclaration))
    cx.refuse(
      base,
      "unsupported-syntax",
      `Extending ${base.getText()}`,
      "Extend Logic, Component or EventType, or keep one in a property.",
    );
  if (baseDeclaration && ts.isClassLike(baseDeclaration) && returnsOtherObject(baseDeclaration))
    cx.refuse(
      base,
      "unsupported-syntax",
      "Extending a class whose constructor returns another object",
      "Make that object in a static method.",
    );
  for (const each of [node, ...node.members]) {
    const [decorator] = (ts.canHaveDecorators(each) && ts.getDecorators(each)) || [];
    if (decorator)
      cx.refuse(
        decorator,
        "script-decorator",
        decorator.getText(),
        "Decorators belong to the members of a script.",
      );
  }
  for (const { name } of [...node.members, ...(constructorOf(node)?.parameters ?? [])])
    if (name && RUNTIME_MEMBERS.test(name.getText()) && keepsKeys(cx))
      cx.refuse(name, "reserved-name", name.getText());
  for (const { name } of base ? fieldsOf(node) : []) {
    const inherited = cx.types.at(base!.parent).getProperty(name.getText());
    if (inherited?.declarations?.some(isClassMethod)) cx.refuse(name, "method-mismatch", name.getText());
  }
}

function nameOf(node: ts.ClassLikeDeclaration): string {
  return node.name?.text ?? (ts.isVariableDeclaration(node.parent) ? node.parent.name.getText() : "");
}

/** An instance has each of its fields as a key, also while the field holds undefined. */
function keepFields(cx: Lowering, node: ts.ClassLikeDeclaration, table: lua.Identifier): void {
  const parameters = (constructorOf(node)?.parameters ?? []).filter((each) =>
    ts.isParameterPropertyDeclaration(each, each.parent),
  );
  const names = [...parameters, ...fieldsOf(node)]
    .filter(
      (field) =>
        !isStatic(field) &&
        (mayBeUndefined(cx, cx.types.at(field)) ||
          (ts.isPropertyDeclaration(field) && field.exclamationToken)),
    )
    .flatMap(({ name }) =>
      ts.isMemberName(name) || ts.isStringLiteral(name) ? [lowerPropertyName(cx, name)] : [],
    );
  if (names.length > 0 && keepsKeys(cx))
    cx.discard(cx.helper("keys.keepFields", lua.index(table, "prototype"), lua.list(names)));
}

export function lowerClass(cx: Lowering, node: ts.ClassLikeDeclaration): lua.Expression {
  checkClass(cx, node);
  const base = baseClassOf(node);
  initialize(
    cx,
    node,
    cx.helper("class.defineClass", lua.literal(nameOf(node)), base ? cx.expression(base) : lua.nil()),
  );
  const table = cx.variables.get(node)!.local;
  cx.classTables.set(node, table);
  // A computed name is evaluated once, as the class is defined.
  for (const { name } of node.members)
    if (name && ts.isComputedPropertyName(name)) {
      cx.evaluated.delete(name);
      cx.evaluated.set(name, cx.pin(lowerPropertyName(cx, name)));
    }
  cx.emit(lua.assign(lua.index(table, "__init"), lowerConstructor(cx, node, table)));
  keepFields(cx, node, table);
  for (const member of node.members)
    if ((ts.isMethodDeclaration(member) || ts.isAccessor(member)) && member.body)
      cx.at(member, () => defineMember(cx, table, member));
  for (const member of node.members.filter(isStatic)) {
    cx.receivers.set(member, table);
    if (ts.isPropertyDeclaration(member)) initializeField(cx, member, table);
    else if (ts.isClassStaticBlockDeclaration(member)) lowerStatements(cx, member.body.statements);
  }
  return table;
}
