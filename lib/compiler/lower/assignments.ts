import ts from "typescript";
import * as lua from "../lua/ast";
import { readNumbered, writeNumbered } from "../optimize/numbered-records";
import { isRepeated } from "../optimize/repetition";
import { emitPiece } from "../optimize/text-pieces";
import {
  baseClassOf,
  hasModifier,
  ownerOfThis,
  isAccess,
  isAssignment,
  isClassMethod,
  isDiscarded,
  unwrap,
  type Access,
  type Increment,
} from "../syntax";
import {
  accessedName,
  isDynamicIndex,
  lowerAccessedKey,
  lowerObjectAndKey,
  lowerThis,
  mayBeArrayInDisguise,
  memberDeclarations,
  superTable,
} from "./access";
import { asDeclared, lowerForDeclared } from "../emit/integers";
import { checkIndexInReach, lowerDense } from "./arrays";
import type { Captured, Lowering } from "./context";
import { isCheckedOnRead, mayLeaveHole } from "./indexes";
import { emitKeep, keepsKeys, mayBeUndefined } from "./keys";
import { isShortCircuit, needsRight, type ShortCircuit } from "./logic";
import { numberOf, operate } from "./operators";
import { isQuiet, prepare, prepareAll } from "./order";
import { lowerPatternAssignment } from "./patterns";
import { Kind } from "./types";

/** Something that can be assigned: the operands that locate it, and how to use them once evaluated. */
interface Place {
  locate(): lua.Expression[];
  read(operands: lua.Expression[]): lua.Expression;
  write(operands: lua.Expression[], value: lua.Expression): void;
}

/** TypeScript lets no subclass put an accessor in the place of a field. */
function isOwnField(cx: Lowering, node: Access): boolean {
  const isField = (each: ts.Declaration): boolean =>
    (ts.isPropertyDeclaration(each) || ts.isParameter(each)) &&
    !hasModifier(each, ts.ModifierFlags.Abstract | ts.ModifierFlags.Ambient | ts.ModifierFlags.Static);
  const [declaration] = memberDeclarations(cx, node);
  const owner = ts.findAncestor(declaration, ts.isClassLike);
  return (
    node.expression.kind === ts.SyntaxKind.ThisKeyword &&
    owner !== undefined &&
    owner === ownerOfThis(node)?.parent &&
    !baseClassOf(owner) &&
    isField(declaration)
  );
}

/**
 * Lua's __newindex is not known to work in MSW, so an assignment that may meet an accessor looks for it. One that has
 * only a getter throws.
 */
function mayHaveAccessor(cx: Lowering, node: Access): boolean {
  const type = cx.types.at(node.expression);
  const isNative = memberDeclarations(cx, node).some((each) => cx.types.isNative(each));
  if (isNative || cx.types.presentKindsAt(node.expression) === Kind.Array) return false;
  const name = accessedName(node);
  if (name === undefined && cx.types.isNativeType(type)) return false;
  if (isOwnField(cx, node)) return false;
  // So does one that may replace a method under a key which no caller can foresee.
  if (name === undefined && type.getProperties().some((each) => each.declarations?.some(isClassMethod)))
    return true;
  return cx.anyMember("setter", name) || cx.anyMember("getter", name);
}

function writeHelperFor(cx: Lowering, node: Access): string | undefined {
  if (accessedName(node) === "length") {
    if (cx.types.presentKindsAt(node.expression) === Kind.Array) return "array.setLength";
    if (cx.types.shapes.mayBe(cx.types.at(node.expression), "Array")) return "object.writeIndex";
  }
  if (isDynamicIndex(cx, node)) return "object.writeIndex";
  if (mayBeArrayInDisguise(cx, node)) return "object.writeNumbered";
  return mayHaveAccessor(cx, node) ? "class.write" : undefined;
}

/** A field of a class always exists, and what the engine or Lua owns has no use for the note. */
function mayNeedKeeping(cx: Lowering, node: Access): boolean {
  if (!keepsKeys(cx) || !mayBeUndefined(cx, cx.types.at(node))) return false;
  const given = isAssignment(node.parent) ? node.parent.right : undefined;
  const isPlain = given && ts.isCallOrNewExpression(given) && ts.isExpressionStatement(node.parent.parent);
  if (isPlain && !mayBeUndefined(cx, cx.types.at(given))) return false;
  if (cx.types.presentKindsAt(node.expression) === Kind.Array) return false;
  const isOwned = (each: ts.Declaration): boolean => ts.isClassLike(each.parent) || cx.types.isNative(each);
  return !cx.types.isNativeType(cx.types.at(node.expression)) && !memberDeclarations(cx, node).some(isOwned);
}

