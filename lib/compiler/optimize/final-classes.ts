import ts from "typescript";
import { memberDeclarations } from "../lower/access";
import type { Lowering } from "../lower/context";
import { reference } from "../lower/variables";
import * as lua from "../lua/ast";
import {
  baseClassOf,
  isAssignment,
  isClassMethod,
  isStatic,
  isTopLevel,
  isWritten,
  ownerOfThis,
  someDescendant,
  unwrap,
  usesThis,
  type Access,
} from "../syntax";
import { givenValues, holderRead } from "./flow";
import { isSurelyInstance } from "./instances";
import { perFile } from "./per-file";
import { isRepeated } from "./repetition";

/* Which method or getter a look-up is sure to reach, in a family of classes that no other file can extend. */

const replacing = perFile<ts.Node, boolean>();
const families = perFile<ts.Node, ts.ClassDeclaration[] | undefined>();

/** As in `counter[name] = other`, where the name may be that of a method. */
function mayReplaceMethod(cx: Lowering, node: ts.Node): boolean {
  return (
    ts.isElementAccessExpression(node) &&
    isWritten(node) &&
    cx.types
      .at(unwrap(node.expression))
      .getProperties()
      .some((each) => each.declarations?.some(isClassMethod))
  );
}

function findFamily(cx: Lowering, owner: ts.ClassDeclaration): ts.ClassDeclaration[] | undefined {
  if (owner.getSourceFile() !== cx.file || !isTopLevel(owner) || cx.project.exportName(owner) !== undefined)
    return undefined;
  if (!replacing(cx).has(cx.file))
    replacing(cx).set(
      cx.file,
      someDescendant(cx.file, (node) => mayReplaceMethod(cx, node)),
    );
  if (replacing(cx).get(cx.file)) return undefined;
  const family = [owner];
  for (const use of cx.usage.referencesTo(owner)) {
    const { parent } = use;
    const isHarmless =
      ts.isTypeReferenceNode(parent) ||
      ((ts.isNewExpression(parent) || isStaticAccess(parent)) && parent.expression === use) ||
      (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword);
    if (isHarmless) continue;
    const heir = parent.parent.parent;
    const heirs = heir && ts.isClassDeclaration(heir) && baseClassOf(heir) === use && familyOf(cx, heir);
    if (!heirs) return undefined;
    family.push(...heirs);
  }
  // In a static member, `this` is the class under another name.
  return owner.members.some((member) => isStatic(member) && usesThis(member)) ? undefined : family;
}

function isStaticAccess(node: ts.Node): node is ts.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.name.text !== "prototype";
}

/** The class and all that extend it, if its name is private to the file and is never passed on. */
function familyOf(cx: Lowering, owner: ts.ClassDeclaration): ts.ClassDeclaration[] | undefined {
  if (!families(cx).has(owner)) families(cx).set(owner, findFamily(cx, owner));
  return families(cx).get(owner);
}

function isInstanceOf(cx: Lowering, receiver: ts.Expression, family: ts.ClassDeclaration[]): boolean {
  const isOfFamily = (node: ts.Node | undefined): boolean => family.some((member) => member === node);
  const seen = new Set<ts.Node>();
  const isMadeHere = (expression: ts.Expression): boolean => {
    const node = unwrap(expression);
    if (node.kind === ts.SyntaxKind.ThisKeyword) return isOfFamily(ownerOfThis(node)?.parent);
    if (ts.isNewExpression(node)) return isOfFamily(cx.types.declarationAt(node.expression));
    if (isAssignment(node)) return node.operatorToken.getText() === "=" && isMadeHere(node.right);
    const holder = holderRead(cx, node);
    if (holder?.getSourceFile() !== cx.file || cx.project.exportName(holder) !== undefined) return false;
    if (seen.has(holder)) return true;
    seen.add(holder);
    return givenValues(cx, holder)?.every(isMadeHere) ?? false;
  };
  return isSurelyInstance(cx, receiver, isOfFamily) || isMadeHere(receiver);
}

export type FinalMember = (ts.MethodDeclaration | ts.GetAccessorDeclaration) & {
  parent: ts.ClassDeclaration;
};

export function finalMember(cx: Lowering, node: Access): FinalMember | undefined {
  if (!ts.isPropertyAccessExpression(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword)
    return undefined;
  const declarations = memberDeclarations(cx, node);
  const member = declarations.find((each) => ts.isMethodDeclaration(each) || ts.isGetAccessor(each));
  if (!member?.body || isStatic(member) || !ts.isClassDeclaration(member.parent)) return undefined;
  const family = familyOf(cx, member.parent);
  const name = node.name.text;
  const mayHide = (other: ts.NamedDeclaration): boolean =>
    other.name !== undefined && (!ts.isMemberName(other.name) || other.name.text === name);
  const isFinal =
    family !== undefined &&
    declarations.every(({ parent }) => parent === member.parent) &&
    !family.slice(1).some((heir) => fieldsOf(heir).some(mayHide)) &&
    !(
      ts.isMethodDeclaration(member) &&
      (["assigned", "plainFunction"] as const).some((role) => cx.anyMember(role, name))
    ) &&
    isInstanceOf(cx, node.expression, family);
  return isFinal ? (member as FinalMember) : undefined;
}

function fieldsOf({ members }: ts.ClassDeclaration): ts.NamedDeclaration[] {
  return members.flatMap((member): ts.NamedDeclaration[] =>
    ts.isConstructorDeclaration(member) ? member.parameters.filter(({ modifiers }) => modifiers) : [member],
  );
}

function hasGetters(cx: Lowering, node: ts.Node): boolean {
  return cx.types
    .at(node)
    .getProperties()
    .some(({ flags }) => flags & ts.SymbolFlags.GetAccessor);
}

/** An instance with getters finds its methods through a function, so a loop takes them from the class itself. */
export function lowerFinalMethod(cx: Lowering, callee: Access): lua.Expression | undefined {
  const method = isRepeated(cx, callee) && hasGetters(cx, callee.expression) && finalMember(cx, callee);
  return method && ts.isIdentifier(method.name)
    ? lua.index(lua.index(reference(cx, method.parent, callee), "prototype"), method.name.text)
    : undefined;
}
