import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isClassMethod, usesThis } from "../syntax";
import type { Lowering } from "./context";
import { lowerFunction } from "./functions";
import { lowerPropertyName, vanishingKeys } from "./keys";
import { Kind } from "./types";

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

function lowerValue(cx: Lowering, member: Field): lua.Expression {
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
    return [key, parts[2 * at + 1]];
  });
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
    const helper =
      cx.types.kindsAt(source) & (Kind.Array | Kind.String | Kind.Unknown)
        ? "object.copyEntries"
        : "object.copyInto";
    for (const key of vanishingKeys(cx, source))
      if (member !== member.parent.properties[0]) cx.emit(lua.assign(lua.index(object, key), lua.nil()));
    return cx.discard(cx.helper(helper, object, cx.expression(source)));
  }
  if (ts.isAccessor(member)) {
    const helper = ts.isGetAccessor(member) ? "class.defineOwnGetter" : "class.defineOwnSetter";
    return cx.discard(
      cx.helper(helper, object, lowerPropertyName(cx, member.name), lowerFunction(cx, member, "takes-this")),
    );
  }
  const [[key, value]] = lowerFields(cx, [member]);
  cx.emit(lua.assign(lua.index(object, key), value));
}

/** Whether the object may be empty, and so look like an array to code that asks. */
function needsMark(cx: Lowering, node: ts.ObjectLiteralExpression, fields: Field[]): boolean {
  if (!cx.project.marksRecords || cx.project.moduleOf(cx.file)!.isRuntime) return false;
  const expected = cx.types.checker.getContextualType(node);
  const mayBeAbsent = (field: Field): boolean =>
    (cx.types.kindsAt(ts.isPropertyAssignment(field) ? field.initializer : field.name) &
      (Kind.Undefined | Kind.Unknown)) !==
    0;
  return fields.every(mayBeAbsent) && !(expected && cx.types.isNativeType(expected));
}

export function lowerObjectLiteral(cx: Lowering, node: ts.ObjectLiteralExpression): lua.Expression {
  const members = [...node.properties];
  const firstSpecial = members.findIndex(
    (member) => ts.isSpreadAssignment(member) || ts.isAccessor(member) || refersToItsObject(member),
  );
  const fields = members.slice(0, firstSpecial < 0 ? undefined : firstSpecial) as Field[];
  const plain = lua.record(lowerFields(cx, fields));
  const table = needsMark(cx, node, fields) ? cx.helper("value.markRecord", plain) : plain;
  if (firstSpecial < 0) return table;
  const object = cx.temporary(table, "object");
  for (const member of members.slice(firstSpecial)) {
    cx.receivers.set(methodOf(member) ?? member, object);
    addMember(cx, object, member);
  }
  return object;
}
