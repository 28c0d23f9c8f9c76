import ts from "typescript";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import {
  isAccess,
  isAssignment,
  isDiscarded,
  isWritten,
  isWrapper,
  returnedValues,
  type Access,
} from "../syntax";
import { givenValues, holderGiven, holderRead, readsOf } from "./flow";
import { callTaking, standardCall, type StandardCall } from "./standard-call";

/*
 * Follows an object through its file: back to the literals that it may come from, and on to every use. On the way it may
 * lie inside arrays and other objects. Whatever is met is followed both ways, and anything unforeseen ends the search.
 */

/** How to get from a value to the object: by the names of fields, and `ELEMENT`. */
type Path = readonly string[];
const ELEMENT = "[]";
const DEEPEST = 4;
/** A search gives up after looking at so many expressions. */
const MOST_STEPS = 1500;

/** Array methods that give some of the same elements, that give one of them, and that give none. */
const GIVES_LIST = /^(filter|slice|sort|toSorted|reverse|toReversed)$/;
const GIVES_ONE = /^(find|findLast|at|pop|shift)$/;
const GIVES_NONE = /^(map|forEach|some|every|findIndex|reduce|includes|indexOf)$/;

export interface Judge {
  acceptsLiteral(node: ts.ObjectLiteralExpression): boolean;
  acceptsAccess(node: ts.PropertyAccessExpression): boolean;
}

function keyOf({ propertyName, name }: ts.BindingElement): string | undefined {
  const key = propertyName ?? name;
  return ts.isIdentifier(key) ? key.text : undefined;
}

/** What has been seen counts as passed: one failure ends the whole search. */
export class Origins {
  private readonly seen = new Map<ts.Node, Set<string>>();

  constructor(
    private readonly cx: Lowering,
    private readonly judge: Judge,
    /** Shared by searches that are part of one question. */
    private readonly spent: { steps: number },
  ) {}

  /** Whether the judge accepts every literal that the object may be, and all that is done with it. */
  follow(node: ts.Expression, path: Path = []): boolean {
    if (++this.spent.steps > MOST_STEPS || path.length > DEEPEST || isPattern(node)) return false;
    return this.isSeen(node, path) || (this.back(node, path) && this.onward(node, path));
  }

  private isSeen(node: ts.Node, path: Path): boolean {
    const paths = this.seen.get(node) ?? new Set();
    this.seen.set(node, paths);
    return paths.size === paths.add(path.join()).size;
  }

  private followAll(nodes: readonly ts.Node[] | undefined, path: Path): boolean {
    return nodes?.every((node) => this.follow(node as ts.Expression, path)) ?? false;
  }

  private stepOf(node: Access): string | undefined {
    const kinds = this.cx.types.presentKindsAt(node.expression);
    if (ts.isPropertyAccessExpression(node)) return node.name.text;
    return kinds === Kind.Array && this.cx.types.kindsAt(node.argumentExpression) === Kind.Number
      ? ELEMENT
      : undefined;
  }

  private back(node: ts.Expression, path: Path): boolean {
    if (isWrapper(node)) return this.follow(node.expression, path);
    if (ts.isConditionalExpression(node)) return this.followAll([node.whenTrue, node.whenFalse], path);
    if (isAssignment(node)) return node.operatorToken.getText() === "=" && this.follow(node.right, path);
    if (ts.isObjectLiteralExpression(node)) return this.intoObject(node, path);
    if (ts.isArrayLiteralExpression(node)) return this.intoArray(node.elements, path);
    if (isAccess(node)) {
      const step = this.stepOf(node);
      return step !== undefined && this.follow(node.expression, [step, ...path]);
    }
    const call = standardCall(this.cx, node);
    if (call) return this.backFromCall(call, path);
    const holder = holderRead(this.cx, node);
    return (
      holder !== undefined &&
      ts.isCallExpression(node) === ts.isFunctionLike(holder) &&
      this.hold(holder, path)
    );
  }

  private intoObject(node: ts.ObjectLiteralExpression, path: Path): boolean {
    if (path.length === 0) return this.judge.acceptsLiteral(node);
    return node.properties.every((member) => {
      if (ts.isSpreadAssignment(member)) return this.follow(member.expression, path);
      const value = plainValueOf(member);
      return value !== undefined && (member.name.getText() !== path[0] || this.follow(value, path.slice(1)));
    });
  }

  private intoArray(elements: readonly ts.Expression[], path: Path): boolean {
    const follow = (each: ts.Expression): boolean =>
      ts.isSpreadElement(each) ? this.follow(each.expression, path) : this.follow(each, path.slice(1));
    return path[0] === ELEMENT && elements.every(follow);
  }

