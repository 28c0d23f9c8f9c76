import ts from "typescript";
import * as lua from "../lua/ast";
import { isAmbient, isWrittenValue, withWrappers, type Access } from "../syntax";
import { accessedName, isFunctionTyped, memberDeclarations } from "./access";
import { methodHelper } from "./builtins";
import type { Lowering } from "./context";
import { COLLECTION_SHAPES, METHOD_OWNERS } from "./shapes";
import { Kind } from "./types";

/*
 * An array, a string or a number has no methods in Lua. Seen through an interface, a union or `any`, only the running
 * code can tell it from an object that has a member of the same name. See runtime/views.ts.
 */

function isCalled(node: Access): boolean {
  const outer = withWrappers(node);
  return ts.isCallExpression(outer.parent) && outer.parent.expression === outer;
}

/** The built-in types whose method the member may be, unless its type alone says which it is. */
function hiddenOwners(cx: Lowering, node: Access): string[] {
  const { shapes } = cx.types;
  const name = accessedName(node);
  const candidates = METHOD_OWNERS.filter((owner) => name !== "valueOf" && shapes.methodOf(owner, name));
  if (candidates.length === 0 || !(isCalled(node) || isFunctionTyped(cx, node))) return [];
  const isCertain =
    cx.types.isStandard(memberDeclarations(cx, node)[0]) &&
    [Kind.Array, Kind.String, Kind.Number].includes(cx.types.presentKindsAt(node.expression));
  return isCertain ? [] : candidates.filter((owner) => shapes.mayBe(cx.types.at(node.expression), owner));
}

export function mayBeBuiltInMethod(cx: Lowering, node: Access): boolean {
  return hiddenOwners(cx, node).length > 0;
}

/** The member as a function that is bound to its owner, whichever that turns out to be. */
export function lowerBuiltInMethod(cx: Lowering, node: Access): lua.Expression {
  const [name, owners] = [accessedName(node)!, hiddenOwners(cx, node)];
  const helpers = METHOD_OWNERS.map((owner) =>
    owners.includes(owner) ? methodHelper(cx, owner, name) : undefined,
  );
  if (!helpers.some(Boolean) && memberDeclarations(cx, node).every((each) => cx.types.isStandard(each)))
    return cx.refuse(node, "unknown-type", `Calling ${name}`);
  const { parameters } = cx.types.shapes.methodOf(owners[0], name)!;
  const fixed = parameters.findIndex(({ dotDotDotToken }) => dotDotDotToken);
  return cx.helper(
    "views.methodOf",
    cx.expression(node.expression),
    lua.literal(name),
    ...helpers.map((helper) => (helper ? cx.linker.runtime(helper) : lua.nil())),
    fixed < 0 ? lua.nil() : lua.literal(fixed),
  );
}

/** Whether the member may be a method of a Map, a Set or an iterator, or else a function of some other object. */
export function mayBeCollectionMethod(cx: Lowering, node: Access): boolean {
  const { shapes } = cx.types;
  const owners = COLLECTION_SHAPES.filter((owner) => shapes.methodOf(owner, accessedName(node)));
  if (owners.length === 0) return false;
  const declarations = memberDeclarations(cx, node);
  const isMixed = declarations.some((each) => cx.types.isStandard(each)) && !declarations.every(isAmbient);
  return isMixed || owners.some((owner) => shapes.isViewOf(cx.types.at(node.expression), owner));
}

/** Refuses a function where its members are wanted, as in `const named: { name: string } = f`. It has none in Lua. */
export function checkFunctionConversion(cx: Lowering, node: ts.Expression): void {
  if (isWrittenValue(node)) return;
  // What is wanted of an operand of `??` costs a check of all those before it.
  const symbol = cx.types.symbolAt(node);
  if (symbol && cx.types.kindsOf(cx.types.checker.getTypeOfSymbol(symbol)) < Kind.Array) return;
  // Asked next, because the checker works out a call's or an object's own type anew.
  const wanted = cx.types.checker.getContextualType(node)?.getNonNullableType();
  if (!wanted || wanted.isUnion() || !cx.types.shapes.isViewOf(wanted, "Function")) return;
  if (isFunctionTyped(cx, node) && !cx.types.isNativeType(cx.types.at(node)))
    cx.refuse(
      node,
      "unsupported-syntax",
      `A function as ${cx.types.checker.typeToString(wanted)}`,
      "Pass an object that has these members.",
    );
}
