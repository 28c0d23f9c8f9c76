import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import type { Lowering } from "./context";
import type { Operand } from "./operators";
import { Kind } from "./types";

/** Lua's parser recurses once for each `..`, so longer texts are joined from a list. */
const MOST_CONCATENATED = 40;

/** The value as JavaScript would print it. */
export function textOf(cx: Lowering, { node, value }: Operand): lua.Expression {
  if (tstl.isNumericLiteral(value)) return lua.literal(String(value.value));
  const kinds = cx.types.kindsAt(node);
  // A look-up that misses is typed as a string, yet has to print as "undefined".
  if (kinds === Kind.String)
    return lua.isAlwaysTruthy(value) ? value : lua.binary(value, "or", lua.literal("undefined"));
  if (kinds === Kind.Object && cx.types.isNativeType(cx.types.at(node))) return lua.call("tostring", value);
  if (kinds === Kind.Number) return cx.helper("text.numberToText", value);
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
