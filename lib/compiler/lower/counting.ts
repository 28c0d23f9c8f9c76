import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { disturbs, effectsOf, type Resize } from "../optimize/effects";
import { isInteger, isPositiveInteger } from "../optimize/integers";
import { mayResize } from "../optimize/lengths";
import { standardCall } from "../optimize/standard-call";
import { contains, isAssignment, isIncrement, unwrap, type Increment } from "../syntax";
import { memberDeclarations } from "./access";
import { constantValue } from "./constants";
import type { Lowering } from "./context";
import { indexedBy, isMostlyIndex } from "./indexes";
import { emitJumpScope } from "./jumps";
import { Kind, isOnly } from "./types";
import { reserve } from "./variables";

/* Lua's numeric `for` reads its limit once and owns its counter. These are the loops where that cannot be seen. */

const Syntax = ts.SyntaxKind;
const ROUNDING = /^[Mm]ath\.(floor|ceil|round|trunc)$/;
const KEEPS_WHOLE = [Syntax.PlusToken, Syntax.MinusToken, Syntax.AsteriskToken];

function isWhole(cx: Lowering, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (Number.isInteger(constantValue(cx.types, node)) || isInteger(cx, node)) return true;
  if (ts.isCallExpression(node)) return ROUNDING.test(node.expression.getText());
  if (ts.isBinaryExpression(node))
    return KEEPS_WHOLE.includes(node.operatorToken.kind) && isWhole(cx, node.left) && isWhole(cx, node.right);
  if (ts.isPropertyAccessExpression(node))
    return node.name.text === "length" && isOnly(cx.types.kindsAt(node.expression), Kind.Array | Kind.String);
  const declaration = ts.isIdentifier(node) ? cx.types.declarationAt(node) : undefined;
  if (!declaration || !ts.isVariableDeclaration(declaration) || declaration.getSourceFile() !== cx.file)
    return false;
  if (cx.variables.get(declaration)?.isWhole) return true;
  const { initializer } = declaration;
  return (
    initializer !== undefined &&
    initializer.end < node.pos &&
    cx.usage.writesTo(declaration).length === 0 &&
    isWhole(cx, initializer)
  );
}

/** Whether the limit keeps its value through the loop. `counter` is given when it stays below that limit. */
function isSteady(
  cx: Lowering,
  expression: ts.Expression,
  loop: ts.ForStatement,
  counter?: ts.VariableDeclaration,
): boolean {
  const node = unwrap(expression);
  if (constantValue(cx.types, node) !== undefined || node.kind === Syntax.ThisKeyword) return true;
  if (cx.evaluated.has(node)) return true;
  if (ts.isBinaryExpression(node)) {
    const isArithmetic = [...KEEPS_WHOLE, Syntax.SlashToken].includes(node.operatorToken.kind);
    return isArithmetic && [node.left, node.right].every((side) => isSteady(cx, side, loop));
  }
  if (/^Math\.(floor|ceil|min|max|sqrt)$/.test(standardCall(cx, node)?.path ?? ""))
    return (node as ts.CallExpression).arguments.every((argument) => isSteady(cx, argument, loop));
  if (ts.isIdentifier(node)) {
    const declaration = cx.types.declarationAt(node);
    return declaration !== undefined && cx.usage.isSteadyDuring(declaration, loop);
  }
  if (!ts.isPropertyAccessExpression(node) || !isSteady(cx, node.expression, loop)) return false;
  if (cx.types.kindsAt(node.expression) === Kind.String) return true;
  if (
    cx.anyMember("getter", node.name.text) ||
    memberDeclarations(cx, node).some((each) => cx.types.isNative(each))
  )
    return false;
  if (cx.types.kindsAt(node.expression) === Kind.Array) {
    // Writing at the counter, which is below the length, does not lengthen that array.
    const isElsewhere = ({ index }: Resize): boolean =>
      !index || !counter || cx.types.declarationAt(index) !== counter;
    return !mayResize(cx, node.expression, [loop.statement], isElsewhere);
  }
  return !disturbs(effectsOf(cx, [loop.statement]), effectsOf(cx, [node]));
}

interface Step {
  sign: number;
  /** A constant, or else an expression that keeps its value through the loop. */
  size: number | ts.Expression;
}

function stepOf(cx: Lowering, loop: ts.ForStatement, counter: ts.VariableDeclaration): Step | undefined {
  const incrementor = loop.incrementor!;
  const isCounter = (node: ts.Node): boolean =>
    ts.isIdentifier(node) && cx.types.declarationAt(node) === counter;
  if (isIncrement(incrementor)) {
    const { operand, operator } = incrementor as Increment;
    return isCounter(operand) ? { sign: operator === Syntax.PlusPlusToken ? 1 : -1, size: 1 } : undefined;
  }
  if (!isAssignment(incrementor) || !isCounter(incrementor.left)) return undefined;
  const { operatorToken, right } = incrementor;
  const sign = { "+=": 1, "-=": -1 }[operatorToken.getText()];
  const amount = constantValue(cx.types, right);
  if (!sign) return undefined;
  if (typeof amount === "number" && Number.isInteger(amount) && amount !== 0)
    return { sign: sign * Math.sign(amount), size: Math.abs(amount) };
  const isSure = ts.isIdentifier(right) && isPositiveInteger(cx, right) && isSteady(cx, right, loop);
  return isSure ? { sign, size: right } : undefined;
}