  private backFromCall(call: StandardCall, path: Path): boolean {
    const { node, receiver, owner, name } = call;
    const callback = node.arguments[call.path === "ArrayConstructor.from" ? 1 : 0];
    if (call.path === "Array.map" || call.path === "ArrayConstructor.from")
      return path[0] === ELEMENT && isArrow(callback) && this.hold(callback, path.slice(1));
    if (owner !== "Array") return false;
    if (name === "reduce") return isArrow(callback) && this.hold(callback, path);
    return GIVES_LIST.test(name)
      ? this.follow(receiver, path)
      : GIVES_ONE.test(name) && this.follow(receiver, [ELEMENT, ...path]);
  }

  /** A variable, a parameter, a part of a pattern, or the result of a function. */
  private hold(holder: ts.Node, path: Path): boolean {
    if (holder.getSourceFile() !== this.cx.file) return false;
    if (this.isSeen(holder, [...path, "held"])) return true;
    if (ts.isFunctionLike(holder)) return this.holdResult(holder as ts.FunctionLikeDeclaration, path);
    if (!ts.isVariableDeclaration(holder) && !ts.isParameter(holder) && !ts.isBindingElement(holder))
      return false;
    return this.intoVariable(holder, path) && this.outOfVariable(holder, path);
  }

  private holdResult(owner: ts.FunctionLikeDeclaration, path: Path): boolean {
    if (!this.followAll(returnedValues(owner), path)) return false;
    const taker = callTaking(this.cx, owner);
    if (!taker) return this.followAll(readsOf(this.cx, owner), path);
    if (/^(Array\.map|ArrayConstructor\.from)$/.test(taker.path))
      return this.follow(taker.node, [ELEMENT, ...path]);
    const [, initial] = taker.node.arguments;
    const [total] = owner.parameters;
    const isFold = taker.path === "Array.reduce" && initial !== undefined;
    return isFold && this.followAll([initial, taker.node], path) && (!total || this.hold(total, path));
  }

  private intoVariable(holder: Binder, path: Path): boolean {
    const { cx } = this;
    const { parent } = holder;
    if (ts.isParameter(holder) && holder.dotDotDotToken) return false;
    const taker = ts.isParameter(holder) ? (callTaking(cx, parent) ?? sortTaking(cx, parent)) : undefined;
    const loop =
      ts.isVariableDeclaration(holder) && ts.isForOfStatement(parent.parent) ? parent.parent : undefined;
    if (!taker && !loop && !ts.isBindingElement(holder))
      return (
        this.followAll(givenValues(cx, holder), path) &&
        (!holder.initializer || this.follow(holder.initializer, path))
      );
    if (holder.initializer || cx.usage.writesTo(holder).length > 0) return false;
    if (loop) return this.follow(loop.expression, [ELEMENT, ...path]);
    if (ts.isBindingElement(holder)) {
      const step = ts.isArrayBindingPattern(parent) ? ELEMENT : keyOf(holder);
      return !holder.dotDotDotToken && step !== undefined && this.hold(parent.parent, [step, ...path]);
    }
    if (taker!.owner !== "Array" || taker!.name === "reduceRight") return false;
    const position = (parent as ts.ArrowFunction).parameters.indexOf(holder as ts.ParameterDeclaration);
    if (taker!.name === "reduce" && position === 0) return this.hold(parent, path);
    return position < 2 && this.follow(taker!.receiver, [ELEMENT, ...path]);
  }

  private outOfVariable(holder: Binder, path: Path): boolean {
    const { name } = holder;
    if (ts.isIdentifier(name)) return this.followAll(readsOf(this.cx, holder), path);
    if (path.length === 0) return ts.isObjectBindingPattern(name);
    return name.elements.every((part) => {
      if (!ts.isBindingElement(part)) return true;
      const step = ts.isArrayBindingPattern(name) ? ELEMENT : keyOf(part);
      return (
        !part.dotDotDotToken && step !== undefined && (step !== path[0] || this.hold(part, path.slice(1)))
      );
    });
  }

