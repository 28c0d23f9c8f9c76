import ts from "typescript";
import * as lua from "../lua/ast";
import { isAccess, isClassMethod, isDiscarded, unwrap } from "../syntax";
import { memberDeclarations } from "./access";
import { lowerPositional } from "./arguments";
import { checkDense, lowerElements } from "./arrays";
import { callHelper } from "./builtins";
import type { Lowering } from "./context";
import { checkKeysStay, lowerKey } from "./keys";
import { textOf } from "./text";
import { Kind } from "./types";

/** Lowers a call to a standard function in a way of its own, or gives undefined to leave it to the runtime. */
type SpecialCall = (
  cx: Lowering,
  node: ts.CallExpression,
  receiver: ts.Expression,
) => lua.Expression | undefined;

function hasPlainArguments(node: ts.CallExpression, count: number): boolean {
  return node.arguments.length === count && !node.arguments.some(ts.isSpreadElement);
}

const push: SpecialCall = (cx, node, receiver) => {
  if (!hasPlainArguments(node, 1) || !isDiscarded(node)) return undefined;
  const [element] = node.arguments;
  checkDense(cx, element, cx.types.at(element));
  // The element comes first, because computing it may itself change the length.
  const lowerElement = (): lua.Expression => {
    const value = cx.expression(element);
    return lua.mayCall(value) ? cx.temporary(value) : value;
  };
  const [array, value] = cx.ordered([() => cx.reusable(cx.expression(receiver)), lowerElement]);
  cx.emit(lua.assign(lua.index(array, lua.offset(lua.lengthOf(array), 1)), value));
  return lua.nil();
};

const fill: SpecialCall = (cx, node, receiver) => {
  checkDense(cx, node, cx.types.at(node.arguments[0]));
  const made = unwrap(receiver);
  const isNewArray =
    (ts.isNewExpression(made) || ts.isCallExpression(made)) && made.expression.getText() === "Array";
  if (!isNewArray || made.arguments?.length !== 1 || !hasPlainArguments(node, 1)) return undefined;
  return cx.helper("array.filled", ...cx.ordered([made.arguments[0], node.arguments[0]]));
};

const checkResult: SpecialCall = (cx, node) => {
  checkDense(cx, node, cx.types.elementOf(cx.types.at(node)));
  return undefined;
};

const from: SpecialCall = (cx, node, receiver) => {
  const [source, convert] = node.arguments;
  const isOnlyCounted = !convert && ts.isObjectLiteralExpression(unwrap(source));
  return isOnlyCounted
    ? cx.refuse(node, "sparse-array", "a length alone gives only undefined")
    : checkResult(cx, node, receiver);
};

const map: SpecialCall = (cx, node, receiver) =>
  isDiscarded(node)
    ? callHelper(cx, node, "array-callbacks.forEach", [receiver])
    : checkResult(cx, node, receiver);

