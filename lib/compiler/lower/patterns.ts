import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { roomForCopy } from "../optimize/instances";
import { knownKeys } from "../optimize/known-keys";
import { namedFunction } from "../optimize/standard-call";
import { givesItsElements } from "../optimize/tuples";
import { isAccess, isAssignment, isDiscarded, unwrap } from "../syntax";
import { isMultipleResultsCall, readLength } from "./access";
import { assignTo } from "./assignments";
import { lowerStandardValue } from "./builtins";
import type { Lowering } from "./context";
import { isSwap, mayMiss } from "./indexes";
import { lowerPropertyName } from "./keys";
import { marked } from "./objects";
import { METHOD_OWNERS } from "./shapes";
import { isOnly, Kind } from "./types";
import { initialize } from "./variables";

type Pattern = ts.BindingPattern | ts.ArrayLiteralExpression | ts.ObjectLiteralExpression;
type Binder = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

/** One part of a pattern, whether it declares or assigns. A hole has no target. */
interface Part {
  target?: Binder | ts.Expression;
  key?: ts.PropertyName;
  fallback?: ts.Expression;
  isRest?: boolean;
}

function assignedPart(node: ts.Expression): Part {
  return isAssignment(node) ? { target: node.left, fallback: node.right } : { target: node };
}

function partOf(node: ts.Node): Part {
  if (ts.isBindingElement(node)) {
    const key = node.propertyName ?? (node.name as ts.Identifier);
    return { target: node, key, fallback: node.initializer, isRest: node.dotDotDotToken !== undefined };
  }
  if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node))
    return { target: node.expression, isRest: true };
  if (ts.isShorthandPropertyAssignment(node))
    return { target: node.name, key: node.name, fallback: node.objectAssignmentInitializer };
  if (ts.isPropertyAssignment(node)) return { ...assignedPart(node.initializer), key: node.name };
  return ts.isOmittedExpression(node) ? {} : assignedPart(node as ts.Expression);
}

function partsOf(pattern: Pattern): Part[] {
  return [...(ts.isObjectLiteralExpression(pattern) ? pattern.properties : pattern.elements)].map(partOf);
}

function isListPattern(node: ts.Node): node is ts.ArrayBindingPattern | ts.ArrayLiteralExpression {
  return ts.isArrayBindingPattern(node) || ts.isArrayLiteralExpression(node);
}

export function applyFallback(cx: Lowering, local: lua.Identifier, fallback: ts.Expression): void {
  cx.emit(
    lua.when(
      lua.isNil(local),
      cx.block(() => cx.emit(lua.assign(local, cx.expression(fallback)))),
    ),
  );
}

/** The target of an assignment is located first, then its value is read, then a default is computed. */
function bindPart(cx: Lowering, { target, fallback }: Part, read: () => lua.Expression): void {
  if (!target) return;
  const lowerValue = (): lua.Expression => {
    if (!fallback) return read();
    const filled = cx.temporary(read());
    applyFallback(cx, filled, fallback);
    return filled;
  };
  if (ts.isExpression(target) && isAccess(unwrap(target))) assignTo(cx, target, lowerValue);
  else bind(cx, target, lowerValue());
}

/** Whether binding the part runs nothing that an iterator could notice. */
function isPlain({ target, fallback }: Part): boolean {
  return !fallback && (!target || ts.isIdentifier(ts.isBindingElement(target) ? target.name : target));
}

function destructureList(cx: Lowering, parts: Part[], value: lua.Expression, kinds: number): void {
  if (kinds !== Kind.Array && !parts.every(isPlain)) {
    const reader = cx.temporary(cx.helper("patterns.readerOf", value), "next_value");
    for (const part of parts) {
      const read = (): lua.Expression => lua.call(reader, lua.literal(part.isRest ?? false));
      if (part.target) bindPart(cx, part, read);
      else cx.discard(read());
    }
    return;
  }
  const count = parts.some(({ isRest }) => isRest) ? lua.nil() : lua.literal(parts.length);
  const array = cx.pin(kinds === Kind.Array ? value : cx.helper("iteration.toArray", value, count));
  parts.forEach((part, at) =>
    bindPart(cx, part, () =>
      part.isRest ? cx.helper("array.slice", array, lua.literal(at)) : lua.index(array, lua.literal(at + 1)),
    ),
  );
}

/** A number, string or boolean is no method, whatever some class calls one of its own. */
function mayTakeClassMethod(cx: Lowering, name: string | undefined, { target }: Part): boolean {
  if (!cx.anyMember("classMethod", name)) return false;
  const taker = target !== undefined && ts.isBindingElement(target) ? target.name : target;
  return (
    taker === undefined || !isOnly(cx.types.presentKindsAt(taker), Kind.Number | Kind.String | Kind.Boolean)
  );
}

function readMember(
  cx: Lowering,
  part: Part,
  object: lua.Expression,
  key: lua.Expression,
  kinds: number,
): lua.Expression {
  const name = tstl.isStringLiteral(key) ? key.value : undefined;
  if (name === "length") return readLength(cx, object, kinds);
  if (name === undefined ? kinds !== Kind.Object : /^\d+$/.test(name))
    return cx.helper("object.readIndex", object, key);
  if (kinds < Kind.Object && METHOD_OWNERS.some((owner) => cx.types.shapes.methodOf(owner, name)))
    return cx.refuse(part.key!, "unbound-this");
  return mayTakeClassMethod(cx, name, part)
    ? cx.helper("class.detached", object, key)
    : lua.index(object, key);
}

