import ts from "typescript";
import { hasPlainArguments, type SpecialCall } from "../lower/array-calls";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { isNatural } from "./integers";

/* The string methods that are one call of Lua's library when their arguments are plain. */

function library(cx: Lowering, name: string, ...args: lua.Expression[]): lua.Expression {
  return lua.call(cx.linker.library("string", name), ...args);
}

function lookUpByte(
  cx: Lowering,
  table: string,
  text: lua.Expression,
  position: lua.Expression,
): lua.Expression {
  return lua.index(
    cx.linker.runtime(`characters.${table}`),
    library(cx, "byte", text, lua.offset(position, 1)),
  );
}

/** `text[position]`. */
export function lowerCharacter(cx: Lowering, text: ts.Expression, position: ts.Expression): lua.Expression {
  const [string, at] = cx.ordered([text, position]);
  return isNatural(cx, position)
    ? lookUpByte(cx, "BYTE_TEXTS", string, at)
    : cx.helper("string.characterAt", string, at);
}

const hasNaturals = (cx: Lowering, node: ts.CallExpression): boolean =>
  node.arguments.length > 0 && node.arguments.every((each) => isNatural(cx, each));

const charCodeAt: SpecialCall = (cx, node, receiver) => {
  if (!hasNaturals(cx, node)) return undefined;
  const [text, position] = cx.ordered(
    [receiver, node.arguments[0]].map((each) => () => {
      const value = cx.expression(each);
      return ts.isIdentifier(each) ? value : cx.reusable(value);
    }),
  );
  return lua.binary(
    lookUpByte(cx, "BYTE_CODES", text, position),
    "or",
    cx.helper("string.charCodeAt", text, position),
  );
};

const charAt: SpecialCall = (cx, node, receiver) =>
  hasNaturals(cx, node)
    ? lua.binary(lowerCharacter(cx, receiver, node.arguments[0]), "or", lua.literal(""))
    : undefined;

const slice: SpecialCall = (cx, node, receiver) => {
  if (!hasNaturals(cx, node)) return undefined;
  const [text, start, ...end] = cx.ordered([receiver, ...node.arguments]);
  return library(cx, "sub", text, lua.offset(start, 1), ...end);
};

/** It differs from `slice` when its start is past its end. */
const substring: SpecialCall = (cx, node, receiver) =>
  node.arguments.length === 1 || constantValue(cx.types, node.arguments[0]) === 0
    ? slice(cx, node, receiver)
    : undefined;

const includes: SpecialCall = (cx, node, receiver) =>
  hasPlainArguments(node, 1)
    ? lua.not(
        lua.isNil(
          library(
            cx,
            "find",
            ...cx.ordered([receiver, node.arguments[0]]),
            lua.literal(1),
            lua.literal(true),
          ),
        ),
      )
    : undefined;

function hasAt(bounds: (length: number) => number[]): SpecialCall {
  return (cx, node, receiver) => {
    const part = hasPlainArguments(node, 1) && constantValue(cx.types, node.arguments[0]);
    if (typeof part !== "string" || part === "" || !ts.isStringLiteral(node.arguments[0])) return undefined;
    const end = library(
      cx,
      "sub",
      cx.expression(receiver),
      ...bounds(Buffer.byteLength(part)).map(lua.literal),
    );
    return lua.binary(end, "==", lua.literal(part));
  };
}

const onString =
  (special: SpecialCall): SpecialCall =>
  (cx, node, receiver) =>
    cx.types.presentKindsAt(receiver) === Kind.String ? special(cx, node, receiver) : undefined;

export const STRING_CALLS: Record<string, SpecialCall> = Object.fromEntries(
  Object.entries({
    charAt,
    charCodeAt,
    slice,
    substring,
    includes,
    startsWith: hasAt((length) => [1, length]),
    endsWith: hasAt((length) => [-length]),
  }).map(([name, special]) => [`String.${name}`, onString(special)]),
);
