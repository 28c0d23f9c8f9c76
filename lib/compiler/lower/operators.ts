import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { isSurelyInstance } from "../optimize/instances";
import { bitwise, bitwiseNot, remainder } from "../optimize/arithmetic";
import { isAssignment, isIncrement, unwrap } from "../syntax";
import { lowerAssignment, lowerIncrement } from "./assignments";
import { constantValue } from "./constants";
import type { Lowering } from "./context";
import { mayMiss } from "./indexes";
import { lowerKey } from "./keys";
import { isShortCircuit, lowerCondition, lowerShortCircuit } from "./logic";
import { isEngineOrScriptClass } from "../emit/kinds";
import { orderedForConversion } from "./order";
import { textOf } from "./text";
import { Kind, isOnly } from "./types";

const Syntax = ts.SyntaxKind;
const DIRECT: Partial<Record<ts.SyntaxKind, lua.Operator>> = {
  [Syntax.MinusToken]: "-",
  [Syntax.AsteriskToken]: "*",
  [Syntax.SlashToken]: "/",
  [Syntax.AsteriskAsteriskToken]: "^",
  [Syntax.LessThanToken]: "<",
  [Syntax.LessThanEqualsToken]: "<=",
  [Syntax.GreaterThanToken]: ">",
  [Syntax.GreaterThanEqualsToken]: ">=",
};
const EQUALITY: Partial<Record<ts.SyntaxKind, lua.Operator>> = {
  [Syntax.EqualsEqualsEqualsToken]: "==",
  [Syntax.EqualsEqualsToken]: "==",
  [Syntax.ExclamationEqualsEqualsToken]: "~=",
  [Syntax.ExclamationEqualsToken]: "~=",
};

/** A lowered operand and where it came from. */
export interface Operand {
  node: ts.Expression;
  value: lua.Expression;
}

function plus(cx: Lowering, left: Operand, right: Operand): lua.Expression {
  const [a, b] = [cx.types.kindsAt(left.node), cx.types.kindsAt(right.node)];
  if (isOnly(a | b, Kind.Number)) return lua.binary(numberOf(cx, left), "+", numberOf(cx, right));
  const hasValueOf = [left, right].some(({ node }) => {
    const declaration = cx.types.at(node).getProperty("valueOf")?.valueDeclaration;
    return declaration !== undefined && !cx.types.isStandard(declaration);
  });
  if ((a === Kind.String || b === Kind.String) && !hasValueOf)
    return lua.binary(textOf(cx, left), "..", textOf(cx, right));
  return cx.helper("number.add", left.value, right.value);
}

/** Applies an operator that also has a compound assignment, or a comparison. */
export function operate(
  cx: Lowering,
  operator: ts.SyntaxKind,
  left: Operand,
  right: Operand,
): lua.Expression {
  if (operator === Syntax.PlusToken) return plus(cx, left, right);
  const kinds = cx.types.kindsAt(left.node) | cx.types.kindsAt(right.node);
  const direct = DIRECT[operator];
  const isComparison = direct !== undefined && /[<>]/.test(direct);
  const isSureText = kinds === Kind.String && !mayMiss(cx, left.node) && !mayMiss(cx, right.node);
  if (isComparison && kinds !== Kind.Number && !isSureText)
    return lua.binary(cx.helper("number.compare", left.value, right.value), direct, lua.literal(0));
  const [a, b] = [left, right].map((operand) =>
    isComparison && kinds === Kind.String ? operand.value : numberOf(cx, operand),
  );
  // C gives 1 for 1 to the power of NaN or Infinity.
  const isPlainPower =
    (tstl.isNumericLiteral(b) && Number.isFinite(b.value)) ||
    (tstl.isNumericLiteral(a) && Math.abs(a.value) !== 1);
  if (direct === "^" && !isPlainPower && !cx.project.moduleOf(cx.file)!.isRuntime)
    return cx.helper("math.pow", a, b);
  if (direct) return lua.binary(a, direct, b);
  const [x, y] = [
    { ...left, value: a },
    { ...right, value: b },
  ];
  return operator === Syntax.PercentToken ? remainder(cx, x, y) : bitwise(cx, operator, x, y);
}

export function numberOf(cx: Lowering, { node, value }: Operand): lua.Expression {
  if (!isOnly(cx.types.kindsAt(node), Kind.Number)) return cx.helper("number.toNumber", value);
  return mayMiss(cx, node) ? lua.binary(value, "or", lua.literal(NaN)) : value;
}

export function lowerNumbers(cx: Lowering, nodes: readonly ts.Expression[]): lua.Expression[] {
  return orderedForConversion(cx, nodes).map((value, at) => numberOf(cx, { node: nodes[at], value }));
}

