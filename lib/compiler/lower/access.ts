import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { lowerOldest } from "../optimize/collections";
import { scriptKindOf } from "../emit/kinds";
import { lowerFormulaGetter } from "../optimize/formulas";
import { keptLength } from "../optimize/kept-lengths";
import { readNumbered } from "../optimize/numbered-records";
import { lowerFilteredLength } from "../optimize/pipeline-loops";
import { lowerCharacter } from "../optimize/string-calls";
import {
  isWrittenValue,
  baseClassOf,
  isAccess,
  isClassMethod,
  isEntityName,
  isStatic,
  isWritten,
  ownerOfThis,
  unwrap,
  usesThis,
  withWrappers,
  type Access,
} from "../syntax";
import { lowerStandardMember } from "./builtins";
import { enumValue, scriptConstant } from "./constants";
import type { Lowering } from "./context";
import { lowerKey, memberName } from "./keys";
import { refersToItsObject } from "./objects";
import { Kind, isOnly } from "./types";
import { lowerName } from "./variables";
import { lowerBuiltInMethod, mayBeBuiltInMethod, mayBeCollectionMethod } from "./views";

/** The name in `a.name` or `a["name"]`. */
export function accessedName(node: Access): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return memberName(node.name);
  return ts.isStringLiteralLike(node.argumentExpression) ? node.argumentExpression.text : undefined;
}

export function memberDeclarations(cx: Lowering, node: Access): ts.Declaration[] {
  return (accessedName(node) === undefined ? [] : (cx.types.symbolAt(node)?.declarations ?? [])).filter(
    ts.getNameOfDeclaration,
  );
}

export function isNamespaceMember(cx: Lowering, node: ts.Node): boolean {
  if (!ts.isPropertyAccessExpression(node)) return false;
  const owner = ts.isIdentifier(node.expression) || ts.isPropertyAccessExpression(node.expression);
  const declaration = owner ? cx.types.declarationAt(node.expression) : undefined;
  return declaration !== undefined && ts.isSourceFile(declaration);
}

export function isScriptMember(cx: Lowering, declaration: ts.Declaration): boolean {
  return (
    ts.isClassDeclaration(declaration.parent) && scriptKindOf(cx.types, declaration.parent) !== undefined
  );
}

/**
 * Only the methods of classes take their object as a first argument. Behind an interface or a computed key
 * such a method may hide, if some class has one of that name, and then only the running code can tell.
 */
export function mayBeClassMethod(cx: Lowering, node: Access): boolean {
  const name = accessedName(node);
  if (name === undefined) return !isOnly(cx.types.presentKindsAt(node.expression), Kind.Array | Kind.String);
  if (mayBeCollectionMethod(cx, node)) return true;
  if (!cx.anyMember("classMethod", name)) return false;
  const declarations = memberDeclarations(cx, node);
  const isOwnedElsewhere = (each: ts.Declaration): boolean =>
    cx.types.isNative(each) || isScriptMember(cx, each);
  return !declarations.some(isOwnedElsewhere);
}

export function lowerThis(cx: Lowering, node: ts.Node): lua.Expression {
  return cx.receivers.get(ownerOfThis(node) ?? node) ?? cx.refuse(node, "unbound-this");
}

export function lowerMetaProperty(cx: Lowering, node: ts.MetaProperty): lua.Expression {
  const owner = ownerOfThis(node);
  return node.keywordToken === ts.SyntaxKind.NewKeyword && owner && ts.isConstructorDeclaration(owner)
    ? lua.index(lowerThis(cx, node), "__class")
    : cx.refuse(node, "unsupported-syntax", `${node.getText()} in this place`, "Use a constant.");
}

/** The table in which `super.name` is found. */
export function superTable(cx: Lowering, node: ts.Node): lua.Expression {
  const member = ownerOfThis(node)!;
  const base = ts.isClassLike(member.parent) ? baseClassOf(member.parent) : undefined;
  if (!base)
    return cx.refuse(node, "unsupported-syntax", "super outside a class", "Name the object instead.");
  const parent = lua.index(cx.classTables.get(member.parent) ?? lua.nil(), "__super");
  return isStatic(member) ? parent : lua.index(parent, "prototype");
}

