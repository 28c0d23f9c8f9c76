import ts from "typescript";
import * as lua from "../lua/ast";
import { MATH_CALLS } from "../optimize/arithmetic";
import { STRING_CALLS } from "../optimize/string-calls";
import { isAccess, isEntityName, unwrap } from "../syntax";
import { memberDeclarations } from "./access";
import { lowerPositional, lowerWithRest } from "./arguments";
import { ARRAY_CALLS, hasPlainArguments, type SpecialCall } from "./array-calls";
import { lowerElements } from "./arrays";
import type { Lowering } from "./context";
import { lowerKey } from "./keys";
import type { Step } from "./order";
import { textOf } from "./text";
import { Kind } from "./types";

function printed(cx: Lowering, node: ts.Expression): lua.Expression {
  return textOf(cx, { node, value: cx.expression(node) });
}

/** A method that is read for bind, call or apply is already bound to its object, and no other function has a `this`. */
function keepsThis(cx: Lowering, node: ts.CallExpression, receiver: ts.Expression): boolean {
  const method = unwrap(receiver);
  if (!isAccess(method) || node.arguments.length === 0) return node.arguments.length > 0;
  const mayUseThis = memberDeclarations(cx, method).some(
    (each) =>
      !ts.isPropertyDeclaration(each) &&
      !(cx.types.isStandard(each) && method.expression.getText() === "Math"),
  );
  return !mayUseThis || method.expression.getText() === node.arguments[0].getText();
}

/** The function and the `this` that it is given, which is evaluated only for its effects; then the other arguments. */
function withoutThis(
  cx: Lowering,
  node: ts.CallExpression,
  receiver: ts.Expression,
): [Step[], ts.Expression[]] {
  const [self, ...args] = node.arguments;
  const dropSelf = (): lua.Expression => {
    if (!isEntityName(self)) cx.discard(cx.expression(self));
    return lua.nil();
  };
  return [[receiver, dropSelf], args];
}

/** A source that is undefined would end the list of sources, so `false`, which adds nothing either, stands in. */
const assign: SpecialCall = (cx, node) => {
  const orFalse = (source: ts.Expression): lua.Expression => {
    const value = cx.expression(source);
    return lua.isAlwaysTruthy(value) ? value : lua.binary(value, "or", lua.literal(false));
  };
  return cx.helper("object.assign", lowerElements(cx, node.arguments, orFalse));
};

const bind: SpecialCall = (cx, node, receiver) => {
  if (!keepsThis(cx, node, receiver)) return undefined;
  const [operands, args] = withoutThis(cx, node, receiver);
  if (args.length === 0) return cx.ordered(operands)[0];
  const [callee, , leading] = lowerWithRest(cx, operands, args, 0);
  return cx.helper("partial.withLeading", callee, leading);
};

const call: SpecialCall = (cx, node, receiver) => {
  if (receiver.getText() === "Object.prototype.hasOwnProperty" && hasPlainArguments(node, 2))
    return hasOwn(cx, node.arguments[0], node.arguments[1]);
  if (!keepsThis(cx, node, receiver)) return undefined;
  const [callee, , ...args] = lowerPositional(cx, ...withoutThis(cx, node, receiver));
  return lua.call(callee, ...args);
};

const apply: SpecialCall = (cx, node, receiver) => {
  if (!keepsThis(cx, node, receiver) || !hasPlainArguments(node, 2)) return undefined;
  const [callee, , args] = cx.ordered(withoutThis(cx, node, receiver).flat());
  return lua.call(callee, cx.helper("rest.spread", args));
};

function hasOwn(cx: Lowering, object: ts.Expression, key: ts.Expression): lua.Expression {
  return cx.helper("object.hasOwn", ...cx.ordered([object, () => lowerKey(cx, object, key)]));
}

const stringify: SpecialCall = (cx, node) => {
  const [value, replacer, indent] = node.arguments;
  if (replacer && !/^(null|undefined)$/.test(replacer.getText()))
    return cx.refuse(replacer, "unsupported-builtin", "A replacer");
  // A script's `{}` property and a table from the other side carry no mark, so the type says what they are.
  const helper = cx.types.kindsAt(value) === Kind.Object ? "json.stringifyObject" : "json.stringify";
  return cx.helper(helper, ...cx.ordered(indent ? [value, indent] : [value]));
};

const OTHER_CALLS: Partial<Record<string, SpecialCall>> = {
  String: (cx, node) => (node.arguments.length > 0 ? printed(cx, node.arguments[0]) : lua.literal("")),
  Number: (_, node) => (node.arguments.length > 0 ? undefined : lua.literal(0)),
  "Math.random": (cx) => lua.call(cx.linker.library("math", "random")),
  "JSON.stringify": stringify,

  "ObjectConstructor.freeze": (cx, node) => cx.expression(node.arguments[0]),
  "ObjectConstructor.assign": assign,
  "ObjectConstructor.hasOwn": (cx, node) => hasOwn(cx, node.arguments[0], node.arguments[1]),
  // The fix-up that old targets need after extending Error; here the instance already has its class.
  "ObjectConstructor.setPrototypeOf": (cx, node) =>
    node.arguments[0].kind === ts.SyntaxKind.ThisKeyword && ts.findAncestor(node, ts.isConstructorDeclaration)
      ? cx.expression(node.arguments[0])
      : undefined,
  "Object.hasOwnProperty": (cx, node, receiver) => hasOwn(cx, receiver, node.arguments[0]),
  "CallableFunction.bind": bind,
  "CallableFunction.call": call,
  "CallableFunction.apply": apply,
  "*.valueOf": (cx, _, receiver) => cx.expression(receiver),
};

export function specialCall(path: string): SpecialCall | undefined {
  return [ARRAY_CALLS, MATH_CALLS, STRING_CALLS, OTHER_CALLS].find((calls) => Object.hasOwn(calls, path))?.[
    path
  ];
}
