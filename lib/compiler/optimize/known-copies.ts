import ts from "typescript";
import type { Lowering } from "../lower/context";
import { mayMiss } from "../lower/indexes";
import { lowerValue } from "../lower/objects";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { isPlainField, knownKeys, type Keys } from "./known-keys";

/* `{ ...point, x: 1 }` is `{y = point.y, x = 1}`, and an optional key of a later spread is `changes.y or point.y`. */

interface Field {
  member: ts.ObjectLiteralElementLike;
  name: string;
}

function keysGiven(cx: Lowering, member: ts.ObjectLiteralElementLike): Keys | undefined {
  if (ts.isSpreadAssignment(member)) return knownKeys(cx, member.expression);
  return isPlainField(cx, member) ? new Map([[member.name.getText(), true]]) : undefined;
}

/** What each member gives, but for the keys that a later one is sure to replace. */
function fieldsOf(cx: Lowering, { properties }: ts.ObjectLiteralExpression): Field[] | undefined {
  let fields: Field[] = [];
  for (const member of properties) {
    const keys = keysGiven(cx, member);
    if (!keys) return undefined;
    fields = fields.filter(({ name }) => !keys.get(name));
    fields.push(...[...keys.keys()].map((name) => ({ member, name })));
  }
  // A member that gives nothing would still have to be evaluated.
  const isEvaluated = (member: ts.ObjectLiteralElementLike): boolean =>
    fields.some((field) => field.member === member) ||
    (ts.isSpreadAssignment(member) && ts.isIdentifier(member.expression));
  return properties.every(isEvaluated) ? fields : undefined;
}

/** `or` would pass over a false, and reads the key ahead of the members between. */
function canFallBack(cx: Lowering, { member, name }: Field): boolean {
  const { expression, parent } = member as ts.SpreadAssignment;
  const type = cx.types.checker.getTypeOfSymbol(cx.types.at(expression).getProperty(name)!);
  return (
    !(cx.types.kindsOf(type) & (Kind.Boolean | Kind.Unknown)) &&
    parent.properties.every((each) => each.pos > member.pos || ts.isSpreadAssignment(each))
  );
}

/** Gives undefined unless the keys of all that is spread are known. */
export function lowerKnownCopy(cx: Lowering, node: ts.ObjectLiteralExpression): lua.Expression | undefined {
  const fields = node.properties.some(ts.isSpreadAssignment) ? fieldsOf(cx, node) : undefined;
  const fallsBack = (field: Field): boolean => fields!.find(({ name }) => name === field.name) !== field;
  if (!fields?.filter(fallsBack).every((field) => canFallBack(cx, field))) return undefined;
  const sources = new Map<ts.Node, lua.Expression>();
  const lowerField = ({ member, name }: Field): lua.Expression => {
    if (!ts.isSpreadAssignment(member)) return lowerValue(cx, member);
    if (!sources.has(member)) {
      const value = cx.expression(member.expression);
      sources.set(
        member,
        cx.reusable(mayMiss(cx, member.expression) ? lua.binary(value, "or", lua.list([])) : value),
      );
    }
    return lua.index(sources.get(member)!, name);
  };
  const merged = new Map<string, lua.Expression>();
  cx.ordered(fields.map((field) => () => lowerField(field))).forEach((value, at) => {
    const earlier = merged.get(fields[at].name);
    merged.set(fields[at].name, earlier ? lua.binary(value, "or", earlier) : value);
  });
  return lua.record([...merged].map(([name, value]) => [lua.literal(name), value]));
}