/** The name of a member that cannot be a position in an array. */
function plainName(node: Access): string | undefined {
  const name = accessedName(node);
  return ts.isPropertyAccessExpression(node) || Number.isNaN(Number(name)) ? name : undefined;
}

export function lowerAccessedKey(cx: Lowering, node: Access): lua.Expression {
  const name = plainName(node);
  return name === undefined
    ? lowerKey(cx, node.expression, (node as ts.ElementAccessExpression).argumentExpression)
    : lua.literal(name);
}

export function lowerObjectAndKey(cx: Lowering, node: Access): lua.Expression[] {
  if (
    isWritten(node) &&
    isFunctionTyped(cx, node.expression) &&
    !cx.types.isNativeType(cx.types.at(node.expression))
  )
    cx.refuse(
      node,
      "unsupported-syntax",
      "A property on a function",
      "Keep the value in a variable beside it.",
    );
  return cx.ordered([node.expression, () => lowerAccessedKey(cx, node)]);
}

/** Whether only the running code can tell an array index from an object key. */
export function isDynamicIndex(cx: Lowering, node: Access): node is ts.ElementAccessExpression {
  if (!ts.isElementAccessExpression(node)) return false;
  const kinds = cx.types.presentKindsAt(node.expression);
  return kinds !== Kind.Array && kinds !== Kind.Object && plainName(node) === undefined;
}

/** TypeScript lets an array stand for a `Record<number, T>`. */
export function mayBeArrayInDisguise(cx: Lowering, node: Access): boolean {
  if (!ts.isElementAccessExpression(node) || cx.types.presentKindsAt(node.expression) !== Kind.Object)
    return false;
  const type = cx.types.at(node.expression);
  return (
    !cx.types.isNativeType(type) &&
    type.getNumberIndexType() !== undefined &&
    !type.getStringIndexType() &&
    type.getProperties().length === 0
  );
}

/** Reads `length` from a value of these kinds. */
export function readLength(cx: Lowering, object: lua.Expression, kinds: number): lua.Expression {
  if (isOnly(kinds, Kind.Array | Kind.String)) return lua.lengthOf(object);
  return cx.helper("value.lengthOf", object);
}

/** Testing a method, or comparing it with one read the same way, needs no callable copy of it. */
function isOnlyInspected(node: Access): boolean {
  const { parent } = withWrappers(node);
  if (ts.isBinaryExpression(parent)) {
    const isRead = (side: ts.Expression): boolean =>
      isAccess(side) ? accessedName(side) === accessedName(node) : side.getText() === "undefined";
    if (parent.operatorToken.getText() === "&&") return parent.left === node;
    return /^[!=]==?$/.test(parent.operatorToken.getText()) && [parent.left, parent.right].every(isRead);
  }
  if (ts.isCallExpression(parent)) return parent.expression === withWrappers(node);
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  return ts.isIfStatement(parent) || ts.isTypeOfExpression(parent) || ts.isPrefixUnaryExpression(parent);
}

export function isGivenItsObject(node: Access): boolean {
  const { parent } = withWrappers(node);
  return ts.isPropertyAccessExpression(parent) && /^(bind|call|apply)$/.test(parent.name.text);
}

export function isFunctionTyped(cx: Lowering, node: ts.Node): boolean {
  return !isWrittenValue(node) && cx.types.at(node).getNonNullableType().getCallSignatures().length > 0;
}

function mayBeBuiltInLength(cx: Lowering, node: Access, declaration: ts.Declaration | undefined): boolean {
  if (cx.types.isNative(declaration) || isFunctionTyped(cx, node.expression)) return false;
  return (
    cx.types.presentKindsAt(node.expression) !== Kind.Object ||
    (declaration !== undefined && ts.isPropertySignature(declaration)) ||
    cx.types.shapes.isViewOf(cx.types.at(node.expression), "Array")
  );
}

