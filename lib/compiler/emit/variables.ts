import ts from "typescript";
import { engineApi, findType } from "../../msw/api";
import type { Lowering } from "../lower/context";
import { Kind, isOnly } from "../lower/types";
import { isWrittenValue, unwrap } from "../syntax";
import { isEngineOrScriptClass } from "./kinds";
import { classOf } from "./signatures";

const LUA_TYPES = [Kind.String, Kind.Number, Kind.Boolean, Kind.Array | Kind.Object];

function isKnownToMaker(cx: Lowering, type: ts.Type): boolean {
  const declaration = classOf(type);
  return declaration !== undefined && isEngineOrScriptClass(cx.types, declaration);
}

/** What Maker's checker has to be told about a variable, where it would infer another type from the first value. */
function hintFor(cx: Lowering, node: ts.VariableDeclaration, namesEngineTypes: boolean): string | undefined {
  const type = cx.types.at(node);
  const first = node.initializer && unwrap(node.initializer);
  const isRetyped = first !== node.initializer || node.type !== undefined;
  const isAssigned = cx.usage.writesTo(node).length > 0;
  const declaration = classOf(type);
  if (!declaration || !isKnownToMaker(cx, type)) {
    const kinds = cx.types.kindsOf(type);
    if (isAssigned && !LUA_TYPES.some((each) => isOnly(kinds, each | Kind.Undefined))) return "any";
    return isRetyped && first && !isWrittenValue(first) && isKnownToMaker(cx, cx.types.at(first))
      ? "any"
      : undefined;
  }
  if (cx.usage.referencesTo(node).some((use) => (classOf(cx.types.at(use)) ?? declaration) !== declaration))
    return "any";
  const name = declaration.name!.text;
  const isEngines =
    cx.types.isNative(declaration) && !declaration.typeParameters && findType(engineApi(), name);
  const differs = isRetyped && first !== undefined && classOf(cx.types.at(first)) !== declaration;
  if (!isEngines) return differs && isKnownToMaker(cx, cx.types.at(first)) ? "any" : undefined;
  return differs || (namesEngineTypes && first && !ts.isNewExpression(first)) ? name : undefined;
}

/** Tells the tidying which locals of the method are the program's own variables, and their types. */
export function describeVariables(cx: Lowering, namesEngineTypes: boolean): void {
  for (const [node, { local, isHoisted }] of cx.variables) {
    local.origin ??= ts.isFunctionDeclaration(node) ? "function" : "variable";
    local.isHoisted = isHoisted;
    if (ts.isVariableDeclaration(node)) local.hint ??= hintFor(cx, node, namesEngineTypes);
  }
}
