import ts from "typescript";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import { ELEMENTS, effectsOf, mayWrite } from "./effects";
import { readsOf } from "./flow";
import { usesOf } from "./lengths";

/** Whether the function takes its rest as one array, because all its calls can be seen. */
export function takesRestWhole(cx: Lowering, owner: ts.SignatureDeclaration): boolean {
  // A call through a variable with a type of its own goes by that type.
  const isRetyped = ts.isVariableDeclaration(owner.parent) && owner.parent.type !== undefined;
  return ts.hasRestParameter(owner) && !isRetyped && readsOf(cx, owner) !== undefined;
}

/** The `list` of `f(...list)`, if `f` could not tell it from a copy. */
export function lentList(
  cx: Lowering,
  owner: ts.SignatureDeclaration,
  args: readonly ts.Expression[],
): ts.Expression | undefined {
  const [[rest, ...otherParameters], [spread, ...others]] = [owner.parameters, args];
  if (otherParameters.length + others.length > 0 || !spread || !ts.isSpreadElement(spread)) return undefined;
  const isOnlyRead =
    cx.types.kindsAt(spread.expression) === Kind.Array &&
    ts.isIdentifier(rest.name) &&
    !cx.usage.isCaptured(rest) &&
    usesOf(cx, rest).shares.length === 0 &&
    !mayWrite(effectsOf(cx, [owner]), ELEMENTS);
  return isOnlyRead ? spread.expression : undefined;
}
