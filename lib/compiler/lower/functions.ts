import ts from "typescript";
import * as lua from "../lua/ast";
import { takesRestWhole } from "../optimize/rest-lists";
import { hasModifier, parametersOf } from "../syntax";
import type { Lowering } from "./context";
import { lowerReturn } from "./jumps";
import { applyFallback, bind } from "./patterns";
import { lowerStatements } from "./statements";
import { initialize, reserve } from "./variables";

/** `...` is not known to work in MSW, so a rest parameter is this many plain ones. See runtime/rest.ts. */
export const REST_SLOTS = 9;

export function arityOf(node: ts.SignatureDeclarationBase): number {
  return parametersOf(node).reduce(
    (count, { dotDotDotToken }) => count + (dotDotDotToken ? REST_SLOTS : 1),
    0,
  );
}

function gatherRest(cx: Lowering, fixed: number, slots: lua.Identifier[]): lua.Identifier {
  const packed = lua.binary(lua.binary(slots[0], "==", cx.linker.runtime("rest.PACKED")), "and", slots[1]);
  return cx.temporary(
    lua.binary(packed, "or", cx.helper("rest.gather", lua.literal(fixed), ...slots)),
    "rest",
  );
}

/** Names the parameters, and emits their defaults and patterns. */
export function lowerParameters(cx: Lowering, parameters: ts.ParameterDeclaration[]): lua.Identifier[] {
  const last = parameters.length - 1;
  const hasSlots = parameters[last]?.dotDotDotToken && !takesRestWhole(cx, parameters[last].parent);
  const slots = parameters.map((parameter) => {
    for (const decorator of ts.getDecorators(parameter) ?? [])
      cx.refuse(decorator, "script-decorator", decorator.getText(), "A parameter takes no decorator.");
    if (parameter.dotDotDotToken && hasSlots)
      return Array.from({ length: REST_SLOTS }, (_, at) => cx.newLocal(`rest${at + 1}`));
    return [ts.isIdentifier(parameter.name) ? reserve(cx, parameter).local : cx.newLocal("argument")];
  });
  // The rest is gathered first, before a default can make another call.
  const gathered = hasSlots && gatherRest(cx, last, slots[last]);
  parameters.forEach((parameter, at) => {
    const [local] = slots[at];
    if (parameter.initializer) applyFallback(cx, local, parameter.initializer);
    if (gathered && at === last) bind(cx, parameter, gathered);
    else if (!ts.isIdentifier(parameter.name)) bind(cx, parameter, local);
  });
  return slots.flat();
}

export function lowerBody(cx: Lowering, node: ts.FunctionLikeDeclaration): void {
  if (node.asteriskToken) cx.refuse(node, "coroutine", "A generator");
  else if (hasModifier(node, ts.ModifierFlags.Async)) cx.refuse(node, "coroutine", "An async function");
  else if (ts.isBlock(node.body!)) lowerStatements(cx, node.body.statements);
  else cx.at(node.body!, () => lowerReturn(cx, node.body as ts.Expression));
}

/** A Lua function. `lowerInside` emits its body and returns its parameters. */
export function buildFunction(cx: Lowering, lowerInside: () => lua.Identifier[]): lua.Expression {
  const outerScopes = cx.jumpScopes;
  cx.jumpScopes = [];
  const { statements, result } = cx.names.within(() => cx.capture(lowerInside));
  cx.jumpScopes = outerScopes;
  return lua.closure(result, statements);
}

export function lowerFunction(
  cx: Lowering,
  node: ts.FunctionLikeDeclaration,
  receiver?: "takes-this",
): lua.Expression {
  return buildFunction(cx, () => {
    const own = receiver ? [cx.newLocal("this")] : [];
    if (receiver) cx.receivers.set(node, own[0]);
    const parameters = lowerParameters(cx, parametersOf(node));
    lowerBody(cx, node);
    return [...own, ...parameters];
  });
}

export function lowerFunctionExpression(cx: Lowering, node: ts.FunctionExpression): lua.Expression {
  if (!node.name || cx.usage.referencesTo(node).length === 0) return lowerFunction(cx, node);
  initialize(cx, node);
  const { local } = cx.variables.get(node)!;
  cx.emit(lua.assign(local, lowerFunction(cx, node)));
  return local;
}
