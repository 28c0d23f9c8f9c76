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

/** The name of a member as its class spells it, from its key. */
export function writtenName(key: string): string {
  return key.replace(/^__#[^#]*/, "");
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
  if (isText || isEngineValue) return key;
  return cx.helper(cx.types.kindsAt(unwrap(node)) === Kind.Number ? "text.numberToText" : "text.toText", key);
}

/** The key of a member in a class, an object literal or a pattern. */
export function lowerPropertyName(cx: Lowering, name: ts.PropertyName): lua.Expression {
  const known = cx.evaluated.get(name);
  if (known) return known;
  const siblings = ts.isObjectLiteralExpression(name.parent.parent)
    ? name.parent.parent.properties
    : ts.isClassLike(name.parent.parent)
      ? name.parent.parent.members
      : [];
  if (name.getText() === "return" && siblings.some((each) => each.name?.getText() === "next"))
    cx.refuse(name, "unsupported-syntax", "An iterator's return()", "Clean up after the loop.");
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

export function mayBeUndefined(cx: Lowering, type: ts.Type): boolean {
  return (cx.types.kindsOf(type) & (Kind.Undefined | Kind.Unknown)) !== 0;
}

/** Whether the file's objects note their keys that hold undefined. The runtime's own never list theirs. */
export function keepsKeys(cx: Lowering): boolean {
  return !cx.project.moduleOf(cx.file)!.isRuntime;
}

/** Emits what keeps a key in existence when the value just given to it is undefined. See runtime/keys.ts. */
export function emitKeep(cx: Lowering, object: lua.Expression, key: lua.Expression): void {
  const keep = cx.helperBlock("keys.keep", object, key);
  cx.emit(lua.when(lua.isNil(lua.index(object, key)), keep));
}

/** The Lua key for `object[key]`. */
export function lowerKey(cx: Lowering, object: ts.Expression, key: ts.Expression): lua.Expression {
  if (ts.isPrivateIdentifier(key)) return lua.literal(privateKey(key));
  const isName = ts.isStringLiteralLike(key) && Number.isNaN(Number(key.text));
  if (cx.types.presentKindsAt(object) === Kind.Array && !isName) return arrayIndex(cx, key);
  return cx.types.isNativeType(cx.types.at(object)) ? cx.expression(key) : objectKey(cx, key);
}