function lowerStep(cx: Lowering, { sign, size }: Step): lua.Expression[] {
  if (typeof size === "number") return sign * size === 1 ? [] : [lua.literal(sign * size)];
  return [sign > 0 ? cx.expression(size) : lua.negate(cx.expression(size))];
}

function emitNumericFor(
  cx: Lowering,
  loop: ts.IterationStatement,
  counter: ts.VariableDeclaration,
  bounds: lua.Expression[],
  isWholeCounter: boolean,
): void {
  const headerUses = cx.usage.referencesTo(counter).filter((use) => !contains(loop.statement, use)).length;
  const isShifted = isMostlyIndex(cx, counter, headerUses);
  const [first, last] = bounds.map((bound) => lua.offset(bound, isShifted ? 1 : 0));
  emitJumpScope(cx, loop, () =>
    cx.names.within(() => {
      const { local } = Object.assign(reserve(cx, counter), { isShifted, isWhole: isWholeCounter });
      // Each round has a counter of its own.
      cx.changing.delete(local);
      const body = cx.block(() => cx.statement(loop.statement));
      cx.emit(tstl.createForStatement(lua.block(body), local, first, last, bounds[2]));
    }),
  );
}

export function lowerRangeLoop(cx: Lowering, loop: ts.ForOfStatement, range: ts.CallExpression): void {
  const counter = ts.isVariableDeclarationList(loop.initializer)
    ? loop.initializer.declarations[0]
    : undefined;
  if (!counter || cx.usage.writesTo(counter).length > 0) {
    cx.refuse(
      loop.initializer,
      "unsupported-syntax",
      "Assigning the counter of $range",
      "Declare it with const.",
    );
    return;
  }
  const [start, , step] = range.arguments;
  emitNumericFor(
    cx,
    loop,
    counter,
    cx.ordered([...range.arguments]),
    isWhole(cx, start) && (!step || isWhole(cx, step)),
  );
}

/** The last value that the counter may take. */
function lowerLimit(cx: Lowering, limit: ts.Expression, sign: number, isStrict: boolean): lua.Expression {
  let value = cx.expression(limit);
  if (!isWhole(cx, limit)) {
    // Lua 5.3 counts down to NaN for ever.
    if (sign < 0) value = cx.helper("math.lowerLimit", value);
    if (isStrict) value = lua.call(cx.linker.library("math", sign > 0 ? "ceil" : "floor"), value);
  }
  return isStrict ? lua.offset(value, -sign) : value;
}

/** Lowers `for (let i = a; i < b; i++)` and its kin to a numeric `for`. Returns false if that is not safe. */
export function lowerCountingLoop(cx: Lowering, loop: ts.ForStatement): boolean {
  const { initializer, condition, incrementor } = loop;
  if (!initializer || !ts.isVariableDeclarationList(initializer) || !(initializer.flags & ts.NodeFlags.Let))
    return false;
  const [counter, ...others] = initializer.declarations;
  const start = counter.initializer;
  if (others.length > 0 || !start || !incrementor || !condition || !ts.isBinaryExpression(condition))
    return false;
  const step = stepOf(cx, loop, counter);
  const comparison = condition.operatorToken.getText();
  if (
    !step ||
    !(step.sign > 0 ? /^<=?$/ : /^>=?$/).test(comparison) ||
    cx.types.declarationAt(condition.left) !== counter
  )
    return false;

  const limit = condition.right;
  const isStrict = comparison.length === 1;
  // A counter that indexes a list is whole, or the list would never answer.
  const countsWhole = isWhole(cx, start) || cx.usage.referencesTo(counter).some(indexedBy);
  const isOwned = cx.usage.writesTo(counter).length === 1 && cx.types.kindsAt(limit) === Kind.Number;
  if (!countsWhole || !isOwned || !isSteady(cx, limit, loop, isStrict && step.sign > 0 ? counter : undefined))
    return false;
  // Only a plain count is trusted to stay inside the arrays that it indexes.
  const isPlain = typeof step.size === "number" && (step.sign > 0 || isWhole(cx, limit));
  if (!isPlain && isStrict && !isWhole(cx, start)) return false;
  const bounds = cx.ordered([start, () => lowerLimit(cx, limit, step.sign, isStrict)]);
  emitNumericFor(cx, loop, counter, [...bounds, ...lowerStep(cx, step)], isPlain);
  return true;
}