function lowerResultIndex(cx: Lowering, node: ts.ElementAccessExpression): lua.Expression {
  const position = cx.expression(node.argumentExpression);
  if (!tstl.isNumericLiteral(position)) return cx.refuse(node, "multiple-results");
  const results = Array.from({ length: position.value + 1 }, () => cx.newLocal("result"));
  cx.emit(lua.local(results, cx.expression(node.expression)));
  return results[position.value];
}

export function isMultipleResultsCall(cx: Lowering, node: ts.Expression): boolean {
  const call = unwrap(node);
  // The end of an optional chain passes through a test, which only one value survives.
  const endsChain = ts.isOptionalChain(call) && !ts.isOptionalChain(call.parent);
  return ts.isCallExpression(call) && !endsChain && cx.types.isMultipleResults(cx.types.at(call));
}

export function lowerAccess(cx: Lowering, node: Access): lua.Expression {
  const declarations = memberDeclarations(cx, node);
  const [declaration] = declarations;
  const constant = enumValue(cx.types, declaration) ?? scriptConstant(cx.types, declaration);
  if (constant !== undefined) {
    if (!isEntityName(node.expression)) cx.discard(cx.expression(node.expression));
    return lua.literal(constant);
  }
  const shortcut = lowerOldest(cx, node) ?? lowerFormulaGetter(cx, node);
  if (shortcut) return shortcut;
  if (isNamespaceMember(cx, node)) return lowerName(cx, node as ts.PropertyAccessExpression);
  if (node.expression.kind === ts.SyntaxKind.SuperKeyword)
    return cx.helper(
      "class.readInherited",
      superTable(cx, node),
      lowerAccessedKey(cx, node),
      lowerThis(cx, node),
    );
  if (ts.isElementAccessExpression(node) && isMultipleResultsCall(cx, node.expression))
    return lowerResultIndex(cx, node);
  if (accessedName(node) === "length" && mayBeBuiltInLength(cx, node, declaration))
    return (
      keptLength(cx, node.expression) ??
      lowerFilteredLength(cx, node.expression) ??
      readLength(cx, cx.expression(node.expression), cx.types.presentKindsAt(node.expression))
    );
  if (mayBeBuiltInMethod(cx, node)) return lowerBuiltInMethod(cx, node);
  const isStandard = cx.types.isStandard(declaration) && !mayBeCollectionMethod(cx, node);
  const standard = isStandard ? lowerStandardMember(cx, node, declaration) : undefined;
  if (standard) return standard;
  if (isDynamicIndex(cx, node) || mayBeArrayInDisguise(cx, node)) {
    const { argumentExpression: key } = node as ts.ElementAccessExpression;
    if (mayBeArrayInDisguise(cx, node) && cx.types.kindsAt(key) === Kind.Number)
      return readNumbered(cx, node, ...cx.ordered([node.expression, key]));
    const isCharacter =
      cx.types.presentKindsAt(node.expression) === Kind.String && cx.types.kindsAt(key) === Kind.Number;
    return isCharacter
      ? lowerCharacter(cx, node.expression, key)
      : cx.helper("object.readIndex", ...cx.ordered([node.expression, key]));
  }
  if (declarations.some(refersToItsObject) && !isOnlyInspected(node)) return cx.refuse(node, "unbound-this");
  const [object, key] = lowerObjectAndKey(cx, node);
  const needsBinding =
    mayBeClassMethod(cx, node) &&
    !isOnlyInspected(node) &&
    (declarations.some(isClassMethod) || isFunctionTyped(cx, node));
  if (!needsBinding) return lua.index(object, key);
  if (isGivenItsObject(node)) return cx.helper("class.bound", object, key);
  const losesThis =
    declarations.some((each) => isClassMethod(each) && usesThis(each)) &&
    !cx.anyMember("assigned", accessedName(node)!);
  return losesThis ? cx.refuse(node, "unbound-this") : cx.helper("class.detached", object, key);
}
