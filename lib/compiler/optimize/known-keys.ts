import ts from "typescript";
import type { Lowering } from "../lower/context";
import { mayBeUndefined } from "../lower/keys";
import { Kind } from "../lower/types";
import { isWritten, isWrittenValue, withWrappers } from "../syntax";
import { Origins, plainValueOf } from "./origins";

/*
 * An object may have more keys than its type names, so a spread has to ask for them. It need not if the object was
 * written out in this file, and goes nowhere that could give it another key.
 */

/** More would crowd the line. */
const MOST_KEYS = 8;

/** Whether each key is sure to be there. One that is there holds a value. */
export type Keys = Map<string, boolean>;

/** `name: value` or `name`, with a value that is there and that has no `this`. */
export function isPlainField(cx: Lowering, member: ts.ObjectLiteralElementLike): boolean {
  const value = plainValueOf(member);
  return (
    value !== undefined &&
    !member.name!.getText().startsWith("__") &&
    (isWrittenValue(value) || !mayBeUndefined(cx, cx.types.at(value)))
  );
}

function keysOfType(cx: Lowering, node: ts.Node): Keys {
  const properties = cx.types.at(node).getProperties();
  return new Map(properties.map(({ name, flags }) => [name, !(flags & ts.SymbolFlags.Optional)]));
}

interface Inquiry {
  /** The variables and other objects that are being asked about, with their types. They count as passed meanwhile. */
  pending: Map<ts.Node, ts.Type>;
  steps: number;
}

function hasOnlyItsKeys(cx: Lowering, object: ts.Expression, inquiry: Inquiry): boolean {
  const type = cx.types.at(object);
  const subject = (ts.isIdentifier(object) && cx.types.declarationAt(object)) || object;
  if (inquiry.pending.has(subject)) return inquiry.pending.get(subject) === type;
  if (cx.types.kindsAt(object) !== Kind.Object || type.isUnion()) return false;
  inquiry.pending.set(subject, type);
  const keys = keysOfType(cx, object);
  const acceptsLiteral = ({ properties }: ts.ObjectLiteralExpression): boolean => {
    const given = properties.flatMap((member): [string, boolean][] =>
      ts.isSpreadAssignment(member)
        ? [...keysOfType(cx, member.expression)]
        : [[member.name.getText(), true]],
    );
    return (
      given.every(([name]) => keys.has(name)) &&
      [...keys].every(([name, isSure]) => !isSure || given.some((each) => each[0] === name && each[1])) &&
      properties.every((member) =>
        ts.isSpreadAssignment(member)
          ? hasOnlyItsKeys(cx, member.expression, inquiry)
          : isPlainField(cx, member),
      )
    );
  };
  const acceptsAccess = (node: ts.PropertyAccessExpression): boolean =>
    keys.has(node.name.text) &&
    !ts.isDeleteExpression(withWrappers(node).parent) &&
    !(isWritten(node) && mayBeUndefined(cx, cx.types.at(node)));
  return new Origins(cx, { acceptsLiteral, acceptsAccess }, inquiry).follow(object);
}

/** The keys of the object, when it is sure to have none but those of its type. */
export function knownKeys(cx: Lowering, object: ts.Expression): Keys | undefined {
  const keys = keysOfType(cx, object);
  return keys.size > 0 &&
    keys.size <= MOST_KEYS &&
    hasOnlyItsKeys(cx, object, { pending: new Map(), steps: 0 })
    ? keys
    : undefined;
}
