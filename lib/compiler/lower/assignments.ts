import ts from "typescript";
import * as lua from "../lua/ast";
import {
  isAccess,
  isAssignment,
  isDiscarded,
  isIncrement,
  someDescendant,
  unwrap,
  type Access,
  type Increment,
} from "../syntax";
import {
  accessedName,
  isDynamicIndex,
  lowerObjectAndKey,
  lowerThis,
  memberDeclarations,
  superTable,
} from "./access";
import { fitsDeclaredType, lowerForDeclared } from "../emit/integers";
import { checkIndexInReach, lowerDense } from "./arrays";
import type { Lowering } from "./context";
import { mayLeaveHole } from "./indexes";
import { emitKeep, keepsKeys, mayBeUndefined } from "./keys";
import { isShortCircuit, needsRight } from "./logic";
import { numberOf, operate } from "./operators";
import { lowerPatternAssignment } from "./patterns";
import { Kind } from "./types";

/** Something that can be assigned: the operands that locate it, and how to use them once evaluated. */
interface Place {
  operands: (() => lua.Expression)[];
  read(operands: lua.Expression[]): lua.Expression;
  write(operands: lua.Expression[], value: lua.Expression): void;
}

/** Lua's __newindex is not known to work in MSW, so an assignment that may meet a setter looks for it. */
function mayHaveSetter(cx: Lowering, node: Access): boolean {
  const declarations = memberDeclarations(cx, node);
  const name = accessedName(node);
  if (name === undefined) {
    const properties =
      cx.types.presentKindsAt(node.expression) === Kind.Array
        ? []
        : cx.types.at(node.expression).getProperties();
    return properties.some((property) => property.flags & ts.SymbolFlags.SetAccessor);
  }
  if (declarations.some((each) => cx.types.isNative(each))) return false;
  if (declarations.some(ts.isSetAccessor)) return true;
  return cx.anyMember("setter", name);
}

function writeHelperFor(cx: Lowering, node: Access): string | undefined {
  if (accessedName(node) === "length" && cx.types.presentKindsAt(node.expression) === Kind.Array)
    return "array.setLength";
  if (isDynamicIndex(cx, node)) return "object.writeIndex";
  return mayHaveSetter(cx, node) ? "class.write" : undefined;
}

/** A field of a class always exists, and what the engine or Lua owns has no use for the note. */
function mayNeedKeeping(cx: Lowering, node: Access): boolean {
  if (!keepsKeys(cx) || !mayBeUndefined(cx, cx.types.at(node))) return false;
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
  const result = checksReach && lua.mayCall(value) ? cx.temporary(value) : value;
  if (checksReach) {
    const check = cx.block(() => cx.discard(cx.helper("holes.checkReach", object, key)));
    cx.emit(lua.when(lua.isNil(lua.index(object, key)), check));
  }
  cx.emit(lua.assign(lua.index(object, key), result));
  if (keeps) emitKeep(cx, object, key);
}

function memberPlace(cx: Lowering, node: Access): Place {
  if (node.expression.kind === ts.SyntaxKind.SuperKeyword) {
    const location = (): lua.Expression[] => [
      superTable(cx, node),
      lua.literal(accessedName(node) ?? ""),
      lowerThis(cx, node),
    ];
    return {
      operands: [],
      read: () => cx.helper("class.readInherited", ...location()),
      write: (_, value) => cx.discard(cx.helper("class.writeInherited", ...location(), value)),
    };
  }
  const helper = writeHelperFor(cx, node);
  let key: lua.Expression;
  const object = (): lua.Expression => {
    const parts =
      helper === "object.writeIndex"
        ? cx.ordered([node.expression, (node as ts.ElementAccessExpression).argumentExpression])
        : lowerObjectAndKey(cx, node);
    key = parts[1];
    return parts[0];
  };
  return {
    operands: [object, () => key],
    read([table, index]) {
      if (helper === "array.setLength") return lua.lengthOf(table);
      return helper === "object.writeIndex"
        ? cx.helper("object.readIndex", table, index)
        : lua.index(table, index);
    },
    write([table, index], value) {
      if (helper === "array.setLength") cx.discard(cx.helper(helper, table, value));
      else if (helper) cx.discard(cx.helper(helper, table, index, value));
      else writeMember(cx, node, table, index, value);
    },
  };
}

function placeOf(cx: Lowering, target: ts.Expression): Place {
  const node = unwrap(target);
  if (isAccess(node)) return memberPlace(cx, node);
  return {
    operands: [],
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
  const operands = cx.ordered([...place.operands, isNeeded ? () => cx.pin(lowerValue()) : lowerValue]);
  const value = operands.pop()!;
  place.write(operands, value);
  return isNeeded ? value : lua.nil();
}

/** Evaluates the operands of a place once, for an update that reads and then writes it. */
function openPlace(
  cx: Lowering,
  target: ts.Expression,
  right?: ts.Expression,
): { read(): lua.Expression; write(value: lua.Expression): void } {
  const place = placeOf(cx, target);
  const isQuiet = !right || !hasEffects(right);
  const operands = cx
    .ordered(place.operands)
    .map((operand) => (isQuiet ? cx.reusable(operand) : cx.pin(operand)));
  return { read: () => place.read(operands), write: (value) => place.write(operands, value) };
}

function hasEffects(node: ts.Node): boolean {
  return someDescendant(
    node,
    (each) => ts.isCallLikeExpression(each) || isAssignment(each) || isIncrement(each),
  );
}

function lowerCompound(cx: Lowering, node: ts.BinaryExpression, operator: ts.SyntaxKind): lua.Expression {
  const place = openPlace(cx, node.left, node.right);
  if (isShortCircuit(operator)) {
    const update = cx.block(() => place.write(cx.expression(node.right)));
    cx.emit(lua.when(needsRight(cx, place.read(), cx.types.kindsAt(node.left), operator), update));
    return isDiscarded(node) ? lua.nil() : place.read();
  }
  const [left, right] = cx.ordered([place.read, node.right]);
  const value = operate(cx, operator, { node: node.left, value: left }, { node: node.right, value: right });
  const result =
    isDiscarded(node) &&
    fitsDeclaredType(cx, isAccess(node.left) ? memberDeclarations(cx, node.left)[0] : undefined, node)
      ? undefined
      : cx.temporary(value);
  place.write(result ?? value);
  return result ?? lua.nil();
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
