import ts from "typescript";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import {
  contains,
  enclosingFunction,
  isConstant,
  isDiscarded,
  isWritten,
  unwrap,
  withWrappers,
} from "../syntax";
import { REARRANGING, RESIZING, effectsOf, isUpdated, type Resize } from "./effects";
import { perFile } from "./per-file";
import { callTaking, isFunctionLiteral, standardCall } from "./standard-call";

/* A loop may read an array's length once if nothing in its body can change that length. */

const MAKES_ARRAY =
  /^Array\.(map|filter|flat|flatMap|slice|concat|toSorted|toReversed)$|^ArrayConstructor\.from$|^ObjectConstructor\.(keys|values|entries)$|^String\.split$/;

/** Whether the expression makes an array that nothing else holds. */
export function isFreshArray(cx: Lowering, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isArrayLiteralExpression(node)) return true;
  if (ts.isCallOrNewExpression(node) && node.expression.getText() === "Array") return true;
  const call = standardCall(cx, node);
  if (call?.owner === "Array" && REARRANGING.test(call.name)) return isFreshArray(cx, call.receiver);
  return call !== undefined && MAKES_ARRAY.test(call.path);
}

/** A use that `shares` an array lets other code reach it. */
type Use = "reads" | "resizes" | "shares";

function useOf(cx: Lowering, reference: ts.Node): Use {
  const node = withWrappers(reference);
  const { parent } = node;
  if (ts.isSpreadElement(parent) || ts.isForOfStatement(parent)) return "reads";
  if (ts.isElementAccessExpression(parent) && parent.expression === node)
    return isWritten(parent) && !isUpdated(parent) ? "resizes" : "reads";
  if (!ts.isPropertyAccessExpression(parent)) return "shares";
  if (parent.name.text === "length") return isWritten(parent) ? "resizes" : "reads";
  const call = standardCall(cx, parent.parent);
  if (call?.receiver !== node || call.owner !== "Array") return "shares";
  if (RESIZING.test(call.name)) return "resizes";
  if (REARRANGING.test(call.name)) return isDiscarded(call.node) ? "reads" : "shares";
  if (!/^(forEach|map|flatMap|filter|find|some|every|reduce)/.test(call.name)) return "reads";
  const [callback] = call.node.arguments;
  const isGivenArray =
    !isFunctionLiteral(callback) ||
    ts.hasRestParameter(callback) ||
    callback.parameters.length > (call.name.startsWith("reduce") ? 3 : 2);
  return isGivenArray ? "shares" : "reads";
}

const sortedUses = perFile<ts.Node, Record<Use, ts.Identifier[]>>();

export function usesOf(cx: Lowering, holder: ts.NamedDeclaration): Record<Use, ts.Identifier[]> {
  if (!sortedUses(cx).has(holder)) {
    const uses: Record<Use, ts.Identifier[]> = { reads: [], resizes: [], shares: [] };
    for (const use of cx.usage.referencesTo(holder)) uses[useOf(cx, use)].push(use);
    sortedUses(cx).set(holder, uses);
  }
  return sortedUses(cx).get(holder)!;
}

/** The function whose run the node is part of. */
function runnerOf(cx: Lowering, node: ts.Node): ts.Node | undefined {
  const owner = enclosingFunction(node);
  return owner && callTaking(cx, owner) ? runnerOf(cx, owner) : owner;
}

/** The constant that is the only way to reach this array, up to the end of the statement that it stands in. */
export function soleHolder(cx: Lowering, array: ts.Expression): ts.VariableDeclaration | undefined {
  const holder = ts.isIdentifier(array) ? cx.types.declarationAt(array) : undefined;
  if (
    !holder ||
    !ts.isVariableDeclaration(holder) ||
    !isConstant(holder) ||
    holder.getSourceFile() !== cx.file
  )
    return undefined;
  if (!holder.initializer || !isFreshArray(cx, holder.initializer) || cx.project.exportName(holder))
    return undefined;
  const statement = ts.findAncestor(array, ({ parent }) => parent === holder.parent.parent.parent);
  const comesLater = (use: ts.Node): boolean =>
    statement !== undefined &&
    use.pos >= statement.end &&
    [use, array].every((each) => runnerOf(cx, each) === runnerOf(cx, holder));
  return usesOf(cx, holder).shares.every(comesLater) ? holder : undefined;
}

/** Whether the array is a constant that was written out with elements, and that nothing can resize. */
export function isNeverEmpty(cx: Lowering, array: ts.Expression): boolean {
  const holder = soleHolder(cx, array);
  const written = holder && unwrap(holder.initializer!);
  return (
    written !== undefined &&
    ts.isArrayLiteralExpression(written) &&
    written.elements.some((element) => !ts.isSpreadElement(element)) &&
    usesOf(cx, holder!).resizes.length === 0
  );
}

/** An array also fits an object type such as `{ length: number }`. */
function elementKinds(cx: Lowering, array: ts.Expression): number {
  const element = cx.types.elementOf(cx.types.at(array));
  const kinds = cx.types.kindsOf(element);
  const fitsArray =
    kinds & Kind.Object && element.getProperties().every(({ name }) => name in Array.prototype);
  return fitsArray ? Kind.Unknown : kinds;
}

export function mayBeSameArray(cx: Lowering, one: ts.Expression, other: ts.Expression): boolean {
  const { types } = cx;
  if (soleHolder(cx, one) ?? soleHolder(cx, other))
    return types.declarationAt(one) === types.declarationAt(other);
  const [a, b] = [one, other].map((array) => elementKinds(cx, array));
  return a === 0 || b === 0 || ((a | b) & Kind.Unknown) !== 0 || (a & b) !== 0;
}

/** Whether running the code may change the length of the array, in a way that `matters`. */
export function mayResize(
  cx: Lowering,
  expression: ts.Expression,
  code: ts.Node[],
  matters: (resize: Resize) => boolean = () => true,
): boolean {
  const array = unwrap(expression);
  if (isFreshArray(cx, array)) return false;
  const { isUnknown, resizes } = effectsOf(cx, code);
  if (!isUnknown)
    return resizes.some((resize) => matters(resize) && mayBeSameArray(cx, array, unwrap(resize.array)));
  const holder = soleHolder(cx, array);
  const mayRun = (use: ts.Node): boolean =>
    runnerOf(cx, use) !== runnerOf(cx, holder!) || code.some((each) => contains(each, use));
  return !holder || usesOf(cx, holder).resizes.some(mayRun);
}
