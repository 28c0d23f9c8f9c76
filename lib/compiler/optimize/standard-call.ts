import ts from "typescript";
import { memberDeclarations } from "../lower/access";
import { ownerOf } from "../lower/builtins";
import type { Lowering } from "../lower/context";
import { Kind } from "../lower/types";
import { unwrap } from "../syntax";

/** A call such as `list.map(f)`, whose `path` is "Array.map". */
export interface StandardCall {
  node: ts.CallExpression;
  receiver: ts.Expression;
  owner: string;
  name: string;
  path: string;
}

export function standardCall(cx: Lowering, expression: ts.Node): StandardCall | undefined {
  const node = ts.isExpression(expression) ? unwrap(expression) : expression;
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const declarations = memberDeclarations(cx, node.expression);
  // TypeScriptToLua's typings add overloads to `Object.keys` and its kin.
  const isStandard = (each: ts.Declaration, at: number): boolean =>
    cx.types.isStandard(each) || (at > 0 && ownerOf(each) === "ObjectConstructor");
  if (declarations.length === 0 || !declarations.every(isStandard)) return undefined;
  const [owner, name, receiver] = [
    ownerOf(declarations[0]),
    node.expression.name.text,
    node.expression.expression,
  ];
  if (declarations.some((each) => ownerOf(each) !== owner)) return undefined;
  if (owner === "Array" && cx.types.presentKindsAt(receiver) !== Kind.Array) return undefined;
  return { node, receiver, owner, name, path: `${owner}.${name}` };
}

export type FunctionLiteral = ts.ArrowFunction | ts.FunctionExpression;

export function isFunctionLiteral(node: ts.Node): node is FunctionLiteral {
  return ts.isArrowFunction(node) || ts.isFunctionExpression(node);
}

/** The standard call to which the function is given. Such a call runs it at once, and does not keep it. */
export function callTaking(cx: Lowering, callback: ts.Node): StandardCall | undefined {
  const call = isFunctionLiteral(callback) ? standardCall(cx, callback.parent) : undefined;
  return call &&
    /^(Array|Map|Set)\.(forEach|map|flatMap|filter|find\w*|some|every|reduce\w*)$|^ArrayConstructor\.from$/.test(
      call.path,
    )
    ? call
    : undefined;
}

/** The function that a name is sure to mean. */
export function namedFunction(cx: Lowering, name: ts.Node): ts.FunctionLikeDeclaration | undefined {
  const declarations = (ts.isIdentifier(name) && cx.types.symbolAt(name)?.declarations) || [];
  const [declaration] = declarations;
  if (declarations.length !== 1) return undefined;
  if (ts.isFunctionDeclaration(declaration)) return declaration.body && declaration;
  const isConstant = ts.isVariableDeclaration(declaration) && declaration.parent.flags & ts.NodeFlags.Const;
  return isConstant && declaration.initializer && isFunctionLiteral(declaration.initializer)
    ? declaration.initializer
    : undefined;
}

/** The declaration of the function's one name, if only its own file can use it. */
export function privateHolder(cx: Lowering, owner: ts.SignatureDeclaration): ts.NamedDeclaration | undefined {
  const holder = ts.isFunctionDeclaration(owner) ? owner : (owner.parent as ts.NamedDeclaration);
  const hasOneName =
    holder.name && namedFunction(cx, holder.name) === owner && !ts.isFunctionExpression(owner);
  return hasOneName && cx.project.exportName(holder) === undefined ? holder : undefined;
}
