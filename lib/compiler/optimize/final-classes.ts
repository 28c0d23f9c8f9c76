import ts from "typescript";
import { isEngineOrScriptClass } from "../emit/kinds";
import { memberDeclarations } from "../lower/access";
import type { Lowering } from "../lower/context";
import { reference } from "../lower/variables";
import type * as lua from "../lua/ast";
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
import { isCalledInLoop } from "./repetition";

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
  // Any script of the world may extend a script.
  if (isEngineOrScriptClass(cx.types, owner)) return undefined;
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

function isFinal(cx: Lowering, member: ts.Node): member is FinalMember {
  if (!ts.isMethodDeclaration(member) && !ts.isGetAccessor(member)) return false;
  const { name, parent, body } = member;
  if (!body || isStatic(member) || !ts.isClassDeclaration(parent) || !ts.isMemberName(name)) return false;
  const mayHide = (other: ts.NamedDeclaration): boolean =>
    other.name !== undefined && (!ts.isMemberName(other.name) || other.name.text === name.text);
  const heirs = familyOf(cx, parent)?.slice(1);
  return (
    heirs !== undefined &&
    !heirs.some((heir) => fieldsOf(heir).some(mayHide)) &&
    (ts.isGetAccessor(member) ||
      !(["assigned", "plainFunction"] as const).some((role) => cx.anyMember(role, name.text)))
  );
}

export function finalMember(cx: Lowering, node: Access): FinalMember | undefined {
  if (!ts.isPropertyAccessExpression(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword)
    return undefined;
  const declarations = memberDeclarations(cx, node);
  const member = declarations.find((each) => isFinal(cx, each));
  const isSure =
    member &&
    declarations.every(({ parent }) => parent === member.parent) &&
    isInstanceOf(cx, node.expression, familyOf(cx, member.parent)!);
  return isSure ? member : undefined;
}

function fieldsOf({ members }: ts.ClassDeclaration): ts.NamedDeclaration[] {
  return members.flatMap((member): ts.NamedDeclaration[] =>
    ts.isConstructorDeclaration(member) ? member.parameters.filter(({ modifiers }) => modifiers) : [member],
  );
}

/** The methods that are also local functions, so that a loop calls them with no look-up. */
export function localMethods(cx: Lowering, statement: ts.Statement): ts.ClassElement[] {
  if (!ts.isClassDeclaration(statement)) return [];
  return statement.members.filter(
    (member) =>
      ts.isMethodDeclaration(member) && isFinal(cx, member) && isCalledInLoop(cx, member.name.getText()),
  );
}

export function lowerFinalMethod(cx: Lowering, callee: Access): lua.Expression | undefined {
  const method = finalMember(cx, callee);
  return method && cx.variables.has(method) ? reference(cx, method, callee) : undefined;
}
