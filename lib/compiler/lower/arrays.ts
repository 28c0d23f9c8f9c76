import ts from "typescript";
import * as lua from "../lua/ast";
import { lowerListOfView, viewOf } from "../optimize/collections";
import { isFreshArray } from "../optimize/lengths";
import { isWrittenValue, isConstant, isWritten, unwrap } from "../syntax";
import { isMultipleResultsCall } from "./access";
import { constantValue } from "./constants";
import type { Lowering } from "./context";
import { mayMiss } from "./indexes";
import { keepsKeys } from "./keys";
import { Kind } from "./types";

/** How many elements a spread is guessed to add. */
const LIKELY_SPREAD = 4;

/** Refuses a value that may put undefined into an array. */
export function checkDense(
  cx: Lowering,
  node: ts.Node,
  type: ts.Type,
  cause = "this may put undefined into one",
): void {
  if (cx.types.kindsOf(type) & Kind.Undefined && !cx.project.moduleOf(cx.file)!.isRuntime)
    cx.refuse(node, "sparse-array", cause);
}

/** Refuses `list[5] = x` when `list` was written out shorter and nothing since could have filled the gap. */
export function checkIndexInReach(cx: Lowering, target: ts.ElementAccessExpression): void {
  const position = constantValue(cx.types, target.argumentExpression);
  const declaration = ts.isIdentifier(target.expression)
    ? cx.types.declarationAt(target.expression)
    : undefined;
  if (typeof position !== "number" || !declaration || !ts.isVariableDeclaration(declaration)) return;
  const initializer = declaration.initializer && unwrap(declaration.initializer);
  if (
    !initializer ||
    !ts.isArrayLiteralExpression(initializer) ||
    initializer.elements.some(ts.isSpreadElement)
  )
    return;
  const statement = target.parent.parent;
  if (
    statement.parent !== declaration.parent.parent.parent ||
    (!isConstant(declaration) && cx.usage.writesTo(declaration).length > 0)
  )
    return;
  const earlier = cx.usage
    .referencesTo(declaration)
    .filter(
      (use) =>
        use.pos < target.pos ||
        ts.findAncestor(use, ts.isFunctionDeclaration) !== ts.findAncestor(target, ts.isFunctionDeclaration),
    );
  const isPlainWrite = ({ parent }: ts.Node): boolean =>
    isWritten(parent) && parent.parent.parent.parent === statement.parent;
  if (earlier.every(isPlainWrite) && position > initializer.elements.length + earlier.length)
    cx.refuse(target, "sparse-array", "this writes past the end of one");
}

/** An element for an array: refused when its type admits undefined, and checked as it runs when its type may be wrong. */
export function lowerDense(cx: Lowering, node: ts.Expression, cause?: string): lua.Expression {
  if (isWrittenValue(node)) return cx.expression(node);
  checkDense(cx, node, cx.types.at(node), cause);
  const value = cx.expression(node);
  const isUnsure = mayMiss(cx, node) || (cx.types.kindsAt(node) & Kind.Unknown) !== 0;
  return keepsKeys(cx) && isUnsure ? guardDense(cx, value, cx.types.kindsAt(node)) : value;
}

/** Stops the program if the value, of these kinds, turns out to be undefined. */
export function guardDense(cx: Lowering, value: lua.Expression, kinds: number): lua.Expression {
  if (!(kinds & (Kind.Boolean | Kind.Unknown))) return lua.binary(value, "or", cx.helper("holes.hole"));
  const element = cx.reusable(value);
  cx.emit(lua.when(lua.isNil(element), cx.helperBlock("holes.hole")));
  return element;
}

export function lowerDenseElements(cx: Lowering, elements: readonly ts.Expression[]): lua.Expression {
  for (const spread of elements.filter(ts.isSpreadElement)) checkDense(cx, spread, cx.types.at(spread));
  return lowerElements(cx, elements, (element) => lowerDense(cx, element));
}

/** The `x` of `Object.values(x)`. */
export function objectOfValues(cx: Lowering, expression: ts.Expression): ts.Expression | undefined {
  const node = unwrap(expression);
  return ts.isCallExpression(node) && node.expression.getText() === "Object.values"
    ? node.arguments[0]
    : undefined;
}

