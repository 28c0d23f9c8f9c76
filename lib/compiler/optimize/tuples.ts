import ts from "typescript";
import { checkDense } from "../lower/arrays";
import type { Lowering } from "../lower/context";
import * as lua from "../lua/ast";
import { returnedValues, unwrap } from "../syntax";
import { perFile } from "./per-file";
import { privateHolder } from "./standard-call";

/* A tuple that every caller takes apart at once is never made: its elements are the function's several results. */

const verdicts = perFile<ts.Node, boolean>();

function isWrittenTuple(cx: Lowering, expression: ts.Expression): boolean {
  const node = unwrap(expression);
  return (
    ts.isArrayLiteralExpression(node) &&
    cx.types.checker.isTupleType(cx.types.at(node)) &&
    node.elements.every((each) => !ts.isSpreadElement(each) && !ts.isOmittedExpression(each))
  );
}

function isTakenApart(use: ts.Identifier): boolean {
  const call = use.parent;
  if (!ts.isCallExpression(call) || call.expression !== use || call.questionDotToken) return false;
  const pattern = ts.isVariableDeclaration(call.parent) ? call.parent.name : undefined;
  return (
    pattern !== undefined &&
    ts.isArrayBindingPattern(pattern) &&
    pattern.elements.length > 0 &&
    pattern.elements.every((each) => ts.isOmittedExpression(each) || !each.dotDotDotToken)
  );
}

function decide(cx: Lowering, owner: ts.FunctionLikeDeclaration): boolean {
  const holder = privateHolder(cx, owner);
  const results = holder && returnedValues(owner);
  return (
    results !== undefined &&
    results.every((result) => isWrittenTuple(cx, result)) &&
    cx.usage.referencesTo(holder!).every(isTakenApart)
  );
}

export function givesItsElements(cx: Lowering, owner: ts.SignatureDeclaration | undefined): boolean {
  if (owner?.getSourceFile() !== cx.file) return false;
  if (!verdicts(cx).has(owner)) verdicts(cx).set(owner, decide(cx, owner as ts.FunctionLikeDeclaration));
  return verdicts(cx).get(owner)!;
}

export function lowerResults(cx: Lowering, { elements }: ts.ArrayLiteralExpression): lua.Expression[] {
  for (const element of elements) checkDense(cx, element, cx.types.at(element));
  // A call in the last place may give no value, or several.
  return cx.ordered(
    elements.map((element) => () => {
      const value = cx.expression(element);
      return lua.isCall(value) ? cx.temporary(value) : value;
    }),
  );
}
