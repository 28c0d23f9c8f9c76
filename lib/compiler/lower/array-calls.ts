import ts from "typescript";
import * as lua from "../lua/ast";
import { viewOf } from "../optimize/collections";
import { keptCounts, lowerKeptTake } from "../optimize/kept-lengths";
import { isRepeated } from "../optimize/repetition";
import { isDiscarded, unwrap } from "../syntax";
import { memberDeclarations } from "./access";
import {
  checkDense,
  lowerCopy,
  lowerDense,
  lowerDenseElements,
  lowerElements,
  lowerSpread,
  objectOfValues,
} from "./arrays";
import { callHelper } from "./builtins";
import type { Lowering } from "./context";
import { mayMiss } from "./indexes";
import { Kind } from "./types";

/** Lowers a call to a standard function in a way of its own, or gives undefined to leave it to the runtime. */
export type SpecialCall = (
  cx: Lowering,
  node: ts.CallExpression,
  receiver: ts.Expression,
) => lua.Expression | undefined;

export function hasPlainArguments(node: ts.CallExpression, count: number): boolean {
  return node.arguments.length === count && !node.arguments.some(ts.isSpreadElement);
}

/** `list.push(...more)` reads `more` where it stands. */
const pushAll: SpecialCall = (cx, node, receiver) => {
  const [spread, ...others] = node.arguments;
  if (!spread || !ts.isSpreadElement(spread) || others.length > 0) return undefined;
  checkDense(cx, spread, cx.types.at(spread));
  return cx.helper("array.push", ...cx.ordered([receiver, () => lowerSpread(cx, spread.expression)]));
};

const push: SpecialCall = (cx, node, receiver) => {
  if (!hasPlainArguments(node, 1)) return pushAll(cx, node, receiver);
  const [element] = node.arguments;
  // The element comes first, because computing it may itself change the length.
  const lowerElement = (): lua.Expression => {
    const value = lowerDense(cx, element);
    return cx.mayRunCode(value) ? cx.temporary(value) : value;
  };
  const [array, value] = cx.ordered([() => cx.reusable(cx.expression(receiver)), lowerElement]);
  const kept = keptCounts(cx, receiver)?.last;
  if (kept) {
    // The element may read the length, or fail.
    const item =
      lua.isLiteral(value) || (ts.isIdentifier(element) && !mayMiss(cx, element))
        ? value
        : cx.temporary(value, "item");
    cx.emit(lua.assign(kept, lua.offset(kept, 1)), lua.assign(lua.index(array, kept), item));
    return lua.nil();
  }
  const end = lua.offset(lua.lengthOf(array), 1);
  const length = isDiscarded(node) ? undefined : cx.temporary(end, "length");
  cx.emit(lua.assign(lua.index(array, length ?? end), value));
  return length ?? lua.nil();
};

/** The `n` of `Array(n)`. */
function lengthOfNewArray(expression: ts.Expression): ts.Expression | undefined {
  const node = unwrap(expression);
  const isNewArray = ts.isCallOrNewExpression(node) && node.expression.getText() === "Array";
  return isNewArray && node.arguments?.length === 1 ? node.arguments[0] : undefined;
}

const fill: SpecialCall = (cx, node, receiver) => {
  checkDense(cx, node, cx.types.at(node.arguments[0]));
  const count = lengthOfNewArray(receiver);
  if (!count || !hasPlainArguments(node, 1)) return undefined;
  return cx.helper("array.filled", ...cx.ordered([count, node.arguments[0]]));
};

const checkResult: SpecialCall = (cx, node) => {
  checkDense(cx, node, cx.types.elementOf(cx.types.at(node)));
  return undefined;
};

/** The `n` of `{ length: n }` or `Array(n)`, as a source for `Array.from`. */
export function countOfSource(expression: ts.Expression): ts.Expression | undefined {
  const source = unwrap(expression);
  const [only, other] = ts.isObjectLiteralExpression(source) ? source.properties : [];
  if (only?.name?.getText() !== "length" || other) return lengthOfNewArray(source);
  return ts.isPropertyAssignment(only)
    ? only.initializer
    : ts.isShorthandPropertyAssignment(only)
      ? only.name
      : undefined;
}

