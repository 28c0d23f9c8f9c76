import ts from "typescript";
import * as lua from "../lua/ast";
import { lowerCollectionCall } from "../optimize/collections";
import { lowerPipeline } from "../optimize/pipeline-loops";
import { isPlainTable } from "../optimize/plain-tables";
import { isAccess, parametersOf, unwrap, type Access } from "../syntax";
import { accessedName, isGivenItsObject } from "./access";
import { lowerPositional, lowerWithRest } from "./arguments";
import { lowerDenseElements } from "./arrays";
import { specialCall } from "./builtin-calls";
import { lowerDynamicCall, lowerMethodCall } from "./calls";
import { construct } from "./classes";
import { padded, type Lowering } from "./context";
import { ITERATOR_KEY } from "./keys";
import { lowerNumbers } from "./operators";
import { Kind } from "./types";

/*
 * JavaScript's standard library. A member is supported when the runtime module of its owner exports a function
 * of the same name: `list.map(f)` is `map(list, f)` of runtime/array.ts.
 */

const METHOD_MODULES: Record<string, string[]> = {
  Array: ["array", "array-search", "array-callbacks", "sorting"],
  String: ["string", "space", "letter-case"],
  Number: ["number", "number-format"],
};
const FUNCTION_MODULES: Record<string, string[]> = {
  Math: ["math", "math-rare"],
  JSON: ["json", "json-parse"],
  ArrayConstructor: ["array"],
  NumberConstructor: ["number"],
  ObjectConstructor: ["object"],
  StringConstructor: ["string"],
};
const COLLECTIONS = ["Map", "Set", "WeakMap", "WeakSet"];
const ERRORS = ["Error", "TypeError", "RangeError", "SyntaxError", "ReferenceError"];
const GLOBALS: Record<string, string> = {
  String: "text.toText",
  Number: "number.toNumber",
  Boolean: "value.isTruthy",
  parseInt: "number.parseInt",
  parseFloat: "number.parseFloat",
  isNaN: "number.convertsToNaN",
  isFinite: "number.convertsToFinite",
  ...Object.fromEntries(
    COLLECTIONS.map((name) => [
      name,
      `${name.startsWith("Weak") ? "weak-collections" : "collections"}.${name}`,
    ]),
  ),
  ...Object.fromEntries(ERRORS.map((name) => [name, `errors.${name}`])),
};
const SAME_IN_LUA = ["floor", "ceil", "sqrt", "abs", "sin", "cos", "tan", "asin", "acos", "exp"];
const CONSTANTS: Record<string, object> = { Math, NumberConstructor: Number };
const PLAIN_DATA = /^(Error|ErrorOptions|Iterator\w+Result)\.|\.size$/;

/** The interface that declares a member; a read-only interface counts as the full one. */
export function ownerOf(declaration: ts.Declaration): string {
  return ts.isInterfaceDeclaration(declaration.parent)
    ? declaration.parent.name.text.replace(/^Readonly/, "")
    : "";
}

function findHelper(cx: Lowering, modules: string[] | undefined, name: string): string | undefined {
  return modules
    ?.map((module) => `${module}.${name}`)
    .find((path) => cx.project.runtimeArity(path) !== undefined);
}

/** The function of the runtime that does what a method of an array, a string or a number does. */
export function methodHelper(cx: Lowering, owner: string, name: string): string | undefined {
  return findHelper(cx, METHOD_MODULES[owner], name);
}

function refuseMember(cx: Lowering, node: ts.Node, owner: string, name: string): lua.Expression {
  return cx.refuse(
    node,
    "unsupported-builtin",
    `${owner.replace(/Constructor$|^(Call|New)able/, "")}.${name}`,
  );
}

export function lowerStandardGlobal(cx: Lowering, node: ts.Node, name: string): lua.Expression {
  if (name === "undefined") return lua.nil();
  if (name === "NaN" || name === "Infinity") return lua.literal(Number(name));
  if (Object.hasOwn(GLOBALS, name)) return cx.linker.runtime(GLOBALS[name]);
  if (name === "Promise") return cx.refuse(node, "coroutine", name);
  return name === "RegExp" ? cx.refuse(node, "regex") : cx.refuse(node, "unsupported-builtin", name);
}

/** A standard member that is read rather than called. Gives undefined for one that is an ordinary field. */
export function lowerStandardMember(
  cx: Lowering,
  node: Access,
  declaration: ts.Declaration,
): lua.Expression | undefined {
  const [owner, name] = [ownerOf(declaration), accessedName(node)!];
  const path = `${owner}.${name}`;

  if (name === "size" && isPlainTable(cx, node.expression))
    return cx.helper("value.countKeys", cx.expression(node.expression));
  if (PLAIN_DATA.test(path)) return undefined;
  if (path === "SymbolConstructor.iterator") return lua.literal(ITERATOR_KEY);
  if (path === "Object.constructor" && cx.types.at(node.expression).getStringIndexType()) return undefined;
  if (path === "Object.constructor") return lua.index(cx.expression(node.expression), "__class");
  if (path === "Function.name" && cx.types.at(node.expression).getCallSignatures().length === 0)
    return undefined;
  if (name === "prototype" && ERRORS.includes(node.expression.getText())) return undefined;
  if (COLLECTIONS.includes(owner) && isGivenItsObject(node))
    return cx.helper("class.bound", cx.expression(node.expression), lua.literal(name));
  return lowerStandardValue(cx, node, declaration);
}

