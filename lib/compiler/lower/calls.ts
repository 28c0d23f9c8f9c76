import ts from "typescript";
import * as lua from "../lua/ast";
import { isPlainName } from "../lua/names";
import { isEngineOrScriptClass } from "../emit/kinds";
import {
  hasModifier,
  isAccess,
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
  isScriptMember,
  lowerObjectAndKey,
  mayBeClassMethod,
  memberDeclarations,
} from "./access";
import { lowerArguments } from "./arguments";
import { lowerElements } from "./arrays";
import { lowerStandardCall, lowerStandardNew } from "./builtins";
import { construct, lowerSuperCall, lowerSuperMethodCall } from "./classes";
import type { Lowering } from "./context";
import { lowerExtension } from "./extensions";
import { concatenate, textOf } from "./text";
import { Kind } from "./types";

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

export function lowerDynamicCall(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const [object, key] = lowerObjectAndKey(cx, callee);
  const operands = lowerArguments(cx, node, [() => object, () => key]);
  const args = operands.slice(2);
  if (
    Math.max(args.length, node.arguments.length) <= INVOKE_ARITY &&
    !node.arguments.some(ts.isSpreadElement)
  )
    return cx.helper("class.invoke", ...operands);
  return lua.call(cx.helper("class.bound", operands[0], operands[1]), ...args);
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
  const lowerText = (argument: ts.Expression): lua.Expression =>
    ts.isSpreadElement(argument)
      ? cx.helper("text.join", lowerElements(cx, [argument]), lua.literal(" "))
      : textOf(cx, { node: argument, value: cx.expression(argument) });
  const texts = cx.ordered(node.arguments.map((argument) => () => lowerText(argument)));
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
  if (declarations.length > 0 && declarations.every(isClassMethod) && !mayBeStandIn(cx, callee))
    return lowerMethodCall(cx, node, callee);
  if (name !== undefined && declarations.length === 0 && cx.types.kindsAt(callee.expression) & Kind.Unknown) {
    if (name === "toString" && node.arguments.length === 0)
      return cx.helper("text.toText", cx.expression(callee.expression));
    const isStandardName = name in Array.prototype || name in String.prototype || name in Number.prototype;
    return isStandardName
      ? cx.refuse(callee, "unknown-type", `Calling ${name}`)
      : lowerDynamicCall(cx, node, callee);
  }
  return mayBeClassMethod(cx, callee) ? lowerDynamicCall(cx, node, callee) : lowerPlainCall(cx, node);
}

function lowerSuperMember(cx: Lowering, node: ts.CallExpression, callee: Access): lua.Expression {
  const name = accessedName(callee) ?? "";
  const isScript = memberDeclarations(cx, callee).some(
    (each) => cx.types.isNative(each) || isScriptMember(cx, each),
  );
  return isScript
    ? lua.callMethod(lua.name("__base"), name, ...lowerArguments(cx, node, []))
    : lowerSuperMethodCall(cx, node, name);
}

function dispatch(cx: Lowering, node: ts.CallExpression): lua.Expression {
  const callee = unwrap(node.expression);
  if (callee.kind === ts.SyntaxKind.SuperKeyword) return lowerSuperCall(cx, node);
  if (callee.kind === ts.SyntaxKind.ImportKeyword)
    return cx.refuse(node, "unsupported-syntax", "import()", "Import at the top of the file.");
  if (isAccess(callee) && callee.expression.kind === ts.SyntaxKind.SuperKeyword)
    return lowerSuperMember(cx, node, callee);
  const declaration = isAccess(callee) ? memberDeclarations(cx, callee)[0] : cx.types.declarationAt(callee);
  if (cx.types.isStandard(declaration)) return lowerStandardCall(cx, node, callee, declaration!);
  if (cx.types.isNative(declaration))
    return lowerExtension(cx, node) ?? lowerNativeCall(cx, node, callee, declaration!);
  return isAccess(callee) && !isNamespaceMember(cx, callee)
    ? lowerMemberCall(cx, node, callee)
    : lowerPlainCall(cx, node);
}

/** Whether several results are taken apart or passed on at once, rather than kept. */
function takesSeveralResults(node: ts.CallExpression): boolean {
  const { parent } = withWrappers(node);
  if (ts.isVariableDeclaration(parent)) return ts.isArrayBindingPattern(parent.name);
  if (ts.isBinaryExpression(parent)) return ts.isArrayLiteralExpression(parent.left);
  return [
    ts.isReturnStatement,
    ts.isArrowFunction,
    ts.isElementAccessExpression,
    ts.isSpreadElement,
    ts.isForOfStatement,
  ].some((test) => test(parent));
}

export function lowerCall(cx: Lowering, node: ts.CallExpression): lua.Expression {
  const call = dispatch(cx, node);
  const isKept =
    !isDiscarded(node) && !takesSeveralResults(node) && cx.types.isMultipleResults(cx.types.at(node));
  return isKept ? lua.list([call]) : call;
}

export function lowerNew(cx: Lowering, node: ts.NewExpression): lua.Expression {
  const declaration = cx.types.declarationAt(unwrap(node.expression));
  if (cx.types.isStandard(declaration) && !isAccess(unwrap(node.expression)))
    return lowerStandardNew(cx, node);
  if (/^Lua(Table|Map|Set)$/.test(node.expression.getText()) && cx.types.isNative(declaration))
    return lua.list([]);
  const [type, ...args] = lowerArguments(cx, node, [() => cx.pin(cx.expression(node.expression))]);
  return declaration && isEngineOrScriptClass(cx.types, declaration)
    ? lua.call(type, ...args)
    : construct(type, args);
}