/** The `n` of `[...Array(n)]` or `Array.from({ length: n })`: a list that is only there to be counted. */
export function countOf(expression: ts.Expression): ts.Expression | undefined {
  const node = unwrap(expression);
  if (ts.isArrayLiteralExpression(node))
    return node.elements.length === 1 && ts.isSpreadElement(node.elements[0])
      ? lengthOfNewArray(node.elements[0].expression)
      : undefined;
  const isFrom =
    ts.isCallExpression(node) && node.expression.getText() === "Array.from" && node.arguments.length === 1;
  return isFrom ? countOfSource(node.arguments[0]) : undefined;
}

function counted(
  cx: Lowering,
  node: ts.CallExpression,
  count: ts.Expression,
  convert: ts.Expression,
): lua.Expression {
  checkDense(cx, node, cx.types.elementOf(cx.types.at(node)));
  const source = (): lua.Expression => lua.record([[lua.literal("length"), cx.expression(count)]]);
  return cx.helper("array.from", ...cx.ordered([source, convert]));
}

const from: SpecialCall = (cx, node, receiver) => {
  const [source, convert] = node.arguments;
  const count = lengthOfNewArray(source);
  if (count && convert) return counted(cx, node, count, convert);
  if (!convert && countOfSource(source))
    return cx.refuse(node, "sparse-array", "a length alone gives only undefined");
  checkResult(cx, node, receiver);
  const isListed =
    hasPlainArguments(node, 1) && (cx.types.kindsAt(source) === Kind.Array || viewOf(cx, source));
  return isListed ? lowerCopy(cx, source) : undefined;
};

const keys: SpecialCall = (cx, _, receiver) => {
  const count = lengthOfNewArray(receiver);
  return count && cx.helper("array.keys", cx.helper("array.filled", cx.expression(count), lua.literal(0)));
};

const map: SpecialCall = (cx, node, receiver) => {
  const count = countOf(receiver);
  if (count && hasPlainArguments(node, 1)) return counted(cx, node, count, node.arguments[0]);
  return isDiscarded(node)
    ? callHelper(cx, node, "array-callbacks.forEach", [receiver])
    : checkResult(cx, node, receiver);
};

/** `map(f).filter(g)` is the usual way to drop undefined results, so the two run without an array between them. */
const filter: SpecialCall = (cx, node, receiver) => {
  const listed = objectOfValues(cx, receiver);
  if (listed && hasPlainArguments(node, 1) && !ts.isOptionalChain(node))
    return cx.helper("object.filterValues", ...cx.ordered([listed, node.arguments[0]]));
  const mapped = unwrap(receiver);
  if (
    ts.isArrayLiteralExpression(mapped) &&
    hasPlainArguments(node, 1) &&
    !mapped.elements.some((each) => ts.isSpreadElement(each) || ts.isOmittedExpression(each))
  ) {
    const [values, test] = cx.ordered([() => lowerElements(cx, mapped.elements), node.arguments[0]]);
    return cx.helper("array-callbacks.filterWritten", values, lua.literal(mapped.elements.length), test);
  }
  if (
    !ts.isCallExpression(mapped) ||
    ts.isOptionalChain(mapped) ||
    !ts.isPropertyAccessExpression(mapped.expression)
  )
    return undefined;
  const isMap =
    mapped.expression.name.text === "map" &&
    cx.types.isStandard(memberDeclarations(cx, mapped.expression)[0]);
  if (!isMap || !hasPlainArguments(mapped, 1) || !hasPlainArguments(node, 1)) return undefined;
  return cx.helper(
    "array-callbacks.mapThenFilter",
    ...cx.ordered([mapped.expression.expression, mapped.arguments[0], node.arguments[0]]),
  );
};