/** A constant or a function of `Math`, `Number` and the like, which needs no object. */
export function lowerStandardValue(cx: Lowering, node: ts.Node, declaration: ts.Declaration): lua.Expression {
  const [owner, name] = [ownerOf(declaration), ts.getNameOfDeclaration(declaration)!.getText()];
  const constant: unknown = Reflect.get(CONSTANTS[owner] ?? {}, name);
  if (typeof constant === "number") return lua.literal(constant);
  if (owner === "Math" && SAME_IN_LUA.includes(name)) return cx.linker.library("math", name);
  const takesList = ts.isFunctionLike(declaration) && ts.hasRestParameter(declaration);
  const helper = findHelper(cx, FUNCTION_MODULES[owner], takesList ? `${name}Value` : name);
  return helper ? cx.linker.runtime(helper) : refuseMember(cx, node, owner, name);
}

/** A helper takes what the standard function takes, with a rest parameter as one array. */
export function callHelper(
  cx: Lowering,
  node: ts.CallExpression,
  helper: string,
  leading: ts.Expression[],
): lua.Expression {
  const declaration = cx.types.signatureAt(node);
  if (!declaration)
    return cx.refuse(node, "unsupported-builtin", "A call whose types TypeScript cannot work out");
  const count = cx.project.runtimeArity(helper)! - leading.length;
  if (ts.hasRestParameter(declaration))
    return cx.helper(
      helper,
      ...lowerWithRest(cx, leading, node.arguments, parametersOf(declaration).length - 1),
    );
  if (node.arguments.length > count)
    return cx.refuse(
      node.arguments[count],
      "unsupported-builtin",
      `This argument of ${helper.split(".")[1]}`,
    );
  return cx.helper(helper, ...lowerPositional(cx, leading, node.arguments, count));
}

function lowerGlobalCall(cx: Lowering, node: ts.CallExpression, name: string): lua.Expression {
  if (name === "Array" || ERRORS.includes(name)) return lowerStandardNew(cx, node);
  const special = specialCall(name)?.(cx, node, node.expression);
  if (special) return special;
  return Object.hasOwn(GLOBALS, name)
    ? callHelper(cx, node, GLOBALS[name], [])
    : lowerStandardGlobal(cx, node, name);
}

export function lowerStandardCall(
  cx: Lowering,
  node: ts.CallExpression,
  callee: ts.Expression,
  declaration: ts.Declaration,
): lua.Expression {
  if (!isAccess(callee)) return lowerGlobalCall(cx, node, callee.getText());
  const [owner, name] = [ownerOf(declaration), accessedName(callee)!];
  const special =
    lowerPipeline(cx, node) ??
    (specialCall(`${owner}.${name}`) ?? specialCall(`*.${name}`))?.(cx, node, callee.expression);
  if (special) return special;
  if (COLLECTIONS.includes(owner)) return lowerCollectionCall(cx, node) ?? lowerMethodCall(cx, node, callee);
  if (owner === "Iterator" && name === "next") return lowerDynamicCall(cx, node, callee);
  if (
    owner === "Math" &&
    !node.arguments.some(ts.isSpreadElement) &&
    !ts.hasRestParameter(declaration as ts.MethodSignature)
  )
    return lua.call(lowerStandardValue(cx, callee, declaration), ...lowerNumbers(cx, node.arguments));
  if (owner === "Math" && SAME_IN_LUA.includes(name))
    return lua.call(cx.linker.library("math", name), ...lowerPositional(cx, [], node.arguments, 1));
  const isMethod = owner in METHOD_MODULES;
  const helper = findHelper(cx, (isMethod ? METHOD_MODULES : FUNCTION_MODULES)[owner], name);
  return helper
    ? callHelper(cx, node, helper, isMethod ? [callee.expression] : [])
    : refuseMember(cx, callee, owner, name);
}

export function lowerStandardNew(cx: Lowering, node: ts.NewExpression | ts.CallExpression): lua.Expression {
  const name = unwrap(node.expression).getText();
  const args = node.arguments ?? [];
  if (name === "Array") {
    if (args.length === 1 && cx.types.kindsAt(args[0]) & (Kind.Number | Kind.Unknown))
      return cx.refuse(node, "sparse-array", "Array(n) is all holes unless .fill(value) follows");
    return lowerDenseElements(cx, args);
  }
  if (!COLLECTIONS.includes(name) && !ERRORS.includes(name))
    return lowerStandardGlobal(cx, node, Object.hasOwn(GLOBALS, name) ? `new ${name}` : name);
  const count = ERRORS.includes(name) ? 2 : 1;
  return construct(cx.linker.runtime(GLOBALS[name]), padded(lowerPositional(cx, [], args, count), count));
}
