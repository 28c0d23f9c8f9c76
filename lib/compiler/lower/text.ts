import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isNatural } from "../optimize/integers";
import { isRepeated } from "../optimize/repetition";
import { standardCall } from "../optimize/standard-call";
import type { Lowering } from "./context";
import type { Operand } from "./operators";
import { Kind } from "./types";

/** Lua's parser recurses once for each `..`, so longer texts are joined from a list. */
const MOST_CONCATENATED = 40;

function isMadeText(cx: Lowering, node: ts.Expression): boolean {
  const call = standardCall(cx, node);
  return (
    call !== undefined &&
    !ts.isOptionalChain(call.node) &&
    /^(String\.(?!at$)|Number\.|Array\.join)/.test(call.path)
  );
}

/** A counter is likely among the numerals that the runtime remembers. */
function textOfNumber(cx: Lowering, { node, value }: Operand): lua.Expression {
  const text = cx.helper("text.numberToText", value);
  const isLikelyKnown =
    isRepeated(cx, node) && ts.isIdentifier(node) && isNatural(cx, node) && !cx.mayRunCode(value);
  return isLikelyKnown ? lua.binary(lua.index(cx.linker.runtime("text.NUMERALS"), value), "or", text) : text;
}

/** The value as JavaScript would print it. */
export function textOf(cx: Lowering, { node, value }: Operand): lua.Expression {
  if (tstl.isNumericLiteral(value)) return lua.literal(String(value.value));
  const kinds = cx.types.kindsAt(node);
  // A look-up that misses is typed as a string, yet has to print as "undefined".
  if (kinds === Kind.String)
    return lua.isAlwaysTruthy(value) || isMadeText(cx, node)
      ? value
      : lua.binary(value, "or", lua.literal("undefined"));
  if (kinds === Kind.Object && cx.types.isNativeType(cx.types.at(node))) return lua.call("tostring", value);
  if (kinds === Kind.Number) return textOfNumber(cx, { node, value });
  const isRecord = (kinds & ~Kind.Undefined) === Kind.Object;
  return cx.helper(isRecord ? "text.objectToText" : "text.toText", value);
}

export function lowerTemplate(cx: Lowering, { head, templateSpans }: ts.TemplateExpression): lua.Expression {
  const values = cx.ordered(
    templateSpans.map(
      ({ expression: node }) =>
        () =>
          textOf(cx, { node, value: cx.expression(node) }),
    ),
  );
  const parts = [
    lua.literal(head.text),
    ...templateSpans.flatMap((span, at) => [values[at], lua.literal(span.literal.text)]),
  ];
  return concatenate(cx, parts);
}

export function concatenate(cx: Lowering, parts: lua.Expression[]): lua.Expression {
  const filled = parts.filter((part) => !tstl.isStringLiteral(part) || part.value !== "");
  if (filled.length > MOST_CONCATENATED)
    return lua.call(cx.linker.library("table", "concat"), lua.list(filled));
  return filled.length > 0 ? lua.chain("..", filled) : lua.literal("");
}