/** What `...others` takes. */
function lowerOthers(
  cx: Lowering,
  { target }: Part,
  object: lua.Expression,
  taken: lua.Expression[],
): lua.Expression {
  const holder = target!.parent.parent;
  const source =
    ts.isVariableDeclaration(holder) && ts.isBindingElement(target!) ? holder.initializer : undefined;
  const known =
    source && !mayMiss(cx, source) && taken.every(tstl.isStringLiteral) ? knownKeys(cx, source) : undefined;
  const others =
    known &&
    [...known.keys()].filter((name) => !taken.some((key) => (key as tstl.StringLiteral).value === name));
  if (others)
    return marked(cx, lua.record(others.map((name) => [lua.literal(name), lua.index(object, name)])));
  const names = lua.record(taken.map((key) => [key, lua.literal(true)]));
  return cx.helper(
    "object.without",
    object,
    names,
    roomForCopy(cx, ts.isBindingElement(target!) ? target.name : target!),
  );
}

function destructureObject(cx: Lowering, parts: Part[], value: lua.Expression, kinds: number): void {
  const object = cx.pin(value);
  const taken: lua.Expression[] = [];
  for (const part of parts) {
    if (part.isRest) return bindPart(cx, part, () => lowerOthers(cx, part, object, taken));
    const key = cx.pin(lowerPropertyName(cx, part.key!));
    taken.push(key);
    bindPart(cx, part, () => readMember(cx, part, object, key, kinds));
  }
}

function destructure(cx: Lowering, pattern: Pattern, value: lua.Expression, kinds: number): void {
  (isListPattern(pattern) ? destructureList : destructureObject)(cx, partsOf(pattern), value, kinds);
}

/** Gives the value to a declaration or an assignment target, either of which may be a pattern. */
export function bind(cx: Lowering, target: Binder | ts.Expression, value: lua.Expression): void {
  if (ts.isVariableDeclaration(target) || ts.isParameter(target) || ts.isBindingElement(target)) {
    if (ts.isIdentifier(target.name)) initialize(cx, target, value);
    else
      destructure(
        cx,
        target.name,
        value,
        cx.types.presentKindsAt(
          ts.isVariableDeclaration(target) && target.initializer ? target.initializer : target.name,
        ),
      );
  } else if (ts.isArrayLiteralExpression(target) || ts.isObjectLiteralExpression(target))
    destructure(cx, target, value, Kind.Unknown);
  else assignTo(cx, target, () => value);
}

/** Binds a list pattern to values that never become an array. Returns false if the pattern needs one. */
export function bindEach(
  cx: Lowering,
  pattern: ts.Node,
  lowerValues: (count: number) => lua.Expression[],
): boolean {
  if (!isListPattern(pattern)) return false;
  const parts = partsOf(pattern);
  if (parts.length === 0 || parts.some(({ isRest }) => isRest)) return false;
  const values = lowerValues(parts.length);
  parts.forEach((part, at) => bindPart(cx, part, () => values[at] ?? lua.nil()));
  return true;
}

/** Handles `const { floor, PI } = Math`, although `Math` itself is no value. */
function bindStandardMembers(cx: Lowering, pattern: ts.Node, source: ts.Expression): boolean {
  if (
    !ts.isObjectBindingPattern(pattern) ||
    !ts.isIdentifier(source) ||
    !cx.types.isStandard(cx.types.declarationAt(source))
  )
    return false;
  const parts = partsOf(pattern);
  const members = parts.map(({ key }) => cx.types.at(source).getProperty(key!.getText())?.valueDeclaration);
  if (members.includes(undefined)) return false;
  parts.forEach((part, at) => bindPart(cx, part, () => lowerStandardValue(cx, part.key!, members[at]!)));
  return true;
}

/** Two elements that are both missing, as in an empty array, change nothing. */
function checkSwapped(cx: Lowering, [one, other]: lua.Expression[]): void {
  const isOneMissing = lua.binary(
    lua.binary(lua.isNil(one), "or", lua.isNil(other)),
    "and",
    lua.binary(one, "~=", other),
  );
  cx.emit(lua.when(isOneMissing, cx.helperBlock("holes.hole")));
}

/** Handles `[a, b] = [b, a]` and `[a, b] = severalResults()` without making a table. */
export function bindWithoutArray(cx: Lowering, pattern: ts.Node, source: ts.Expression): boolean {
  if (bindStandardMembers(cx, pattern, source)) return true;
  const node = unwrap(source);
  if (
    ts.isArrayLiteralExpression(node) &&
    !node.elements.some((each) => ts.isSpreadElement(each) || ts.isOmittedExpression(each))
  )
    return bindEach(cx, pattern, () => {
      const values = node.elements.map((element) => cx.pin(cx.expression(element)));
      if (isSwap(cx, pattern.parent)) checkSwapped(cx, values);
      return values;
    });
  const isTuple = ts.isCallExpression(source) && givesItsElements(cx, namedFunction(cx, source.expression));
  if (!isListPattern(pattern) || !(isTuple || isMultipleResultsCall(cx, source))) return false;
  const isBound = bindEach(cx, pattern, (count) => {
    const call = cx.expression(source);
    const results = Array.from({ length: count }, () => cx.newLocal("result"));
    cx.emit(lua.local(results, call));
    return results;
  });
  if (!isBound) destructure(cx, pattern, lua.list([cx.expression(source)]), Kind.Array);
  return true;
}

export function lowerPatternAssignment(
  cx: Lowering,
  node: ts.BinaryExpression,
  pattern: Pattern,
): lua.Expression {
  if (isDiscarded(node) && bindWithoutArray(cx, pattern, node.right)) return lua.nil();
  const value = cx.pin(cx.expression(node.right));
  destructure(cx, pattern, value, cx.types.presentKindsAt(node.right));
  return value;
}