function writeMember(
  cx: Lowering,
  node: Access,
  table: lua.Expression,
  index: lua.Expression,
  value: lua.Expression,
): void {
  const checksReach = mayLeaveHole(cx, node);
  const keeps = !lua.isAlwaysTruthy(value) && mayNeedKeeping(cx, node);
  if (!checksReach && !keeps) return cx.emit(lua.assign(lua.index(table, index), value));
  const [object, key] = [table, index].map((part) => cx.pin(part));
  // The value comes before the check, because computing it may lengthen the array.
  const result = checksReach && cx.mayRunCode(value) ? cx.temporary(value) : value;
  if (checksReach) {
    const check = cx.helperBlock("holes.checkReach", object, key);
    const mayBeFalse = cx.types.kindsAt(node) & (Kind.Boolean | Kind.Unknown);
    const isAbsent = (position: lua.Expression): lua.Expression =>
      (mayBeFalse ? lua.isNil : lua.not)(lua.index(object, position));
    const isApart = isRepeated(cx, node) ? [isAbsent(lua.offset(key, -1))] : [];
    cx.emit(lua.when(lua.chain("and", [isAbsent(key), ...isApart]), check));
  }
  cx.emit(lua.assign(lua.index(object, key), result));
  if (keeps) emitKeep(cx, object, key);
}

function isRecordEntry(cx: Lowering, node: Access): boolean {
  const isRecord = cx.types.at(node.expression).getStringIndexType() !== undefined;
  return isRecord && isRepeated(cx, node) && !mayBeUndefined(cx, cx.types.at(node));
}

/** A record seldom has accessors, so a loop asks before it makes the call that looks for them. */
function writeEntry(cx: Lowering, ...operands: lua.Expression[]): void {
  const [record, key, value] = cx.reusableAll(operands);
  const careful = cx.helperBlock("class.write", record, key, value);
  cx.emit(lua.when(lua.index(record, "__lookup"), careful, [lua.assign(lua.index(record, key), value)]));
}

function inheritedPlace(cx: Lowering, node: Access): Place {
  const location = (key: lua.Expression): lua.Expression[] => [
    superTable(cx, node),
    key,
    lowerThis(cx, node),
  ];
  return {
    locate: () => [lowerAccessedKey(cx, node)],
    read: ([key]) => cx.helper("class.readInherited", ...location(key)),
    write: ([key], value) => cx.discard(cx.helper("class.writeInherited", ...location(key), value)),
  };
}

function memberPlace(cx: Lowering, node: Access): Place {
  const helper = writeHelperFor(cx, node);
  const isDynamic = helper?.startsWith("object.");
  const isNumbered =
    helper === "object.writeNumbered" &&
    cx.types.kindsAt((node as ts.ElementAccessExpression).argumentExpression) === Kind.Number;
  return {
    locate: () =>
      isDynamic && ts.isElementAccessExpression(node)
        ? cx.ordered([node.expression, node.argumentExpression])
        : lowerObjectAndKey(cx, node),
    read([table, index]) {
      if (helper === "array.setLength") return lua.lengthOf(table);
      if (isNumbered) return readNumbered(cx, node, table, index);
      if (isCheckedOnRead(cx, node))
        return lua.binary(lua.index(table, index), "or", cx.helper("holes.missingNumber", table, index));
      return isDynamic ? cx.helper("object.readIndex", table, index) : lua.index(table, index);
    },
    write([table, index], value) {
      if (helper === "array.setLength") cx.discard(cx.helper(helper, table, value));
      else if (isNumbered) writeNumbered(cx, node, table, index, value);
      else if (helper === "class.write" && isRecordEntry(cx, node)) writeEntry(cx, table, index, value);
      else if (helper) cx.discard(cx.helper(helper, table, index, value));
      else writeMember(cx, node, table, index, value);
    },
  };
}

function placeOf(cx: Lowering, target: ts.Expression): Place {
  const node = unwrap(target);
  if (isAccess(node))
    return node.expression.kind === ts.SyntaxKind.SuperKeyword
      ? inheritedPlace(cx, node)
      : memberPlace(cx, node);
  return {
    locate: () => [],
    read: () => cx.expression(node),
    write: (_, value) => cx.emit(lua.assign(cx.expression(node) as lua.Target, value)),
  };
}

/** Assigns a value that is lowered after the operands of the target. Returns it if `isNeeded`. */
export function assignTo(
  cx: Lowering,
  target: ts.Expression,
  lowerValue: () => lua.Expression,
  isNeeded = false,
): lua.Expression {
  const place = placeOf(cx, target);
  const operands = cx.ordered([
    ...prepareAll(cx, place.locate),
    isNeeded ? () => cx.pin(lowerValue()) : lowerValue,
  ]);
  const value = operands.pop()!;
  place.write(operands, value);
  return isNeeded ? value : lua.nil();
}

