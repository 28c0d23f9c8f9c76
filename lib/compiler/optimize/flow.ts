import ts from "typescript";
import type { Lowering } from "../lower/context";
import { isAssignment, isIncrement, isWritten, parametersOf, returnedValues, withWrappers } from "../syntax";
import { callTaking, namedFunction, privateHolder } from "./standard-call";

/* Where values come from and where they go, within one file. A holder is a variable, a parameter or a function's result. */

/** The holder that the expression reads. */
export function holderRead(cx: Lowering, node: ts.Expression): ts.Declaration | undefined {
  if (ts.isCallExpression(node)) return namedFunction(cx, node.expression);
  return ts.isIdentifier(node) ? cx.types.declarationAt(node) : undefined;
}

/** Every expression that reads the holder, if all can be seen. */
export function readsOf(cx: Lowering, holder: ts.Node): ts.Node[] | undefined {
  if (holder.getSourceFile() !== cx.file) return undefined;
  if (ts.isFunctionLike(holder)) {
    const name = privateHolder(cx, holder);
    const uses = name && cx.usage.referencesTo(name);
    const isCalled = (use: ts.Node): boolean =>
      ts.isCallExpression(use.parent) && use.parent.expression === use;
    return uses?.every(isCalled) ? uses.map(({ parent }) => parent) : undefined;
  }
  if (!ts.isVariableDeclaration(holder) && !ts.isParameter(holder) && !ts.isBindingElement(holder))
    return undefined;
  if (!ts.isIdentifier(holder.name) || cx.project.exportName(holder) !== undefined) return undefined;
  return cx.usage.referencesTo(holder).filter((use) => !isWritten(use));
}

/** The holder that alone is given the value of the node. */
export function holderGiven(cx: Lowering, node: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (ts.isVariableDeclaration(parent)) return parent;
  if (ts.isReturnStatement(parent) || ts.isArrowFunction(parent))
    return ts.findAncestor(parent, ts.isFunctionLike);
  if (!ts.isCallExpression(parent) || parent.arguments.some(ts.isSpreadElement)) return undefined;
  const callee = namedFunction(cx, parent.expression);
  if (callee?.getSourceFile() !== cx.file) return undefined;
  const parameter = parametersOf(callee)[parent.arguments.indexOf(node as ts.Expression)];
  return parameter?.dotDotDotToken ? undefined : parameter;
}

/** Every expression whose value the variable may take or the function may return, if all can be seen. */
export function givenValues(cx: Lowering, source: ts.Node): ts.Expression[] | undefined {
  if (ts.isFunctionLike(source)) return returnedValues(source as ts.FunctionLikeDeclaration);
  if (!ts.isVariableDeclaration(source) && !ts.isParameter(source)) return undefined;
  const first = ts.isParameter(source)
    ? passedValues(cx, source)
    : source.initializer && [source.initializer];
  const updates = first && cx.usage.writesTo(source).map((write) => withWrappers(write).parent);
  const isPlain = (update: ts.Node): boolean => isIncrement(update) || isAssignment(update);
  return updates?.every((update) => isPlain(update) && !isWrittenPattern(update))
    ? [...first!, ...(updates as ts.Expression[])]
    : undefined;
}

/** In `[x = 1] = list`, the `x = 1` is only a default. */
function isWrittenPattern({ parent }: ts.Node): boolean {
  return ts.isArrayLiteralExpression(parent) || ts.isPropertyAssignment(parent);
}

function passedValues(cx: Lowering, parameter: ts.ParameterDeclaration): ts.Expression[] | undefined {
  const owner = parameter.parent;
  const position = parametersOf(owner).indexOf(parameter);
  const taker = callTaking(cx, owner);
  // An index is given no expression, and is a natural.
  if (taker)
    return taker.owner.startsWith("Array") && position === (taker.name.startsWith("reduce") ? 2 : 1)
      ? []
      : undefined;
  const holder = privateHolder(cx, owner);
  if (!holder) return undefined;
  const values = cx.usage.referencesTo(holder).map((use) => {
    const call = use.parent;
    const isPlainCall =
      ts.isCallExpression(call) && call.expression === use && !call.arguments.some(ts.isSpreadElement);
    return isPlainCall ? (call.arguments[position] ?? parameter.initializer) : undefined;
  });
  return values.every((value) => value !== undefined) ? values : undefined;
}
