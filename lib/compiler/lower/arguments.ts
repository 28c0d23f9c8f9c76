import ts from "typescript";
import * as lua from "../lua/ast";
import { lentList, takesRestWhole } from "../optimize/rest-lists";
import { isAccess, isAmbient, isConstant, parametersOf, unwrap } from "../syntax";
import { lowerForDeclared } from "../emit/integers";
import { isScriptMember } from "./access";
import { checkDense, lowerDense, lowerDenseElements, lowerElements } from "./arrays";
import { padded, type Lowering } from "./context";
import { REST_SLOTS, arityOf } from "./functions";
import type { Step } from "./order";

type Invocation = ts.CallExpression | ts.NewExpression;

/** The function that the call is sure to reach, when it is written in TypeScript. */
function implementationOf(cx: Lowering, node: Invocation): ts.SignatureDeclaration | undefined {
  const declaration = cx.types.signatureAt(node);
  if (!declaration || isAmbient(declaration)) return undefined;
  const callee = unwrap(node.expression);
  const named =
    ts.isIdentifier(callee) || isAccess(callee) ? cx.types.symbolAt(callee)?.declarations : undefined;
  if (ts.isConstructorDeclaration(declaration))
    return declaration.parent.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
  // A variable or parameter may hold any function of the same type.
  if (
    !named?.includes(declaration) &&
    !(named?.includes(declaration.parent as ts.Declaration) && isConstant(declaration.parent))
  )
    return undefined;
  return [declaration, ...named].filter(ts.isFunctionLike).find((each) => "body" in each && each.body);
}

/** Arguments with a spread among them, as one array. Only the last may be undefined: any other would shift the rest. */
function lowerAroundSpread(cx: Lowering, args: readonly ts.Expression[]): lua.Expression {
  return lowerElements(cx, args, (argument) => {
    if (argument === args.at(-1)) return cx.expression(argument);
    return lowerDense(cx, argument, "the arguments beside a spread are passed in one");
  });
}

/** Arguments by position, for a callee that takes `count` of them, or any number. */
export function lowerPositional(
  cx: Lowering,
  leading: Step[],
  args: readonly ts.Expression[],
  count?: number,
): lua.Expression[] {
  const firstSpread = args.findIndex(ts.isSpreadElement);
  if (firstSpread < 0) return cx.ordered([...leading, ...args]);
  const values = cx.ordered([
    ...leading,
    ...args.slice(0, firstSpread),
    () => cx.pin(lowerAroundSpread(cx, args.slice(firstSpread))),
  ]);
  const array = values.pop()!;
  if (count === undefined) return [...values, lua.call(cx.linker.library("table", "unpack"), array)];
  return [
    ...values,
    ...Array.from({ length: count - firstSpread }, (_, at) => lua.index(array, lua.literal(at + 1))),
  ];
}

/** Arguments for a callee that takes `fixed` of them by position and the rest as one array. */
export function lowerWithRest(
  cx: Lowering,
  leading: Step[],
  args: readonly ts.Expression[],
  fixed: number,
): lua.Expression[] {
  if (!args.slice(0, fixed).some(ts.isSpreadElement)) {
    const values = cx.ordered([
      ...leading,
      ...args.slice(0, fixed),
      () => lowerDenseElements(cx, args.slice(fixed)),
    ]);
    const rest = values.pop()!;
    return [...padded(values, leading.length + fixed), rest];
  }
  for (const argument of args.slice(fixed)) checkDense(cx, argument, cx.types.at(argument));
  const values = cx.ordered([...leading, () => cx.pin(lowerAroundSpread(cx, args))]);
  const all = values.pop()!;
  const positional = Array.from({ length: fixed }, (_, at) => lua.index(all, lua.literal(at + 1)));
  return [...values, ...positional, cx.helper("array.slice", all, lua.literal(fixed))];
}

/** The user whom a Client call is for is one more argument, which is left out when there is none. */
export function isTargetUserParameter(parameter: ts.ParameterDeclaration): boolean {
  return parameter.type?.getText() === "TargetUser";
}

/** Lowers `leading` and then the arguments of the call, as many as its callee declares. */
export function lowerArguments(cx: Lowering, node: Invocation, leading: Step[]): lua.Expression[] {
  const args = node.arguments ?? [];
  const callee = implementationOf(cx, node);
  if (!callee) return lowerForUnknownCallee(cx, node, leading);
  const parameters = parametersOf(callee);
  if (takesRestWhole(cx, callee)) {
    const lent = lentList(cx, callee, args);
    return lent ? cx.ordered([...leading, lent]) : lowerWithRest(cx, leading, args, parameters.length - 1);
  }
  if (ts.hasRestParameter(callee)) {
    const values = lowerWithRest(cx, leading, args, parameters.length - 1);
    const rest = values.pop()!;
    return padded([...values, cx.linker.runtime("rest.PACKED"), rest], leading.length + arityOf(callee));
  }
  const unsent = isScriptMember(cx, callee) ? parameters.filter(isTargetUserParameter).length : 0;
  const values = args.some(ts.isSpreadElement)
    ? lowerPositional(cx, leading, args, parameters.length)
    : cx.ordered([
        ...leading,
        ...args.map((argument, at) => () => lowerForDeclared(cx, parameters[at], argument)),
      ]);
  return padded(values, leading.length + parameters.length - unsent);
}

function lowerForUnknownCallee(cx: Lowering, node: Invocation, leading: Step[]): lua.Expression[] {
  const args = node.arguments ?? [];
  const declaration = cx.types.signatureAt(node);
  if (cx.types.isNative(declaration) || cx.project.moduleOf(cx.file)!.isRuntime)
    return lowerPositional(cx, leading, args);
  if (declaration && ts.hasRestParameter(declaration) && takesList(cx, declaration))
    for (const argument of args.slice(declaration.parameters.length - 1))
      checkDense(cx, argument, cx.types.at(argument));
  if (args.length < REST_SLOTS && !args.some(ts.isSpreadElement)) return lowerPositional(cx, leading, args);
  if (declaration && !ts.hasRestParameter(declaration) && declaration.parameters.length < REST_SLOTS)
    return lowerPositional(cx, leading, args, declaration.parameters.length);
  const lowerAll = (): lua.Expression =>
    args.some(ts.isSpreadElement)
      ? cx.helper("rest.spread", lowerAroundSpread(cx, args), lua.nil())
      : cx.helper("rest.spread", lowerElements(cx, args), lua.literal(args.length));
  return cx.ordered([...leading, lowerAll]);
}

/** A rest parameter typed as a tuple or a type parameter only stands for plain ones. */
function takesList(cx: Lowering, { parameters }: ts.SignatureDeclaration): boolean {
  return cx.types.checker.isArrayType(cx.types.at(parameters.at(-1)!));
}
