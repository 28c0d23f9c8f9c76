import ts from "typescript";
import { memberDeclarations } from "../lower/access";
import type { Lowering } from "../lower/context";
import { reference } from "../lower/variables";
import * as lua from "../lua/ast";
import { baseClassOf, isConstant, isStatic, isTopLevel, type Access } from "../syntax";
import { isSurelyInstance } from "./instances";
import { isRepeated } from "./repetition";

/* An instance of a class with getters finds its methods through a function. A loop takes them from the class itself. */

/** Whether no class can extend it: its name is private to the file, and used only as a type or with `new`. */
function isFinal(cx: Lowering, owner: ts.ClassDeclaration): boolean {
  return (
    owner.getSourceFile() === cx.file &&
    cx.project.exportName(owner) === undefined &&
    cx.usage.referencesTo(owner).every((use) => {
      const { parent } = use;
      return ts.isTypeReferenceNode(parent) || (ts.isNewExpression(parent) && parent.expression === use);
    })
  );
}

function isMadeHere(cx: Lowering, receiver: ts.Expression, owner: ts.ClassDeclaration): boolean {
  const holder = ts.isIdentifier(receiver) ? cx.types.declarationAt(receiver) : undefined;
  const made =
    holder && ts.isVariableDeclaration(holder) && isConstant(holder) ? holder.initializer : undefined;
  return made !== undefined && ts.isNewExpression(made) && cx.types.declarationAt(made.expression) === owner;
}

/** `Class.prototype.method`, if that is sure to be what the call reaches. */
export function lowerFinalMethod(cx: Lowering, callee: Access): lua.Expression | undefined {
  const [method] = memberDeclarations(cx, callee);
  const owner = method.parent;
  if (!ts.isPropertyAccessExpression(callee) || !ts.isClassDeclaration(owner)) return undefined;
  const isSure =
    owner.members.some((member) => ts.isGetAccessor(member) && !isStatic(member)) &&
    ts.isIdentifier(callee.name) &&
    !isStatic(method) &&
    isTopLevel(owner) &&
    !baseClassOf(owner) &&
    isRepeated(cx, callee) &&
    isFinal(cx, owner) &&
    (isMadeHere(cx, callee.expression, owner) || isSurelyInstance(cx, callee.expression));
  return isSure
    ? lua.index(lua.index(reference(cx, owner, callee), "prototype"), callee.name.text)
    : undefined;
}
