import ts from "typescript";
import * as lua from "../lua/ast";
import { isPlainName } from "../lua/names";
import { isEngineOrScriptClass } from "../emit/kinds";
import { lowerFinalMethod } from "../optimize/final-classes";
import { lowerFormulaCall } from "../optimize/formulas";
import { constructInPlace } from "../optimize/instances";
import { isPlainTable } from "../optimize/plain-tables";
import { isRepeated } from "../optimize/repetition";
import {
  hasModifier,
  isAccess,
  isAmbient,
  isAssignment,
  isClassMethod,
  isDiscarded,
  isStatic,
  parametersOf,
  unwrap,
  withWrappers,
  type Access,
} from "../syntax";
import {
  accessedName,
  isNamespaceMember,
  isMultipleResultsCall,
  isScriptMember,
  lowerAccessedKey,
  lowerObjectAndKey,
  lowerThis,
  mayBeClassMethod,
  memberDeclarations,
  superTable,
} from "./access";
import { lowerArguments } from "./arguments";
import { lowerElements } from "./arrays";
import { lowerStandardCall, lowerStandardNew } from "./builtins";
import { construct, lowerSuperCall } from "./classes";
import type { Lowering } from "./context";
import { lowerExtension } from "./extensions";
import { returnsSeveral } from "./jumps";
import { isQuiet, mayMeetGetter, orderedForConversion, prepareAll } from "./order";
import { concatenate, textOf } from "./text";
import { Kind, isOnly } from "./types";
import { mayBeBuiltInMethod, mayBeCollectionMethod } from "./views";

const LUA_LIBRARIES = ["math", "string", "table", "utf8"];
const LOGGERS = ["log", "log_warning", "log_error", "print"];
const CONSOLE: Record<string, string> = { log: "log", warn: "log_warning", error: "log_error" };
/** How many arguments runtime/class.ts's `invoke` passes on. */
const INVOKE_ARITY = 4;

function hasNoSelfTag(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "noSelf");
}

/** Whether a member that the engine or Lua provides is called with a colon. */
function isNativeMethod(declaration: ts.Declaration): boolean {
  if (!ts.isMethodDeclaration(declaration) && !ts.isMethodSignature(declaration)) return false;
  const declaresNoThis =
    parametersOf(declaration).length < declaration.parameters.length &&
    declaration.parameters[0].type?.kind === ts.SyntaxKind.VoidKeyword;
  return (
    !isStatic(declaration) &&
    !declaresNoThis &&
    !hasNoSelfTag(declaration) &&
    !hasNoSelfTag(declaration.parent)
  );
}

export function lowerMethodCall(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const name = accessedName(callee)!;
  const lowerReceiver = (): lua.Expression => cx.expression(callee.expression);
  if (isPlainName(name)) {
    const [receiver, ...args] = lowerArguments(cx, node, [lowerReceiver]);
    return lua.callMethod(receiver, name, ...args);
  }
  const [receiver, ...args] = lowerArguments(cx, node, [() => cx.pin(lowerReceiver())]);
  return lua.call(lua.index(receiver, name), receiver, ...args);
}

/** Whether the member is a class's method wherever the program itself defines it. */
function isMostlyMethod(cx: Lowering, callee: Access): boolean {
  const name = accessedName(callee);
  return (
    name !== undefined &&
    isOnly(cx.types.presentKindsAt(callee.expression), Kind.Object) &&
    cx.anyMember("classMethod", name) &&
    !(["plainFunction", "assigned", "getter"] as const).some((role) => cx.anyMember(role, name))
  );
}

/** One look-up confirms that it is, and a helper adapts what came from elsewhere. */
function lowerLikelyMethodCall(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const name = accessedName(callee)!;
  const object = cx.pin(cx.expression(callee.expression));
  const known = lua.index(cx.linker.runtime("class.METHODS"), lua.index(object, name));
  const adapted = cx.helper("class.asMethod", object, lua.literal(name));
  const method = cx.temporary(lua.binary(known, "or", adapted), isPlainName(name) ? name : "method");
  return lua.call(method, object, ...lowerArguments(cx, node, []));
}