  private onward(node: ts.Expression, path: Path): boolean {
    const { cx } = this;
    const { parent } = node;
    if (isWrapper(parent)) return this.follow(parent, path);
    if (isOnlyTested(node)) return true;
    if (ts.isConditionalExpression(parent)) return this.follow(parent, path);
    if (ts.isSpreadAssignment(parent)) return path.length === 0 || this.follow(parent.parent, path);
    if (ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent))
      return this.follow(parent.parent, [parent.name.getText(), ...path]);
    if (ts.isArrayLiteralExpression(parent)) return this.follow(parent, [ELEMENT, ...path]);
    if (ts.isSpreadElement(parent))
      return ts.isArrayLiteralExpression(parent.parent) && this.follow(parent.parent, path);
    if (isAccess(parent)) return parent.expression === node && this.through(parent, path);
    if (isAssignment(parent))
      return (
        parent.operatorToken.getText() === "=" && this.followAll([parent.left, parent.right, parent], path)
      );
    if (ts.isForOfStatement(parent)) {
      const { initializer } = parent;
      return (
        path[0] === ELEMENT &&
        ts.isVariableDeclarationList(initializer) &&
        this.hold(initializer.declarations[0], path.slice(1))
      );
    }
    const call = standardCall(cx, parent);
    if (call?.owner === "Array" && /^(push|unshift)$/.test(call.name))
      return this.follow(call.receiver, [ELEMENT, ...path]);
    if (
      call?.path === "ObjectConstructor.keys" ||
      (call?.path === "JSON.stringify" && call.node.arguments.length === 1)
    )
      return true;
    if (call?.path === "Array.reduce") return this.follow(call.node, path);
    const holder = ts.isParameter(parent) ? parent : holderGiven(cx, node);
    return holder !== undefined && this.hold(holder, path);
  }

  /** A look-up in the value, or a call of one of its methods. */
  private through(node: Access, path: Path): boolean {
    if (path.length === 0) return ts.isPropertyAccessExpression(node) && this.judge.acceptsAccess(node);
    const call = standardCall(this.cx, node.parent);
    if (call?.node.expression === node) return call.owner === "Array" && this.throughCall(call, path);
    const step = this.stepOf(node);
    if (path[0] === ELEMENT && step !== ELEMENT) return step === "length";
    return step !== undefined && (step !== path[0] || this.follow(node, path.slice(1)));
  }

  private throughCall({ node, name }: StandardCall, path: Path): boolean {
    const inner = path.slice(1);
    if (/^(push|unshift)$/.test(name))
      return !node.arguments.some(ts.isSpreadElement) && this.followAll(node.arguments, inner);
    if (path[0] !== ELEMENT || ![GIVES_LIST, GIVES_ONE, GIVES_NONE].some((each) => each.test(name)))
      return false;
    if (name === "reduce" && node.arguments.length < 2) return false;
    const [first] = node.arguments;
    const takesFunction = first && !/^(slice|at|includes|indexOf)$/.test(name);
    if (takesFunction) {
      if (!isArrow(first) || ts.hasRestParameter(first)) return false;
      const items = name === "reduce" ? [1] : /sort/i.test(name) ? [0, 1] : [0];
      // A further parameter would be the array itself.
      if (first.parameters.length > items[0] + 2) return false;
      if (!items.every((at) => !first.parameters[at] || this.hold(first.parameters[at], inner))) return false;
    }
    return GIVES_NONE.test(name) || this.follow(node, GIVES_LIST.test(name) ? path : inner);
  }
}

type Binder = ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement;

/** The left side of `[a, b] = list` or `({ a } = object)`. */
function isPattern(node: ts.Node): boolean {
  return (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) && isWritten(node);
}

function isArrow(node: ts.Node | undefined): node is ts.ArrowFunction {
  return node !== undefined && ts.isArrowFunction(node);
}

function sortTaking(cx: Lowering, owner: ts.Node): StandardCall | undefined {
  const call = ts.isArrowFunction(owner) ? standardCall(cx, owner.parent) : undefined;
  return call && /^Array\.(sort|toSorted)$/.test(call.path) ? call : undefined;
}

/** The value of `name: value` or `name`, unless it is a function with a `this` of its own. */
export function plainValueOf(member: ts.ObjectLiteralElementLike): ts.Expression | undefined {
  if (ts.isShorthandPropertyAssignment(member)) return member.name;
  const isPlain = ts.isPropertyAssignment(member) && ts.isIdentifier(member.name);
  return isPlain && !ts.isFunctionExpression(member.initializer) ? member.initializer : undefined;
}

function isOnlyTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  if (ts.isBinaryExpression(parent)) return /^[!=]==$/.test(parent.operatorToken.getText());
  return (
    ts.isIfStatement(parent) ||
    isDiscarded(node) ||
    (ts.isPrefixUnaryExpression(parent) && parent.operator === ts.SyntaxKind.ExclamationToken)
  );
}
