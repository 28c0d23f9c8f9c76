import ts from "typescript";
import { isEngineOrScriptClass } from "../emit/kinds";
import type { Lowering } from "../lower/context";
import { memberName } from "../lower/keys";
import { alternativesOf } from "../lower/types";
import * as lua from "../lua/ast";
import { baseClassOf, hasModifier, isAmbient, isStatic, parametersOf, unwrap } from "../syntax";
import { namedFunction } from "./standard-call";

/* A Lua table that gains its keys one at a time is rebuilt at 1, 2, 3, 5 and 9 of them. These are made whole. */

function fieldName({ name }: ts.NamedDeclaration): string | undefined {
  return name && ts.isMemberName(name) ? memberName(name) : undefined;
}

/** A table with room for the fields of the type. */
export function roomFor(type: ts.Type): lua.Expression {
  const names = type.getProperties().flatMap(({ valueDeclaration: field }) => {
    const isField =
      field &&
      !ts.isMethodDeclaration(field) &&
      !ts.isAccessor(field) &&
      !hasModifier(field, ts.ModifierFlags.Ambient);
    return (isField && fieldName(field)) || [];
  });
  return lua.record(names.map((name) => [lua.literal(name), lua.nil()]));
}

/** Whether the value is a table or undefined: only an instance fits a class with a private or protected member. */
export function isSurelyInstance(
  cx: Lowering,
  node: ts.Expression,
  counts: (owner: ts.Node | undefined) => boolean = () => true,
): boolean {
  const isHidden = ({ valueDeclaration: member }: ts.Symbol): boolean =>
    member !== undefined &&
    hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    counts(ts.findAncestor(member, ts.isClassLike));
  return alternativesOf(cx.types.at(unwrap(node)).getNonNullableType()).every((type) => {
    const declaration = type.isClass() ? type.symbol.valueDeclaration : undefined;
    return (
      declaration !== undefined &&
      !isEngineOrScriptClass(cx.types, declaration) &&
      type.getProperties().some(isHidden)
    );
  });
}

/** More names than this would crowd the line. */
const MOST_RESERVED = 8;

/** A table with room for what `{ ...other }` is about to copy. */
export function roomForCopy(cx: Lowering, node: ts.Node): lua.Expression {
  const type = cx.types.at(node);
  const isFew = type.getProperties().length <= MOST_RESERVED;
  return isFew ? roomFor(type) : lua.list([]);
}

/** Whether the object is an argument that its function destructures by name, so that nothing can list its keys. */
export function isOnlyTakenApart(cx: Lowering, node: ts.ObjectLiteralExpression): boolean {
  const argument = ts.isConditionalExpression(node.parent) ? node.parent : node;
  const call = argument.parent;
  if (!ts.isCallExpression(call) || call.arguments.some(ts.isSpreadElement)) return false;
  const callee = namedFunction(cx, call.expression);
  const parameter = callee && parametersOf(callee)[call.arguments.indexOf(argument)];
  return (
    parameter !== undefined &&
    !parameter.dotDotDotToken &&
    ts.isObjectBindingPattern(parameter.name) &&
    node.properties.every(
      (each) =>
        (ts.isPropertyAssignment(each) && !ts.isFunctionExpression(each.initializer)) ||
        ts.isShorthandPropertyAssignment(each),
    ) &&
    parameter.name.elements.every(({ dotDotDotToken, propertyName, name }) => {
      const key = propertyName ?? name;
      return !dotDotDotToken && ts.isIdentifier(key) && key.text !== "length";
    })
  );
}

/** A value that can be made at any time, in any file. */
function isPlainValue(node: ts.Expression): boolean {
  if (ts.isArrayLiteralExpression(node)) return node.elements.length === 0;
  return ts.isNumericLiteral(node) || ts.isStringLiteral(node) || /^(true|false)$/.test(node.getText());
}

type Field = [name: string | undefined, value: ts.ParameterDeclaration | ts.Expression | undefined];

function assignedField(statement: ts.Statement, parameters: readonly ts.ParameterDeclaration[]): Field {
  const node = ts.isExpressionStatement(statement) ? statement.expression : undefined;
  if (!node || !ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken)
    return [undefined, undefined];
  const { left, right } = node;
  const isOwn = ts.isPropertyAccessExpression(left) && left.expression.kind === ts.SyntaxKind.ThisKeyword;
  return [
    isOwn ? memberName(left.name) : undefined,
    parameters.find(({ name }) => name.getText() === right.getText()) ?? right,
  ];
}

/** What each field gets, when the constructor does nothing but store each parameter once, and plain values. */
function plainFields(cx: Lowering, declaration: ts.ClassDeclaration): Field[] | undefined {
  const written = declaration.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
  const parameters = written?.parameters ?? ([] as ts.ParameterDeclaration[]);
  const fields = [
    ...parameters
      .filter((each) => ts.isParameterPropertyDeclaration(each, each.parent))
      .map((each): Field => [fieldName(each), each]),
    ...declaration.members
      .filter(ts.isPropertyDeclaration)
      .filter((each) => each.initializer && !isStatic(each))
      .map((each): Field => [fieldName(each), each.initializer]),
    ...(written?.body!.statements ?? []).map((statement) => assignedField(statement, parameters)),
  ];
  const isPlain = ([name, value]: Field): boolean =>
    name !== undefined &&
    fields.filter(([other]) => other === name).length === 1 &&
    !cx.anyMember("setter", name) &&
    !cx.anyMember("getter", name) &&
    (ts.isParameter(value!) || isPlainValue(value!));
  const stored = parameters.map((parameter) => fields.filter(([, value]) => value === parameter));
  const isStoredOnce = parameters.every(
    (each, at) => stored[at].length === 1 && !each.initializer && !each.dotDotDotToken,
  );
  return isStoredOnce && fields.every(isPlain)
    ? [...stored.flat(), ...fields.filter(([, value]) => !ts.isParameter(value!))]
    : undefined;
}

/** `new Point(1, 2)` as `setmetatable({x = 1, y = 2}, Point.__meta)`, if that is all that its constructor does. */
export function constructInPlace(
  cx: Lowering,
  node: ts.NewExpression,
  type: lua.Expression,
  args: lua.Expression[],
): lua.Expression | undefined {
  const declaration = ts.isIdentifier(unwrap(node.expression))
    ? cx.types.declarationAt(unwrap(node.expression))
    : undefined;
  if (
    !declaration ||
    !ts.isClassDeclaration(declaration) ||
    isAmbient(declaration) ||
    baseClassOf(declaration)
  )
    return undefined;
  const fields = plainFields(cx, declaration);
  if (!fields || fields.filter(([, value]) => ts.isParameter(value!)).length !== args.length)
    return undefined;
  const lowerPlain = (value: ts.Expression): lua.Expression =>
    ts.isArrayLiteralExpression(value) ? lua.list([]) : cx.expression(value);
  const table = lua.record(
    fields.map(([name, value], at) => [lua.literal(name!), args[at] ?? lowerPlain(value as ts.Expression)]),
  );
  return lua.call("setmetatable", table, lua.index(type, "__meta"));
}