/** Calls a member that takes its object if it is the method of a class. It is read before the arguments are. */
export function lowerDynamicCall(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const checked = cx.evaluated.get(node.expression);
  if (!checked && isRepeated(cx, node) && isMostlyMethod(cx, callee))
    return lowerLikelyMethodCall(cx, node, callee);
  const [object, key] = checked ? [cx.expression(callee.expression)] : lowerObjectAndKey(cx, callee);
  const args = prepareAll(cx, () => lowerArguments(cx, node, []));
  const isShort =
    node.arguments.length <= INVOKE_ARITY &&
    args.length <= INVOKE_ARITY &&
    !node.arguments.some(ts.isSpreadElement);
  if (isShort && !checked && isQuiet(cx, ...args) && !mayMeetGetter(cx, key))
    return cx.helper("class.invoke", ...cx.ordered([() => object, () => key, ...args]));
  const owner = checked || cx.mayRunCode(key) ? cx.pin(object) : cx.reusable(object);
  const member = checked ?? lua.index(owner, key);
  if (isShort) return cx.helper("class.callOn", ...cx.ordered([() => owner, () => member, ...args]));
  const [bound, ...values] = cx.ordered([() => cx.helper("class.boundTo", owner, member), ...args]);
  return lua.call(bound, ...values);
}

function lowerPlainCall(
  cx: Lowering,
  node: ts.CallExpression,
  lowerCallee = (): lua.Expression => cx.expression(node.expression),
): lua.Expression {
  const [callee, ...args] = lowerArguments(cx, node, [lowerCallee]);
  return lua.call(callee, ...args);
}

/** Lua would print `6 / 2` as 3.0. */
function lowerLog(cx: Lowering, node: ts.CallExpression, logger: string): lua.Expression {
  const texts = node.arguments.map((argument) => () => {
    const value = cx.expression(argument);
    return cx.types.kindsAt(argument) & Kind.Number ? textOf(cx, { node: argument, value }) : value;
  });
  return lua.call(logger, ...cx.ordered(texts));
}

function lowerConsole(cx: Lowering, node: ts.CallExpression, logger: string): lua.Expression {
  if (node.arguments.some(ts.isSpreadElement)) {
    const orText = (argument: ts.Expression): lua.Expression =>
      cx.helper("value.orElse", cx.expression(argument), lua.literal("undefined"));
    return lua.call(
      logger,
      cx.helper("text.join", lowerElements(cx, node.arguments, orText), lua.literal(" ")),
    );
  }
  const texts = orderedForConversion(cx, node.arguments).map((value, at) =>
    textOf(cx, { node: node.arguments[at], value }),
  );
  return lua.call(
    logger,
    concatenate(
      cx,
      texts.flatMap((text, at) => (at > 0 ? [lua.literal(" "), text] : [text])),
    ),
  );
}

function lowerNativeCall(
  cx: Lowering,
  node: ts.CallExpression,
  callee: ts.Expression,
  declaration: ts.Declaration,
): lua.Expression {
  const isSpread = node.arguments.some(ts.isSpreadElement);
  if (!isAccess(callee))
    return LOGGERS.includes(callee.getText()) && !isSpread
      ? lowerLog(cx, node, callee.getText())
      : lowerPlainCall(cx, node);
  const [owner, name] = [callee.expression.getText(), accessedName(callee)!];
  if (owner === "console") return lowerConsole(cx, node, CONSOLE[name]);
  if (isNativeMethod(declaration)) return lowerMethodCall(cx, node, callee);
  return LUA_LIBRARIES.includes(owner)
    ? lowerPlainCall(cx, node, () => cx.linker.library(owner, name))
    : lowerPlainCall(cx, node);
}

/** A class with no private member is only a shape, which an object with a plain function also fits. A method can also be replaced. */
function mayBeStandIn(cx: Lowering, callee: Access): boolean {
  if (mayBeClassMethod(cx, callee) && cx.anyMember("assigned", accessedName(callee)!)) return true;
  if (callee.expression.kind === ts.SyntaxKind.ThisKeyword) return false;
  const isHidden = ({ valueDeclaration: member }: ts.Symbol): boolean =>
    member !== undefined &&
    (hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier) ||
      /^#/.test(ts.getNameOfDeclaration(member)?.getText() ?? ""));
  const members = cx.types.at(callee.expression).getNonNullableType().getProperties();
  return (
    !members.some(isHidden) &&
    mayBeClassMethod(cx, callee) &&
    cx.anyMember("plainFunction", accessedName(callee)!)
  );
}

function lowerMemberCall(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const declarations = memberDeclarations(cx, callee);
  const name = accessedName(callee);
  if (callee.getText().endsWith("[Symbol.iterator]"))
    return cx.helper("iteration.iteratorOf", cx.expression(callee.expression));
  if (declarations.length > 0 && declarations.every(isClassMethod) && !mayBeStandIn(cx, callee)) {
    const method = lowerFinalMethod(cx, callee);
    return method
      ? lua.call(method, ...lowerArguments(cx, node, [callee.expression]))
      : lowerMethodCall(cx, node, callee);
  }
  if (name !== undefined && cx.types.at(callee.expression).flags & ts.TypeFlags.Any)
    return name in Object.prototype
      ? cx.refuse(callee, "unknown-type", `Calling ${name}`)
      : lowerDynamicCall(cx, node, callee);
  return mayBeClassMethod(cx, callee) ? lowerDynamicCall(cx, node, callee) : lowerPlainCall(cx, node);
}

