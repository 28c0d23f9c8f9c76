import type ts from "typescript";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import { commentOf } from "./comments";
import { typeName } from "./signatures";

/* The annotations that Maker's editor shows as tooltips and uses to complete code. */

export function description(lines: string[]): string[] {
  const text = lines
    .filter(Boolean)
    .map((line) => line.trim())
    .join(" ");
  // Nexon does not say whether an annotation takes escapes.
  return text === "" ? [] : [`---@description "${text.replaceAll('"', "'").replaceAll("\\", "/")}"`];
}

export function descriptionOf(node: ts.Node): string[] {
  return description(commentOf(node));
}

type HintTag = "type" | "return" | `param ${string}`;

/** `---@type table<string>` or `---@return table`, where that says more than the declared type. */
export function typeHint(cx: Lowering, tag: HintTag, declared: string, type: ts.Type): string[] {
  const present = type.getNonNullableType();
  const isArray = cx.types.kindsOf(present) === Kind.Array;
  const element = isArray ? typeName(cx, cx.types.elementOf(present)) : "any";
  const name = element === "any" ? typeName(cx, present) : `table<${element}>`;
  // A primitive is `any` because it may be nil, which a hint would deny.
  return name.startsWith("table") && name !== declared && /^(any|table)$/.test(declared)
    ? [`---@${tag} ${name}`]
    : [];
}
