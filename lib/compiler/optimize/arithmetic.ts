import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { isMultipleResultsCall } from "../lower/access";
import { hasPlainArguments, type SpecialCall } from "../lower/array-calls";
import type { Lowering } from "../lower/context";
import { lowerNumbers, type Operand } from "../lower/operators";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { withWrappers } from "../syntax";
import { integerDivision, isInteger, isMask, isNatural, isPositiveInteger } from "./integers";
import { isRepeated } from "./repetition";

/* The operations in which Lua differs from JavaScript, without a call where the operands allow it. */

const Syntax = ts.SyntaxKind;
const [LOW_BITS, SIGN_BIT] = [0xffffffff, 0x80000000];

/** Each signed 32-bit value, with the cheapest integer that has the same low bits. */
const lowBits = new WeakMap<lua.Expression, lua.Expression>();

function signed(value: lua.Expression, bits = value): lua.Expression {
  lowBits.set(value, bits);
  return value;
}

/** An integer, cut to 32 bits with a sign. */
function wrapped(bits: lua.Expression): lua.Expression {
  if (tstl.isNumericLiteral(bits)) return signed(lua.literal(bits.value | 0));
  if (lowBits.get(bits) === bits) return bits;
  const unsigned = lua.binary(lua.binary(bits, "+", lua.literal(SIGN_BIT)), "&", lua.literal(LOW_BITS));
  return signed(lua.binary(unsigned, "-", lua.literal(SIGN_BIT)), bits);
}

/** An integer whose low 32 bits are those that JavaScript works on. */
function bitsOf(cx: Lowering, { node, value }: Operand, isFirst = false): lua.Expression {
  if (tstl.isNumericLiteral(value)) return wrapped(value);
  const known = lowBits.get(value) ?? (isInteger(cx, node) ? value : undefined);
  if (known) return known;
  // A later operand in a local would be evaluated ahead of the first.
  if (!isRepeated(cx, node) || !(isFirst || tstl.isIdentifier(value)))
    return signed(cx.helper("bits.int32", value));
  const number = cx.reusable(value);
  const quick = lua.chain("and", [
    lua.binary(number, ">=", lua.literal(0)),
    lua.binary(number, "<", lua.literal(2 ** 52)),
    lua.binary(lua.binary(number, "//", lua.literal(1)), "|", lua.literal(0)),
  ]);
  return lua.binary(quick, "or", cx.helper("bits.int32", number));
}

export function bitwiseNot(cx: Lowering, operand: Operand): lua.Expression {
  return signed(lua.binary(lua.literal(-1), "-", wrapped(bitsOf(cx, operand))));
}

export function bitwise(
  cx: Lowering,
  operator: ts.SyntaxKind,
  left: Operand,
  right: Operand,
): lua.Expression {
  const [a, b] = [bitsOf(cx, left, true), bitsOf(cx, right)];
  const fit = lowBits.has(a) && lowBits.has(b) ? signed : wrapped;
  const isZero = tstl.isNumericLiteral(b) && b.value === 0;
  const count = tstl.isNumericLiteral(b) ? lua.literal(b.value & 31) : lua.binary(b, "&", lua.literal(31));
  switch (operator) {
    case Syntax.AmpersandToken:
      return (isMask(cx, left.node) || isMask(cx, right.node) ? signed : fit)(lua.binary(a, "&", b));
    case Syntax.BarToken:
      return isZero ? wrapped(a) : fit(lua.binary(a, "|", b));
    case Syntax.CaretToken: {
      // Lua's own `~` is not known to work in MSW.
      const [x, y] = [cx.reusable(a), cx.reusable(b)];
      return fit(lua.binary(lua.binary(x, "|", y), "-", lua.binary(x, "&", y)));
    }
    case Syntax.LessThanLessThanToken:
      return wrapped(lua.binary(a, "<<", count));
    case Syntax.GreaterThanGreaterThanToken: {
      const divisor = tstl.isNumericLiteral(count)
        ? lua.literal(2 ** count.value)
        : lua.binary(lua.literal(1), "<<", count);
      return signed(lua.binary(wrapped(a), "//", divisor));
    }
    default: {
      const unsigned = lua.binary(a, "&", lua.literal(LOW_BITS));
      return isZero ? unsigned : lua.binary(unsigned, ">>", count);
    }
  }
}

/** In `x % 2 === 0` the sign of the remainder makes no difference. */
function isOnlyTestedForZero(dividend: ts.Expression): boolean {
  const { parent } = withWrappers(dividend.parent);
  const isEquality = ts.isBinaryExpression(parent) && /^[!=]==?$/.test(parent.operatorToken.getText());
  return (
    isEquality &&
    parent.right.getText() === "0" &&
    (dividend.parent as ts.BinaryExpression).operatorToken.kind === Syntax.PercentToken
  );
}

