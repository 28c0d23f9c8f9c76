import ts from "typescript";
import type { Lowering } from "../lower/context";
import { mayBeUndefined } from "../lower/keys";
import { Kind } from "../lower/types";
import { isAssignment, isWrittenValue, unwrap, withWrappers } from "../syntax";
import { givenValues, holderGiven, holderRead, readsOf } from "./flow";

/*
 * An object may have more keys than its type names, so a spread has to ask for them. It need not if the object was
 * written out in this file, and goes nowhere that could give it another key.
 */

/** More would crowd the line. */
const MOST_KEYS = 8;
/** An inquiry gives up after looking at so many expressions. */
const MOST_STEPS = 200;

function namesOf(cx: Lowering, node: ts.Node): string[] {
  return cx.types
    .at(node)
    .getProperties()
    .map(({ name }) => name);
}

/** `name: value` or `name`, with a value that is there and that has no `this`. */
export function isPlainField(cx: Lowering, member: ts.ObjectLiteralElementLike): boolean {
  if (!ts.isPropertyAssignment(member) && !ts.isShorthandPropertyAssignment(member)) return false;
  const value = ts.isPropertyAssignment(member) ? member.initializer : member.name;
  return (
    ts.isIdentifier(member.name) &&
    !member.name.text.startsWith("__") &&
    !ts.isFunctionExpression(value) &&
    (isWrittenValue(value) || !mayBeUndefined(cx, cx.types.at(value)))
  );
}

function isPattern(holder: ts.Node): boolean {
  return (
    (ts.isVariableDeclaration(holder) || ts.isParameter(holder)) && ts.isObjectBindingPattern(holder.name)
  );
}

/** What has been seen counts as passed: one failure ends the whole inquiry. */
class Inquiry {
  private readonly filled = new Map<ts.Node, string>();
  private readonly guarded = new Set<ts.Node>();
  private steps = 0;

  constructor(private readonly cx: Lowering) {}

  /** Whether the value has the keys of its type and no others. */
  isExact(node: ts.Expression): boolean {
    return this.has(node, namesOf(this.cx, node).sort().join());
  }

  private has(expression: ts.Expression, keys: string): boolean {
    if (++this.steps > MOST_STEPS) return false;
    const node = unwrap(expression);
    if (ts.isConditionalExpression(node))
      return this.has(node.whenTrue, keys) && this.has(node.whenFalse, keys);
    if (isAssignment(node))
      return node.operatorToken.kind === ts.SyntaxKind.EqualsToken && this.has(node.right, keys);
    if (ts.isObjectLiteralExpression(node))
      return (
        namesOf(this.cx, node).sort().join() === keys &&
        node.properties.every((member) =>
          ts.isSpreadAssignment(member) ? this.isExact(member.expression) : isPlainField(this.cx, member),
        ) &&
        this.staysAsItIs(node, keys)
      );
    const holder = holderRead(this.cx, node);
    if (holder?.getSourceFile() !== this.cx.file || ts.isOptionalChain(node)) return false;
    if (this.filled.has(holder)) return this.filled.get(holder) === keys;
    this.filled.set(holder, keys);
    const values = givenValues(this.cx, holder) ?? [];
    return values.length > 0 && values.every((value) => this.has(value, keys));
  }

  /** Whether nothing that gets the value of the node can add a key to it, or take one away. */
  private staysAsItIs(node: ts.Node, keys: string): boolean {
    if (++this.steps > MOST_STEPS) return false;
    const { parent } = node;
    if (ts.isSpreadAssignment(parent)) return true;
    if (ts.isParenthesizedExpression(parent) || ts.isConditionalExpression(parent))
      return this.staysAsItIs(parent, keys);
    if (ts.isPropertyAccessExpression(parent))
      return (
        keys.split(",").includes(parent.name.text) &&
        !ts.isDeleteExpression(withWrappers(parent).parent) &&
        !mayBeUndefined(this.cx, this.cx.types.at(parent))
      );
    const holder = holderGiven(this.cx, node);
    if (!holder || isPattern(holder) || this.guarded.has(holder)) return holder !== undefined;
    this.guarded.add(holder);
    return readsOf(this.cx, holder)?.every((read) => this.staysAsItIs(read, keys)) ?? false;
  }
}

/** The keys of the object, when they are sure to be those of its type and each to hold a value. */
export function knownKeys(cx: Lowering, object: ts.Expression): string[] | undefined {
  const names = cx.types.kindsAt(object) === Kind.Object ? namesOf(cx, object) : [];
  return names.length > 0 && names.length <= MOST_KEYS && new Inquiry(cx).isExact(object) ? names : undefined;
}