function splice(helper: string): SpecialCall {
  return (cx, node, receiver) => {
    const [start, count, ...items] = node.arguments;
    const operands = [
      receiver,
      start,
      count ?? (() => lua.literal(Infinity)),
      () => lowerDenseElements(cx, items),
    ];
    return cx.helper(helper, ...cx.ordered(operands));
  };
}

/** An initial value that is given counts even when it is undefined, which Lua cannot tell from none. */
function reduce(helper: string): SpecialCall {
  return (cx, node, receiver) => {
    const [combine, initial] = node.arguments;
    if (!initial || !(cx.types.kindsAt(initial) & (Kind.Undefined | Kind.Unknown))) return undefined;
    const lowerInitial = (): lua.Expression => {
      const value = cx.temporary(cx.expression(initial));
      cx.emit(lua.when(lua.isNil(value), [lua.assign(value, cx.linker.runtime("array-callbacks.NO_VALUE"))]));
      return value;
    };
    return cx.helper(helper, ...cx.ordered([receiver, combine, lowerInitial]));
  };
}

function elementKinds(cx: Lowering, array: ts.Expression): number {
  return cx.types.kindsOf(cx.types.elementOf(cx.types.at(array)));
}

/** 1 for `(a, b) => a - b`, and -1 for `(a, b) => b - a`. */
function signOfComparison(compare: ts.Expression): number | undefined {
  if (!ts.isArrowFunction(compare) || compare.parameters.length !== 2) return undefined;
  const [a, b] = compare.parameters.map(({ name }) => name.getText());
  return { [`${a}-${b}`]: 1, [`${b}-${a}`]: -1 }[compare.body.getText().replaceAll(" ", "")];
}

const sort: SpecialCall = (cx, node, receiver) => {
  const [kinds, [compare]] = [elementKinds(cx, receiver), node.arguments];
  if (!compare)
    return kinds === Kind.String ? cx.helper("sorting.sortTexts", cx.expression(receiver)) : undefined;
  const sign = kinds === Kind.Number ? signOfComparison(compare) : undefined;
  return sign ? cx.helper("sorting.sortNumbers", cx.expression(receiver), lua.literal(sign)) : undefined;
};

const join: SpecialCall = (cx, node, receiver) => {
  const [separator] = node.arguments;
  if (elementKinds(cx, receiver) !== Kind.String || !separator || !ts.isStringLiteralLike(separator))
    return undefined;
  return lua.call(cx.linker.library("table", "concat"), ...cx.ordered([receiver, separator]));
};

function remove(cx: Lowering, receiver: ts.Expression, ...position: number[]): lua.Expression {
  return lua.call(
    cx.linker.library("table", "remove"),
    cx.expression(receiver),
    ...position.map(lua.literal),
  );
}

const pop: SpecialCall = (cx, node, receiver) => {
  const kept = lowerKeptTake(cx, receiver);
  if (kept || !isRepeated(cx, node)) return kept ?? remove(cx, receiver);
  const array = cx.reusable(cx.expression(receiver));
  const last = cx.temporary(lua.lengthOf(array), "last");
  const item = isDiscarded(node) ? lua.nil() : cx.temporary(lua.index(array, last), "item");
  cx.emit(lua.assign(lua.index(array, last), lua.nil()));
  return item;
};

export const ARRAY_CALLS: Record<string, SpecialCall> = {
  "Array.push": push,
  "Array.pop": pop,
  "Array.shift": (cx, _, receiver) => lowerKeptTake(cx, receiver) ?? remove(cx, receiver, 1),
  "Array.sort": sort,
  "Array.join": join,
  "Array.fill": fill,
  "Array.map": map,
  "Array.filter": filter,
  "Array.reduce": reduce("array-callbacks.reduce"),
  "Array.reduceRight": reduce("array-callbacks.reduceRight"),
  "Array.keys": keys,
  "Array.splice": splice("array.splice"),
  "Array.toSpliced": splice("array.toSpliced"),
  "ArrayConstructor.from": from,
  "ArrayConstructor.isArray": (cx, node) => callHelper(cx, node, "value.isArray", []),
};
