import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { hasPlainArguments, type SpecialCall } from "../lower/array-calls";
import { lowerDense } from "../lower/arrays";
import { constantValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { mayMiss } from "../lower/indexes";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { isInteger, isNatural } from "./integers";
import { isRepeated } from "./repetition";

/* The string methods that are one call of Lua's library when their arguments are plain. */

function library(cx: Lowering, name: string, ...args: lua.Expression[]): lua.Expression {
  return lua.call(cx.linker.library("string", name), ...args);
}

/** `i - 1` costs less to repeat than to keep. */
function isBesideLocal(value: lua.Expression): boolean {
  return lua.isBinary(value, "+", "-") && tstl.isIdentifier(value.left) && tstl.isNumericLiteral(value.right);
}

/** A look-up of the byte at a position, or else what `otherwise` makes of the text and the position. */
function lookUpByte(
  cx: Lowering,
  table: string,
  operands: [text: ts.Expression, position: ts.Expression],
  otherwise?: (text: lua.Expression, at: lua.Expression) => lua.Expression,
): lua.Expression {
  const [, position] = operands;
  const isSure = isNatural(cx, position);
  const [text, at] = cx.ordered(
    operands.map((each) => () => {
      const value = cx.expression(each);
      return ts.isIdentifier(each) || isBesideLocal(value) || (isSure && !otherwise)
        ? value
        : cx.reusable(value);
    }),
  );
  const found = lua.index(
    cx.linker.runtime(`characters.${table}`),
    library(cx, "byte", text, lua.offset(at, 1)),
  );
  const tests = [
    ...(isSure ? [] : [lua.binary(at, ">=", lua.literal(0))]),
    ...(isInteger(cx, position)
      ? []
      : [lua.binary(lua.binary(at, "%", lua.literal(1)), "==", lua.literal(0))]),
  ];
  if (isSure && !otherwise) return found;
  return lua.binary(lua.chain("and", [...tests, found]), "or", otherwise?.(text, at) ?? lua.nil());
}

/** Outside a loop, the tests of a position are left to the runtime. */
function suitsLookUp(cx: Lowering, position: ts.Expression): boolean {
  const isNumber = cx.types.kindsAt(position) === Kind.Number && !mayMiss(cx, position);
  return isNatural(cx, position) || (isNumber && isRepeated(cx, position));
}

/** `text[position]`. */
export function lowerCharacter(cx: Lowering, text: ts.Expression, position: ts.Expression): lua.Expression {
  return suitsLookUp(cx, position)
    ? lookUpByte(cx, "BYTE_TEXTS", [text, position])
    : cx.helper("string.characterAt", ...cx.ordered([text, position]));
}

function byPosition(table: string, helper: string): SpecialCall {
  return (cx, node, receiver) =>
    hasPlainArguments(node, 1) && suitsLookUp(cx, node.arguments[0])
      ? lookUpByte(cx, table, [receiver, node.arguments[0]], (text, at) => cx.helper(helper, text, at))
      : undefined;
}

const fromCharCode: SpecialCall = (cx, node) => {
  if (!hasPlainArguments(node, 1) || !isRepeated(cx, node)) return undefined;
  const code = cx.reusable(lowerDense(cx, node.arguments[0]));
  const known = lua.index(cx.linker.runtime("characters.ASCII"), code);
  return lua.binary(known, "or", cx.helper("string.fromCharCode", lua.list([code])));
};

const hasNaturals = (cx: Lowering, node: ts.CallExpression): boolean =>
  node.arguments.length > 0 && node.arguments.every((each) => isNatural(cx, each));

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

const METHODS = Object.fromEntries(
  Object.entries({
    charAt: byPosition("BYTE_TEXTS", "string.charAt"),
    charCodeAt: byPosition("BYTE_CODES", "string.charCodeAt"),
    slice,
    substring,
    includes,
    startsWith: hasAt((length) => [1, length]),
    endsWith: hasAt((length) => [-length]),
  }).map(([name, special]) => [`String.${name}`, onString(special)]),
);

export const STRING_CALLS: Record<string, SpecialCall> = {
  ...METHODS,
  "StringConstructor.fromCharCode": fromCharCode,
};