/** Evaluates the operands of a place once, for an update that reads it, evaluates `right` and then writes it. */
function openPlace(
  cx: Lowering,
  target: ts.Expression,
  ...right: Captured<lua.Expression>[]
): { read(): lua.Expression; write(value: lua.Expression): void } {
  const place = placeOf(cx, target);
  const located = place.locate();
  const staysPut = isQuiet(
    cx,
    prepare(cx, () => place.read(located)),
    ...right,
  );
  const operands = located.map((operand) => (staysPut ? cx.reusable(operand) : cx.pin(operand)));
  return { read: () => place.read(operands), write: (value) => place.write(operands, value) };
}

/** `&&=`, `||=` and `??=`. */
function lowerConditionalUpdate(
  cx: Lowering,
  node: ts.BinaryExpression,
  operator: ShortCircuit,
): lua.Expression {
  const right = prepare(cx, node.right);
  const place = openPlace(cx, node.left, right);
  const result = isDiscarded(node) ? undefined : cx.temporary(place.read());
  const condition = needsRight(cx, result ?? place.read(), cx.types.kindsAt(node.left), operator);
  const update = cx.block(() => {
    const [value] = cx.ordered([right]);
    if (result) cx.emit(lua.assign(result, value));
    place.write(result ?? value);
  });
  cx.emit(lua.when(condition, update));
  return result ?? lua.nil();
}

function lowerCompound(cx: Lowering, node: ts.BinaryExpression, operator: ts.SyntaxKind): lua.Expression {
  if (isShortCircuit(operator)) return lowerConditionalUpdate(cx, node, operator);
  if (emitPiece(cx, node)) return lua.nil();
  const operand = prepare(cx, node.right);
  const place = openPlace(cx, node.left, operand);
  const [left, right] = cx.ordered([place.read, operand]);
  const value = operate(cx, operator, { node: node.left, value: left }, { node: node.right, value: right });
  const member = isAccess(node.left) ? memberDeclarations(cx, node.left)[0] : undefined;
  const checked = asDeclared(cx, member, node, value);
  const result = isDiscarded(node) ? checked : cx.pin(checked);
  place.write(result);
  return isDiscarded(node) ? lua.nil() : result;
}

/** `+` for `+=`. */
const OPERATOR_OF_COMPOUND = new Map(
  Object.values(ts.SyntaxKind)
    .filter((kind) => typeof kind === "number")
    .filter((kind) => kind >= ts.SyntaxKind.FirstPunctuation && kind <= ts.SyntaxKind.LastPunctuation)
    .map((kind) => [`${ts.tokenToString(kind)}=`, kind]),
);

export function lowerAssignment(cx: Lowering, node: ts.BinaryExpression): lua.Expression {
  const { kind } = node.operatorToken;
  if (kind !== ts.SyntaxKind.EqualsToken)
    return lowerCompound(cx, node, OPERATOR_OF_COMPOUND.get(ts.tokenToString(kind)!)!);
  const { left, right } = node;
  if (ts.isArrayLiteralExpression(left) || ts.isObjectLiteralExpression(left))
    return lowerPatternAssignment(cx, node, left);
  if (ts.isElementAccessExpression(left) && cx.types.presentKindsAt(left.expression) === Kind.Array) {
    checkIndexInReach(cx, left);
    return assignTo(cx, left, () => lowerDense(cx, right), !isDiscarded(node));
  }
  return assignTo(
    cx,
    left,
    () => lowerForDeclared(cx, isAccess(left) ? memberDeclarations(cx, left)[0] : undefined, right),
    !isDiscarded(node),
  );
}

export function lowerIncrement(cx: Lowering, node: Increment): lua.Expression {
  const place = openPlace(cx, node.operand);
  const step = (value: lua.Expression): lua.Expression =>
    lua.binary(value, node.operator === ts.SyntaxKind.PlusPlusToken ? "+" : "-", lua.literal(1));
  const before = numberOf(cx, { node: node.operand, value: place.read() });
  if (isDiscarded(node)) {
    place.write(step(before));
    return lua.nil();
  }
  const isPrefix = ts.isPrefixUnaryExpression(node);
  const result = cx.temporary(isPrefix ? step(before) : before);
  place.write(isPrefix ? result : step(result));
  return result;
}

export function lowerDelete(cx: Lowering, node: ts.DeleteExpression): lua.Expression {
  const target = unwrap(node.expression) as Access;
  if (cx.types.presentKindsAt(target.expression) === Kind.Array)
    return cx.refuse(node, "sparse-array", "delete leaves a hole");
  const [object, key] = lowerObjectAndKey(cx, target);
  if (ts.isOptionalChain(target) || keepsKeys(cx)) cx.discard(cx.helper("keys.remove", object, key));
  else cx.emit(lua.assign(lua.index(object, key), lua.nil()));
  return lua.literal(true);
}