/** `map(f).filter(g)` is the usual way to drop undefined results, so the two run without an array between them. */
const filter: SpecialCall = (cx, node, receiver) => {
  const mapped = unwrap(receiver);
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

function pairwise(helper: string): SpecialCall {
  return (cx, node) => {
    if (node.arguments.length < 2 || node.arguments.some(ts.isSpreadElement)) return undefined;
    return cx.ordered([...node.arguments]).reduce((left, right) => cx.helper(helper, left, right));
  };
}

function printed(cx: Lowering, node: ts.Expression): lua.Expression {
  return textOf(cx, { node, value: cx.expression(node) });
}

/** A method that is read is already bound to its object, and no other function has a `this`. */
function keepsThis(cx: Lowering, node: ts.CallExpression, receiver: ts.Expression): boolean {
  const method = unwrap(receiver);
  if (!isAccess(method) || node.arguments.length === 0) return node.arguments.length > 0;
  const mayUseThis = memberDeclarations(cx, method).some(
    (each) => isClassMethod(each) || !ts.isPropertyDeclaration(each),
  );
  return !mayUseThis || method.expression.getText() === node.arguments[0].getText();
}

const call: SpecialCall = (cx, node, receiver) => {
  if (!keepsThis(cx, node, receiver)) return undefined;
  const [callee, , ...args] = lowerPositional(cx, [receiver], node.arguments);
  return lua.call(callee, ...args);
};

const apply: SpecialCall = (cx, node, receiver) => {
  if (!keepsThis(cx, node, receiver) || !hasPlainArguments(node, 2)) return undefined;
  const [callee, , args] = cx.ordered([receiver, ...node.arguments]);
  return lua.call(
    callee,
    lua.call(cx.linker.library("table", "unpack"), cx.helper("rest.checked", args, lua.literal(0))),
  );
};

function hasOwn(cx: Lowering, object: ts.Expression, key: ts.Expression): lua.Expression {
  checkKeysStay(cx, object, key);
  return cx.helper("object.hasOwn", ...cx.ordered([object, () => lowerKey(cx, object, key)]));
}

const listKeys: SpecialCall = (cx, node) => void checkKeysStay(cx, node.arguments[0]);

const stringify: SpecialCall = (cx, node) => {
  const [value, replacer, indent] = node.arguments;
  if (replacer && !/^(null|undefined)$/.test(replacer.getText()))
    return cx.refuse(replacer, "unsupported-builtin", "A replacer");
  return cx.helper("json.stringify", ...cx.ordered(indent ? [value, indent] : [value]));
};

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

export const SPECIAL_CALLS: Partial<Record<string, SpecialCall>> = {
  String: (cx, node) => (node.arguments.length > 0 ? printed(cx, node.arguments[0]) : lua.literal("")),
  Number: (_, node) => (node.arguments.length > 0 ? undefined : lua.literal(0)),
  "Array.push": push,
  "Array.fill": fill,
  "Array.map": map,
  "Array.filter": filter,
  "Array.reduce": reduce("array-callbacks.reduce"),
  "Array.reduceRight": reduce("array-callbacks.reduceRight"),
  "Array.splice": (cx, node, receiver) => {
    const [start, count, ...items] = node.arguments;
    for (const item of items) checkDense(cx, item, cx.types.at(item));
    const operands = [
      receiver,
      start,
      count ?? (() => lua.literal(Infinity)),
      () => lowerElements(cx, items),
    ];
    return cx.helper("array.splice", ...cx.ordered(operands));
  },
  "ArrayConstructor.from": from,
  "ArrayConstructor.isArray": (cx, node) => callHelper(cx, node, "value.isArray", []),
  "Math.max": pairwise("math.larger"),
  "Math.min": pairwise("math.smaller"),
  "Math.random": (cx) => lua.call(cx.linker.library("math", "random")),
  "JSON.stringify": stringify,
  "ObjectConstructor.keys": listKeys,
  "ObjectConstructor.values": listKeys,
  "ObjectConstructor.entries": listKeys,
  "ObjectConstructor.freeze": (cx, node) => cx.expression(node.arguments[0]),
  "ObjectConstructor.assign": (cx, node) => cx.helper("object.assign", lowerElements(cx, node.arguments)),
  "ObjectConstructor.hasOwn": (cx, node) => hasOwn(cx, node.arguments[0], node.arguments[1]),
  // The fix-up that old targets need after extending Error; here the instance already has its class.
  "ObjectConstructor.setPrototypeOf": (cx, node) =>
    node.arguments[0].kind === ts.SyntaxKind.ThisKeyword && ts.findAncestor(node, ts.isConstructorDeclaration)
      ? cx.expression(node.arguments[0])
      : undefined,
  "Object.hasOwnProperty": (cx, node, receiver) => hasOwn(cx, receiver, node.arguments[0]),
  "CallableFunction.bind": (cx, node, receiver) =>
    keepsThis(cx, node, receiver) && node.arguments.length === 1 ? cx.expression(receiver) : undefined,
  "CallableFunction.call": call,
  "CallableFunction.apply": apply,
  "Number.valueOf": (cx, _, receiver) => cx.expression(receiver),
  "*.toString": (cx, node, receiver) => (node.arguments.length === 0 ? printed(cx, receiver) : undefined),
};