/** Any iterable as an array, which may be the value itself. */
export function asArray(cx: Lowering, value: lua.Expression, type: ts.Type): lua.Expression {
  return (cx.types.kindsOf(type) & ~Kind.Undefined) === Kind.Array
    ? value
    : cx.helper("iteration.toArray", value);
}

/** A new array of the elements, any of which may be spread. `lowerPlain` lowers the others. */
export function lowerElements(
  cx: Lowering,
  elements: readonly ts.Expression[],
  lowerPlain?: (element: ts.Expression) => lua.Expression,
): lua.Expression {
  const listOf = (run: readonly ts.Expression[]): lua.Expression =>
    lua.list(cx.ordered(run.map((element) => (lowerPlain ? () => lowerPlain(element) : element))));
  if (!elements.some(ts.isSpreadElement)) return listOf(elements);
  const runs: ts.Expression[][] = [];
  for (const element of elements) {
    const last = runs.at(-1);
    if (last && !ts.isSpreadElement(element) && !ts.isSpreadElement(last[0])) last.push(element);
    else runs.push([element]);
  }
  const lowerRun = (run: ts.Expression[]): lua.Expression =>
    ts.isSpreadElement(run[0]) ? lowerSpread(cx, run[0].expression) : listOf(run);
  const spare = elements
    .slice(1)
    .reduce((sum, each) => sum + (ts.isSpreadElement(each) ? LIKELY_SPREAD : 1), 0);
  let array = ts.isSpreadElement(elements[0])
    ? lowerCopy(cx, elements[0].expression, spare)
    : listOf(runs[0]);
  for (const run of runs.slice(1)) {
    const [only] = run;
    if (run.length > 1 || ts.isSpreadElement(only))
      array = cx.helper("iteration.append", ...cx.ordered([() => array, () => lowerRun(run)]));
    else {
      array = cx.reusable(array);
      const value = lowerPlain ? lowerPlain(only) : cx.expression(only);
      cx.emit(lua.assign(lua.index(array, lua.offset(lua.lengthOf(array), 1)), value));
    }
  }
  return array;
}

/** The values of an iterable as an array, which may be the iterable itself. */
export function lowerSpread(cx: Lowering, source: ts.Expression): lua.Expression {
  if (isMultipleResultsCall(cx, source)) return lua.list([cx.expression(source)]);
  return lowerListOfView(cx, source) ?? asArray(cx, cx.expression(source), cx.types.at(source));
}

/** The values of an iterable as a new array, with room for `spare` more. */
export function lowerCopy(cx: Lowering, source: ts.Expression, spare = 0): lua.Expression {
  const isNew =
    isMultipleResultsCall(cx, source) ||
    viewOf(cx, source) ||
    cx.types.kindsAt(source) === Kind.String ||
    isFreshArray(cx, source);
  const values = lowerSpread(cx, source);
  if (isNew) return values;
  return spare > 0
    ? cx.helper("array.copyWithRoom", values, lua.literal(spare))
    : cx.helper("array.copy", values);
}

/** A tuple is read by position, so undefined does no harm in it. */
function isTuple(cx: Lowering, node: ts.ArrayLiteralExpression): boolean {
  const { checker } = cx.types;
  const wanted = checker.getContextualType(node)?.getNonNullableType();
  if (node.elements.some(ts.isSpreadElement) || (wanted && checker.isArrayType(wanted))) return false;
  return checker.isTupleType(cx.types.at(node));
}

export function lowerArrayLiteral(cx: Lowering, node: ts.ArrayLiteralExpression): lua.Expression {
  if (node.elements.some(ts.isOmittedExpression))
    return cx.refuse(node, "sparse-array", "this one has a hole");
  if (!isTuple(cx, node)) return lowerDenseElements(cx, node.elements);
  const isDestructuredAtOnce = ts.isVariableDeclaration(node.parent) && !ts.isIdentifier(node.parent.name);
  if (!isDestructuredAtOnce)
    for (const element of node.elements) checkDense(cx, element, cx.types.at(element));
  return lowerElements(cx, node.elements);
}
