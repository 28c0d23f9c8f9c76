import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { unwrap } from "../syntax";
import type { Lowering } from "./context";
import { Kind, alternativesOf, isOnly } from "./types";

/** Stands for Symbol.iterator, here and in runtime/iteration.ts. */
export const ITERATOR_KEY = "@@iterator";

/** A private name belongs to the class that declares it. runtime/object.ts hides keys that start this way. */
function privateKey(node: ts.PrivateIdentifier): string {
  const declares = (each: ts.Node): each is ts.ClassLikeDeclaration =>
    ts.isClassLike(each) && each.members.some((member) => member.name?.getText() === node.text);
  return `__#${ts.findAncestor(node, declares)?.name?.text ?? ""}${node.text}`;
}

export function memberName(name: ts.MemberName): string {
  return ts.isPrivateIdentifier(name) ? privateKey(name) : name.text;
}

/** Keys of objects are strings, as in JavaScript, so only arrays have an element at 1. */
function objectKey(cx: Lowering, node: ts.Expression): lua.Expression {
  const key = cx.expression(node);
  if (tstl.isNumericLiteral(key)) return lua.literal(String(key.value));
  const isEngineValue = alternativesOf(cx.types.at(node)).every((type) => cx.types.isNativeType(type));
  const isText = tstl.isStringLiteral(key) || isOnly(cx.types.kindsAt(unwrap(node)), Kind.String);
  return isText || isEngineValue ? key : cx.helper("text.toText", key);
}

/** The key of a member in a class, an object literal or a pattern. */
export function lowerPropertyName(cx: Lowering, name: ts.PropertyName): lua.Expression {
  if (ts.isComputedPropertyName(name)) return objectKey(cx, name.expression);
  return lua.literal(ts.isPrivateIdentifier(name) ? privateKey(name) : name.text);
}

function arrayIndex(cx: Lowering, node: ts.Expression): lua.Expression {
  const declaration = ts.isIdentifier(node) ? cx.types.declarationAt(node) : undefined;
  const ready = declaration && cx.variables.get(declaration)?.asIndex;
  if (ready) return ready;
  const index = cx.expression(node);
  if (isOnly(cx.types.kindsAt(node), Kind.Number)) return lua.offset(index, 1);
  return lua.offset(cx.helper("number.toNumber", index), 1);
}

/** The keys that an object always has in JavaScript, but lacks in Lua while their value is undefined. */
export function vanishingKeys(cx: Lowering, object: ts.Expression): string[] {
  const type = cx.types.at(object);
  if (cx.types.kindsOf(type) !== Kind.Object || type.isUnion()) return [];
  const mayVanish = (property: ts.Symbol): boolean =>
    !(property.flags & (ts.SymbolFlags.Optional | ts.SymbolFlags.Accessor)) &&
    (cx.types.kindsOf(cx.types.checker.getTypeOfSymbol(property)) & Kind.Undefined) !== 0;
  return type
    .getProperties()
    .filter(mayVanish)
    .map(({ name }) => name);
}

/** Refuses to list the keys of such an object, or to ask it for the `wanted` one. */
export function checkKeysStay(cx: Lowering, object: ts.Expression, wanted?: ts.Expression): void {
  const key = vanishingKeys(cx, object).find(
    (name) => !wanted || !ts.isStringLiteralLike(wanted) || wanted.text === name,
  );
  if (key !== undefined) cx.refuse(object, "undefined-key", key);
}

/** The Lua key for `object[key]`. */
export function lowerKey(cx: Lowering, object: ts.Expression, key: ts.Expression): lua.Expression {
  if (ts.isPrivateIdentifier(key)) return lua.literal(privateKey(key));
  if (cx.types.presentKindsAt(object) === Kind.Array) return arrayIndex(cx, key);
  return cx.types.isNativeType(cx.types.at(object)) ? cx.expression(key) : objectKey(cx, key);
}
