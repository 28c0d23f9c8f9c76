import ts from "typescript";
import { constantValue, inlinedValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { Kind, isOnly } from "../lower/types";
import { isAssignment, isIncrement, unwrap, type Increment } from "../syntax";
import { givenValues, holderRead } from "./flow";
import { isNeverEmpty } from "./lengths";
import { perFile } from "./per-file";
import { callTaking, standardCall, type StandardCall } from "./standard-call";

/*
 * Which numbers are sure to be Lua integers, and so neither a fraction, NaN nor a look-up that missed. A variable
 * is one if all that it is ever given is, on the assumption that it has been one so far.
 */

/** A `natural` is an integer from 0 up, and a `positive` one from 1. */
type Sort = "integer" | "natural" | "positive";

const verdicts = {
  integer: perFile<ts.Node, boolean>(),
  natural: perFile<ts.Node, boolean>(),
  positive: perFile<ts.Node, boolean>(),
};

export const isInteger = (cx: Lowering, node: ts.Expression): boolean => is(cx, node, "integer");
export const isNatural = (cx: Lowering, node: ts.Expression): boolean => is(cx, node, "natural");
export const isPositiveInteger = (cx: Lowering, node: ts.Expression): boolean => is(cx, node, "positive");

/** Whether `x & node` is a natural that fits 31 bits, whatever `x` is. */
export function isMask(cx: Lowering, node: ts.Expression): boolean {
  const value = constantValue(cx.types, node);
  return typeof value === "number" && value >= 0 && value < 2 ** 31;
}

/** The dividend and divisor of `Math.floor(a / b)`, when Lua's `a // b` is the same integer. */
export function integerDivision(cx: Lowering, quotient: ts.Expression): ts.Expression[] | undefined {
  const node = unwrap(quotient);
  const isDivision = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.SlashToken;
  return isDivision && isPositiveInteger(cx, node.right) && isInteger(cx, node.left)
    ? [node.left, node.right]
    : undefined;
}

function is(cx: Lowering, expression: ts.Expression, sort: Sort): boolean {
  const node = unwrap(expression);
  if (sort === "positive" && Number(constantValue(cx.types, node)) > 0) return isInteger(cx, node);
  if (ts.isNumericLiteral(node)) return sort !== "positive" && Number.isSafeInteger(Number(node.text));
  if (ts.isOptionalChain(node)) return false;
  if (ts.isConditionalExpression(node)) return is(cx, node.whenTrue, sort) && is(cx, node.whenFalse, sort);
  if (ts.isBinaryExpression(node)) return isResultOf(cx, node, sort);
  if (isIncrement(node)) {
    const { operator, operand } = node as Increment;
    return (sort === "integer" || operator === ts.SyntaxKind.PlusPlusToken) && is(cx, operand, sort);
  }
  if (ts.isPrefixUnaryExpression(node))
    return (
      sort === "integer" &&
      (node.operator === ts.SyntaxKind.TildeToken ||
        (node.operator === ts.SyntaxKind.MinusToken && is(cx, node.operand, sort)))
    );
  if (ts.isPropertyAccessExpression(node)) return isLength(cx, node, sort);
  const call = standardCall(cx, node);
  if (call) return isStandardResult(cx, call, sort);
  const source = holderRead(cx, node);
  if (!source) return false;
  if (source.getSourceFile() !== cx.file)
    return sort !== "positive" && Number.isSafeInteger(inlinedValue(source));
  return (
    ts.isCallExpression(node) === ts.isFunctionLike(source) &&
    cx.types.kindsAt(node) === Kind.Number &&
    holds(cx, source, sort)
  );
}

function isLength(cx: Lowering, { name, expression }: ts.PropertyAccessExpression, sort: Sort): boolean {
  if (name.text !== "length" || !isOnly(cx.types.kindsAt(expression), Kind.Array | Kind.String)) return false;
  return sort !== "positive" || isNeverEmpty(cx, expression);
}

function isResultOf(cx: Lowering, node: ts.BinaryExpression, sort: Sort): boolean {
  const { left, right } = node;
  const operator = node.operatorToken.getText().slice(0, isAssignment(node) ? -1 : undefined);
  if (operator === "") return is(cx, right, sort);
  if (sort === "positive" && operator === "+")
    return (
      [left, right].every((side) => isNatural(cx, side)) && [left, right].some((side) => is(cx, side, sort))
    );
  if (sort === "positive" && operator !== "*") return false;
  if (sort === "natural" && operator === "-")
    return constantValue(cx.types, right) === 1 && isInteger(cx, right) && isPositiveInteger(cx, left);
  if (operator === "+" || operator === "*" || (operator === "-" && sort === "integer"))
    return is(cx, left, sort) && is(cx, right, sort);
  if (operator === "%") return isPositiveInteger(cx, right) && is(cx, left, sort);
  if (operator === ">>>" || (operator === "&" && (isMask(cx, left) || isMask(cx, right)))) return true;
  return sort === "integer" && /^([&|^]|<<|>>)$/.test(operator);
}

function isStandardResult(cx: Lowering, { path, node }: StandardCall, sort: Sort): boolean {
  const args = node.arguments;
  if (/^(Array|String)\.(indexOf|lastIndexOf|findIndex)$|^Math\.imul$/.test(path)) return sort === "integer";
  if (args.length === 0 || (sort === "positive" && !/^Math\.(min|max)$/.test(path))) return false;
  if (path === "Math.abs") return isInteger(cx, args[0]);
  if (path === "Math.min") return args.every((each) => is(cx, each, sort));
  if (path === "Math.max")
    return args.every((each) => isInteger(cx, each)) && args.some((each) => is(cx, each, sort));
  return (
    path === "Math.floor" && (integerDivision(cx, args[0])?.every((each) => is(cx, each, sort)) ?? false)
  );
}

/** Whether a variable, or the result of a function, is always of the sort. */
function holds(cx: Lowering, source: ts.Node, sort: Sort): boolean {
  const known = verdicts[sort](cx);
  if (known.has(source)) return known.get(source)!;
  // A callback's index starts at 0.
  if (sort === "positive" && ts.isParameter(source) && callTaking(cx, source.parent)) return false;
  const all = Object.values(verdicts).map((of) => of(cx));
  const sizes = all.map(({ size }) => size);
  known.set(source, true);
  if (givenValues(cx, source)?.every((value) => is(cx, value, sort))) return true;
  // What was concluded since may have rested on the assumption.
  all.forEach((each, at) =>
    [...each].slice(sizes[at]).forEach(([node, verdict]) => verdict && each.delete(node)),
  );
  known.set(source, false);
  return false;
}
