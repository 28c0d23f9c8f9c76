import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isOnlyTakenApart, roomForCopy } from "../optimize/instances";
import { lowerKnownCopy } from "../optimize/known-copies";
import { isWrittenValue, isClassMethod, usesThis } from "../syntax";
import type { Lowering } from "./context";
import { lowerFunction } from "./functions";
import { emitKeep, keepsKeys, lowerPropertyName, mayBeUndefined } from "./keys";
import { alternativesOf, Kind } from "./types";

const METAMETHODS =
  /^__(newindex|call|tostring|eq|lt|le|len|mode|gc|add|sub|mul|div|mod|pow|unm|idiv|concat|pairs|metatable)$/;

type Field = Exclude<ts.ObjectLiteralElementLike, ts.SpreadAssignment>;

/** The function of a member, when `this` in it means the literal. */
function methodOf(member: ts.Node): ts.Node | undefined {
  if (ts.isPropertyAssignment(member))
    return ts.isFunctionExpression(member.initializer) ? member.initializer : undefined;
  return ts.isMethodDeclaration(member) && !isClassMethod(member) ? member : undefined;
}

export function refersToItsObject(member: ts.Node): boolean {
  const method = methodOf(member);
  return method !== undefined && usesThis(method);
}

export function lowerValue(cx: Lowering, member: Field): lua.Expression {
  if (ts.isPropertyAssignment(member)) return cx.expression(member.initializer);
  return ts.isShorthandPropertyAssignment(member) ? cx.expression(member.name) : lowerFunction(cx, member);
}

function lowerFields(cx: Lowering, members: Field[]): [lua.Expression, lua.Expression][] {
  const parts = cx.ordered(
    members.flatMap((member) => [() => lowerPropertyName(cx, member.name), () => lowerValue(cx, member)]),
  );
  return members.map((member, at) => {
    const key = parts[2 * at];
    if (tstl.isStringLiteral(key) && METAMETHODS.test(key.value))
      cx.refuse(member, "unavailable-global", `The metamethod ${key.value}`);
    if (ts.isPropertyAssignment(member) && /^\W?__proto__\W?$/.test(member.name.getText()))
      cx.refuse(member, "unsupported-syntax", "__proto__", "Use a class.");
    return [key, parts[2 * at + 1]];
  });
}

/** A table that is made for Lua or the engine stays as plain as they expect. */
function isOrdinary(cx: Lowering, node: ts.ObjectLiteralExpression): boolean {
  const expected = cx.types.checker.getContextualType(node);
  return keepsKeys(cx) && !(expected && cx.types.isNativeType(expected));
}

function mayBeAbsent(cx: Lowering, member: ts.ObjectLiteralElementLike): boolean {
  if (ts.isShorthandPropertyAssignment(member)) return mayBeUndefined(cx, cx.types.at(member.name));
  if (!ts.isPropertyAssignment(member) || isWrittenValue(member.initializer)) return false;
  return mayBeUndefined(cx, cx.types.at(member.initializer));
}

function addMember(cx: Lowering, object: lua.Identifier, member: ts.ObjectLiteralElementLike): void {
  if (ts.isSpreadAssignment(member)) {
    const source = member.expression;
    if (
      cx.types
        .at(source)
        .getProperties()
        .some((property) => property.declarations?.some(refersToItsObject))
    )
      cx.refuse(
        member,
        "unsupported-syntax",
        "Spreading an object whose methods use this",
        "Make it a class, or pass the object as a parameter.",
      );
    if (member.parent.properties.some((each) => each.pos < member.pos && ts.isAccessor(each)))
      return cx.discard(cx.helper("object.copyOver", object, cx.expression(source)));
    const helper =
      cx.types.kindsAt(source) & (Kind.Array | Kind.String | Kind.Unknown)
        ? "object.copyEntries"
        : "object.copyInto";

    return cx.discard(cx.helper(helper, object, cx.expression(source)));
  }
  if (ts.isAccessor(member)) {
    const helper = ts.isGetAccessor(member) ? "class.defineOwnGetter" : "class.defineOwnSetter";
    return cx.discard(
      cx.helper(helper, object, lowerPropertyName(cx, member.name), lowerFunction(cx, member, "takes-this")),
    );
  }
  const [[computed, value]] = lowerFields(cx, [member]);
  const key = cx.reusable(computed);
  cx.emit(lua.assign(lua.index(object, key), value));
  if (mayBeAbsent(cx, member) && isOrdinary(cx, member.parent as ts.ObjectLiteralExpression))
    emitKeep(cx, object, key);
}

function mayLoseKey(cx: Lowering, type: ts.Type): boolean {
  const { checker } = cx.types;
  return (
    checker.getIndexInfosOfType(type).length > 0 ||
    type.getProperties().some((property) => mayBeUndefined(cx, checker.getTypeOfSymbol(property)))
  );
}

/** Whether the object may be or become empty, or have a key that holds undefined. See runtime/value.ts. */
function needsMark(cx: Lowering, node: ts.ObjectLiteralExpression, mayBeEmpty: boolean): boolean {
  if (!isOrdinary(cx, node) || isOnlyTakenApart(cx, node)) return false;
  const expected = cx.types.checker.getContextualType(node);
  // The object's own type says no more than such members do, and costs a new check of all that is in it.
  const isSpelledOut = node.properties.every(
    (member) =>
      (ts.isPropertyAssignment(member) || ts.isShorthandPropertyAssignment(member)) &&
      ts.isIdentifier(member.name) &&
      !mayBeAbsent(cx, member),
  );
  const types = [...(isSpelledOut ? [] : [cx.types.at(node)]), ...(expected ? [expected] : [])].flatMap(
    alternativesOf,
  );
  return mayBeEmpty || types.some((type) => mayLoseKey(cx, type));
}

export function marked(cx: Lowering, table: lua.Expression): lua.Expression {
  return lua.call("setmetatable", table, cx.linker.runtime("value.RECORD"));
}

export function lowerObjectLiteral(cx: Lowering, node: ts.ObjectLiteralExpression): lua.Expression {
  const copy = lowerKnownCopy(cx, node);
  if (copy) return needsMark(cx, node, false) ? marked(cx, copy) : copy;
  const members = [...node.properties];
  const firstSpecial = members.findIndex(
    (member) =>
      ts.isSpreadAssignment(member) ||
      ts.isAccessor(member) ||
      refersToItsObject(member) ||
      (mayBeAbsent(cx, member) && ts.isComputedPropertyName(member.name)),
  );
  const fields = members.slice(0, firstSpecial < 0 ? undefined : firstSpecial) as Field[];
  const pairs = lowerFields(cx, fields);
  const startsWithSpread = firstSpecial === 0 && ts.isSpreadAssignment(members[0]);
  const plain = startsWithSpread ? roomForCopy(cx, node) : lua.record(pairs);
  const isMarked = needsMark(cx, node, members.every(ts.isSpreadAssignment));
  const table = isMarked ? marked(cx, plain) : plain;
  const unsure = pairs.filter((_, at) => isMarked && mayBeAbsent(cx, fields[at]));
  if (firstSpecial < 0 && unsure.length === 0) return table;
  const object = cx.temporary(table, "object");
  for (const [key] of unsure) emitKeep(cx, object, key);
  for (const member of members.slice(fields.length)) {
    cx.receivers.set(methodOf(member) ?? member, object);
    addMember(cx, object, member);
  }
  return object;
}