function lowerSuperMember(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const declarations = memberDeclarations(cx, callee);
  if (declarations.some((each) => cx.types.isNative(each) || isScriptMember(cx, each)))
    return lua.callMethod(lua.name("__base"), accessedName(callee)!, ...lowerArguments(cx, node, []));
  if (declarations.some(ts.isAccessor)) return lowerPlainCall(cx, node);
  const method = (): lua.Expression => lua.index(superTable(cx, node), lowerAccessedKey(cx, callee));
  const [inherited, ...args] = lowerArguments(cx, node, [method, () => lowerThis(cx, node)]);
  return lua.call(inherited, ...args);
}

/** Every value has a `toString`, whatever its type says of it. */
function isPlainToString(cx: Lowering, node: ts.CallExpression, callee: Access): boolean {
  const isOwn = (each: ts.Declaration): boolean =>
    isClassMethod(each) ||
    cx.types.isNative(each) ||
    (!isAmbient(each) && ts.isFunctionLike(each) && each.parameters.length > 0);
  return (
    accessedName(callee) === "toString" &&
    node.arguments.length === 0 &&
    !memberDeclarations(cx, callee).some(isOwn) &&
    !isNamespaceMember(cx, callee)
  );
}

function dispatch(cx: Lowering, node: ts.CallExpression): lua.Expression {
  const callee = unwrap(node.expression);
  if (callee.kind === ts.SyntaxKind.SuperKeyword) return lowerSuperCall(cx, node);
  if (callee.kind === ts.SyntaxKind.ImportKeyword)
    return cx.refuse(node, "unsupported-syntax", "import()", "Import at the top of the file.");
  if (isAccess(callee) && callee.expression.kind === ts.SyntaxKind.SuperKeyword)
    return lowerSuperMember(cx, node, callee);
  if (isAccess(callee)) {
    if (isPlainToString(cx, node, callee))
      return textOf(cx, { node: callee.expression, value: cx.expression(callee.expression) });
    if (mayBeBuiltInMethod(cx, callee)) return lowerPlainCall(cx, node);
    if (mayBeCollectionMethod(cx, callee)) return lowerDynamicCall(cx, node, callee);
  }
  const declaration = isAccess(callee) ? memberDeclarations(cx, callee)[0] : cx.types.declarationAt(callee);
  if (cx.types.isStandard(declaration)) return lowerStandardCall(cx, node, callee, declaration!);
  if (cx.types.isNative(declaration))
    return lowerExtension(cx, node) ?? lowerNativeCall(cx, node, callee, declaration!);
  return isAccess(callee) && !isNamespaceMember(cx, callee)
    ? lowerMemberCall(cx, node, callee)
    : lowerPlainCall(cx, node);
}

/** Whether several results are taken apart or passed on at once, rather than kept. */
function takesSeveralResults(cx: Lowering, node: ts.CallExpression): boolean {
  const { parent } = withWrappers(node);
  if (!isMultipleResultsCall(cx, node)) return false;
  if (ts.isVariableDeclaration(parent)) return ts.isArrayBindingPattern(parent.name);
  if (ts.isBinaryExpression(parent))
    return isAssignment(parent) && ts.isArrayLiteralExpression(parent.left) && isDiscarded(parent);
  if (ts.isReturnStatement(parent) || ts.isArrowFunction(parent)) return returnsSeveral(cx, node);
  return ts.isElementAccessExpression(parent) || ts.isSpreadElement(parent);
}

export function lowerCall(cx: Lowering, node: ts.CallExpression): lua.Expression {
  const call = lowerFormulaCall(cx, node) ?? dispatch(cx, node);
  const isKept =
    !isDiscarded(node) && cx.types.isMultipleResults(cx.types.at(node)) && !takesSeveralResults(cx, node);
  return isKept ? lua.list([call]) : call;
}

export function lowerNew(cx: Lowering, node: ts.NewExpression): lua.Expression {
  if (isPlainTable(cx, node)) return lua.list([]);
  const declaration = cx.types.declarationAt(unwrap(node.expression));
  if (cx.types.isStandard(declaration) && !isAccess(unwrap(node.expression)))
    return lowerStandardNew(cx, node);
  if (/^Lua(Table|Map|Set)$/.test(node.expression.getText()) && cx.types.isNative(declaration))
    return lua.list([]);
  const [type, ...args] = lowerArguments(cx, node, [() => cx.pin(cx.expression(node.expression))]);
  return declaration && isEngineOrScriptClass(cx.types, declaration)
    ? lua.call(type, ...args)
    : (constructInPlace(cx, node, type, args) ?? construct(type, args));
}