function lowerEquality(cx: Lowering, node: ts.BinaryExpression, operator: lua.Operator): lua.Expression {
  const { left, right, operatorToken } = node;
  if (operatorToken.getText().length === 2) {
    const [a, b] = [cx.types.presentKindsAt(left), cx.types.presentKindsAt(right)];
    const isOneKind = [Kind.Number, Kind.String, Kind.Boolean, Kind.Array | Kind.Object].some((kind) =>
      isOnly(a | b, kind),
    );
    if (a && b && !isOneKind) return cx.refuse(node, "loose-equality");
  }
  if (
    ts.isTypeOfExpression(left) &&
    ts.isStringLiteral(right) &&
    /^(string|number|boolean)$/.test(right.text)
  ) {
    const value = cx.expression(left.expression);
    return lua.binary(
      lua.call("type", lua.isCall(value) ? cx.temporary(value) : value),
      operator,
      lua.literal(right.text),
    );
  }
  const [a, b] = cx.ordered([left, right]);
  return lua.binary(a, operator, b);
}

function lowerInstanceOf(cx: Lowering, { left, right }: ts.BinaryExpression): lua.Expression {
  const declaration = cx.types.declarationAt(unwrap(right));
  if (cx.types.isStandard(declaration)) {
    if (right.getText() === "Array") return cx.helper("value.isArray", cx.expression(left));
    if (right.getText() === "Object") return cx.helper("value.isObject", cx.expression(left));
  }
  if (declaration && isEngineOrScriptClass(cx.types, declaration))
    return cx.refuse(
      right,
      "unsupported-syntax",
      "instanceof with an engine type or a script",
      "Compare a property instead.",
    );
  if (!declaration || !(ts.isClassDeclaration(declaration) || cx.types.isStandard(declaration)))
    return cx.helper("class.isInstanceOfValue", ...cx.ordered([left, right]));
  if (!isSurelyInstance(cx, left) || !ts.isIdentifier(right))
    return cx.helper("class.isInstance", ...cx.ordered([left, right]));
  const [object, wanted] = cx.ordered([() => cx.reusable(cx.expression(left)), right]);
  return lua.binary(lua.binary(object, "and", lua.index(object, wanted)), "==", lua.literal(true));
}

/** How many operators of a long chain are lowered at a time. Each takes stack here, and `..` does in Lua's parser. */
const LINKS_AT_ONCE = 100;

/** Lowers `a + b + c + …` from its start, a part at a time. */
export function lowerBinary(cx: Lowering, node: ts.BinaryExpression): lua.Expression {
  const cuts: ts.Expression[] = [];
  let link = node.left;
  for (let count = 1; ts.isBinaryExpression(link) && !cx.evaluated.has(link); count++, link = link.left)
    if (count % LINKS_AT_ONCE === 0) cuts.unshift(link);
  // As a variable, it is not put back into the chain when the Lua is tidied.
  for (const cut of cuts)
    cx.evaluated.set(cut, Object.assign(cx.temporary(cx.expression(cut), "so_far"), { origin: "variable" }));
  const value = lowerOperator(cx, node);
  for (const cut of cuts) cx.evaluated.delete(cut);
  return value;
}

function lowerOperator(cx: Lowering, node: ts.BinaryExpression): lua.Expression {
  const { left, right } = node;
  const { kind } = node.operatorToken;
  if (isShortCircuit(kind)) return lowerShortCircuit(cx, node, kind);
  if (EQUALITY[kind]) return lowerEquality(cx, node, EQUALITY[kind]);
  if (kind === Syntax.InstanceOfKeyword) return lowerInstanceOf(cx, node);
  if (kind === Syntax.InKeyword) {
    const [key, object] = cx.ordered([() => lowerKey(cx, right, left), right]);
    const isOfArrays = tstl.isStringLiteral(key) && cx.types.shapes.methodOf("Array", key.value);
    const mayBeArray = isOfArrays && cx.types.kindsAt(right) !== Kind.Object;
    return cx.helper(mayBeArray ? "views.hasMethod" : "value.has", key, object);
  }
  if (kind === Syntax.CommaToken) {
    cx.discard(cx.expression(left));
    return cx.expression(right);
  }
  if (isAssignment(node)) return lowerAssignment(cx, node);
  const [a, b] = orderedForConversion(cx, [left, right]);
  const folded =
    tstl.isNumericLiteral(a) && tstl.isNumericLiteral(b) ? constantValue(cx.types, node) : undefined;
  if (folded !== undefined) return lua.literal(folded);
  return operate(cx, kind, { node: left, value: a }, { node: right, value: b });
}

export function lowerPrefix(cx: Lowering, node: ts.PrefixUnaryExpression): lua.Expression {
  if (isIncrement(node)) return lowerIncrement(cx, node);
  if (node.operator === Syntax.ExclamationToken) return lua.not(lowerCondition(cx, node.operand));
  const value = numberOf(cx, { node: node.operand, value: cx.expression(node.operand) });
  if (node.operator === Syntax.PlusToken) return value;
  if (node.operator === Syntax.TildeToken) return bitwiseNot(cx, { node: node.operand, value });
  return tstl.isNumericLiteral(value) ? lua.literal(-value.value) : lua.negate(value);
}
