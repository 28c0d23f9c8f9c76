import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { inlinedValue } from "../lower/constants";
import type { Lowering } from "../lower/context";
import { Kind, isOnly } from "../lower/types";
import * as lua from "../lua/ast";
import {
  forEachDescendant,
  isAccess,
  isAssignment,
  isIncrement,
  isWritten,
  parametersOf,
  type Access,
} from "../syntax";
import { finalMember } from "./final-classes";
import { isRepeated } from "./repetition";
import { namedFunction, standardCall } from "./standard-call";

/* A call costs more than a short formula, so in a loop the formula is written where the call would be. */

/** In characters. A longer one reads better under its name. */
const LONGEST_FORMULA = 70;
const PLAIN_RESULT = Kind.Number | Kind.Boolean;

/** Whether the node can be lowered away from its function, and calls and changes nothing. */
function isPlainPart(cx: Lowering, owner: ts.Node, node: ts.Node): boolean {
  if (ts.isCallExpression(node))
    return (
      standardCall(cx, node)?.owner === "Math" && node.arguments.every((each) => isPlainPart(cx, owner, each))
    );
  if (ts.isIdentifier(node)) {
    const declaration = cx.types.declarationAt(node);
    if (!declaration || declaration.parent === owner || cx.types.isStandard(declaration)) return true;
    return cx.variables.has(declaration) || inlinedValue(declaration) !== undefined;
  }
  if (ts.isPropertyAccessExpression(node))
    return !cx.anyMember("getter", node.name.text) && isPlainPart(cx, owner, node.expression);
  const isOperation =
    (ts.isBinaryExpression(node) && !isAssignment(node)) ||
    (ts.isPrefixUnaryExpression(node) && !isIncrement(node)) ||
    ts.isConditionalExpression(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isElementAccessExpression(node);
  if (isOperation) return !ts.forEachChild(node, (child) => !isPlainPart(cx, owner, child));
  if (node.kind === ts.SyntaxKind.ThisKeyword) return ts.isClassElement(owner);
  return ts.isToken(node) && node.kind !== ts.SyntaxKind.SuperKeyword;
}

/** What the function returns, if that is all that it does. */
function formulaOf(cx: Lowering, owner: ts.FunctionLikeDeclaration): ts.Expression | undefined {
  const { body, parameters } = owner;
  if (!body || owner.getSourceFile() !== cx.file || ts.isFunctionExpression(owner)) return undefined;
  const [first] = ts.isBlock(body) ? body.statements : [];
  const formula = ts.isBlock(body) ? first && ts.isReturnStatement(first) && first.expression : body;
  const isPlain =
    formula &&
    formula.getWidth() <= LONGEST_FORMULA &&
    parameters.every((each) => ts.isIdentifier(each.name) && !each.initializer && !each.dotDotDotToken) &&
    parameters.length === parametersOf(owner).length &&
    isPlainPart(cx, owner, formula) &&
    isOnly(cx.types.kindsAt(formula), PLAIN_RESULT);
  return isPlain ? formula : undefined;
}

function held(cx: Lowering, value: lua.Expression): lua.Expression {
  return cx.changing.get(value) === "anywhere" ? cx.pin(value) : cx.reusable(value);
}

function lowerInPlace(
  cx: Lowering,
  owner: ts.FunctionLikeDeclaration,
  receiver: ts.Expression | undefined,
  args: readonly ts.Expression[],
): lua.Expression | undefined {
  const { parameters } = owner;
  const formula = args.length === parameters.length && !args.some(ts.isSpreadElement) && formulaOf(cx, owner);
  if (!formula) return undefined;
  const operands = [...(receiver ? [receiver] : []), ...args];
  const values = cx.ordered(operands.map((each) => () => held(cx, cx.expression(each))));
  const self = receiver && values.shift();
  const given = new Map<ts.Node, lua.Expression>();
  parameters.forEach((parameter, at) =>
    cx.usage.referencesTo(parameter).forEach((use) => given.set(use, values[at])),
  );
  forEachDescendant(formula, (node) => node.kind === ts.SyntaxKind.ThisKeyword && given.set(node, self!));
  for (const [node, value] of given) cx.evaluated.set(node, value);
  const result = cx.expression(formula);
  for (const node of given.keys()) cx.evaluated.delete(node);
  return tstl.isBinaryExpression(result)
    ? lua.named(result, ts.getNameOfDeclaration(owner)!.getText())
    : result;
}

function formulaCalled(cx: Lowering, node: ts.CallExpression): ts.FunctionLikeDeclaration | undefined {
  const { expression: callee } = node;
  if (ts.isOptionalChain(node)) return undefined;
  const owner = isAccess(callee) ? finalMember(cx, callee) : namedFunction(cx, callee);
  return owner && !ts.isGetAccessor(owner) && formulaOf(cx, owner) && isRepeated(cx, node)
    ? owner
    : undefined;
}

export function mayBeWrittenOut(cx: Lowering, node: ts.CallExpression): boolean {
  return formulaCalled(cx, node) !== undefined;
}

export function lowerFormulaCall(cx: Lowering, node: ts.CallExpression): lua.Expression | undefined {
  const { expression: callee } = node;
  const owner = formulaCalled(cx, node);
  return owner && lowerInPlace(cx, owner, isAccess(callee) ? callee.expression : undefined, node.arguments);
}

export function lowerFormulaGetter(cx: Lowering, node: Access): lua.Expression | undefined {
  const getter = !ts.isOptionalChain(node) && !isWritten(node) && finalMember(cx, node);
  return getter && ts.isGetAccessor(getter) && isRepeated(cx, node)
    ? lowerInPlace(cx, getter, node.expression, [])
    : undefined;
}