/** Lua's `%` agrees with JavaScript's while neither side is negative and the divisor is not zero. */
export function remainder(cx: Lowering, left: Operand, right: Operand): lua.Expression {
  const isPositive =
    (tstl.isNumericLiteral(right.value) && right.value.value > 0 && right.value.value < Infinity) ||
    isPositiveInteger(cx, right.node);
  const isUnsigned = isNatural(cx, left.node) || (isPositive && isOnlyTestedForZero(left.node));
  if (isPositive && isUnsigned) return lua.binary(left.value, "%", right.value);
  const [dividend, divisor] = [cx.reusable(left.value), cx.reusable(right.value)];
  const quick = lua.chain("and", [
    ...(isUnsigned ? [] : [lua.binary(dividend, ">=", lua.literal(0))]),
    ...(isPositive ? [] : [lua.binary(divisor, ">", lua.literal(0))]),
    lua.binary(dividend, "%", divisor),
  ]);
  return lua.binary(quick, "or", cx.helper("math.remainder", dividend, divisor));
}

function choice(condition: lua.Expression, yes: lua.Expression, no: lua.Expression): lua.Expression {
  return lua.binary(lua.binary(condition, "and", yes), "or", no);
}

/** `Math.max` and `Math.min`, which give NaN if any argument is NaN. */
function extreme(helper: string, ofList: string, beats: ">" | "<"): SpecialCall {
  return (cx, node) => {
    const lists = node.arguments.filter(ts.isSpreadElement).map(({ expression }) => expression);
    const isList = (each: ts.Expression): boolean =>
      cx.types.kindsAt(each) === Kind.Array &&
      cx.types.kindsOf(cx.types.elementOf(cx.types.at(each))) === Kind.Number;
    // Each list is read where it stands, without a copy.
    if (lists.length > 0 && lists.every(isList) && !lists.some((each) => isMultipleResultsCall(cx, each))) {
      const lowerOne = (each: ts.Expression): lua.Expression =>
        ts.isSpreadElement(each)
          ? cx.helper(ofList, cx.expression(each.expression))
          : lowerNumbers(cx, [each])[0];
      return cx
        .ordered(node.arguments.map((each) => () => lowerOne(each)))
        .reduce((left, right) => cx.helper(helper, left, right));
    }
    if (node.arguments.length < 2 || node.arguments.some(ts.isSpreadElement)) return undefined;
    const values = lowerNumbers(cx, node.arguments);
    const isSure = node.arguments.map(
      (each, at) =>
        isInteger(cx, each) || (tstl.isNumericLiteral(values[at]) && !Number.isNaN(values[at].value)),
    );
    const isWrittenOut =
      isRepeated(cx, node) || values.every((value) => lua.isLiteral(value) || tstl.isIdentifier(value));
    if (!isWrittenOut) return values.reduce((left, right) => cx.helper(helper, left, right));
    return values
      .map((value) => cx.reusable(value))
      .reduce((best, b, at) => {
        const a = cx.reusable(best);
        if (isSure[at]) return choice(lua.binary(b, beats, a), b, a);
        if (isSure.slice(0, at).every(Boolean)) return choice(lua.binary(a, beats, b), a, b);
        return choice(lua.binary(a, `${beats}=`, b), a, choice(lua.binary(b, beats, a), b, lua.literal(NaN)));
      });
  };
}

export const MATH_CALLS: Record<string, SpecialCall> = {
  "Math.max": extreme("math.larger", "math.max", ">"),
  "Math.min": extreme("math.smaller", "math.min", "<"),
  "Math.abs": (cx, node) => {
    if (!hasPlainArguments(node, 1) || !isRepeated(cx, node)) return undefined;
    const value = cx.reusable(lowerNumbers(cx, node.arguments)[0]);
    return choice(lua.binary(value, ">", lua.literal(0)), value, lua.binary(lua.literal(0), "-", value));
  },
  "Math.floor": (cx, { arguments: [quotient] }) => {
    const operands = integerDivision(cx, quotient);
    return operands && lua.chain("//", cx.ordered(operands));
  },
  "Math.imul": (cx, node) => {
    if (node.arguments.some(ts.isSpreadElement)) return undefined;
    const values = lowerNumbers(cx, node.arguments);
    return wrapped(
      lua.chain(
        "*",
        values.map((value, at) => bitsOf(cx, { node: node.arguments[at], value })),
      ),
    );
  },
};
