import ts from "typescript";
import type { Lowering } from "../lower/context";
import { enclosingFunction, forEachDescendant } from "../syntax";
import { perFile } from "./per-file";
import { callTaking } from "./standard-call";

/* A guess at which code runs often, where a few more lines repay a saved call. A wrong one changes no result. */

const hotNames = perFile<ts.Node, Set<string>>();

function isInLoop(cx: Lowering, node: ts.Node): boolean {
  const repeats = (each: ts.Node): boolean =>
    ts.isIterationStatement(each, false) || callTaking(cx, each) !== undefined;
  return ts.findAncestor(node.parent, repeats) !== undefined;
}

/** The name of the function that the node stands in. */
function ownerName(node: ts.Node): string {
  const owner = enclosingFunction(node) as ts.Declaration | undefined;
  return (owner && ts.getNameOfDeclaration(owner)?.getText()) ?? "";
}

/** The functions and methods that a loop of this file calls, and those that they call. */
function findHotNames(cx: Lowering): Set<string> {
  const hot = new Set<string>();
  const callees = new Map<string, string[]>();
  forEachDescendant(cx.file, (node) => {
    if (!ts.isCallExpression(node)) return;
    const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
    if (!ts.isMemberName(callee)) return;
    const caller = ownerName(node);
    if (isInLoop(cx, node)) hot.add(callee.text);
    else (callees.get(caller) ?? callees.set(caller, []).get(caller)!).push(callee.text);
  });
  for (const name of hot) for (const callee of callees.get(name) ?? []) hot.add(callee);
  return hot;
}

export function isCalledInLoop(cx: Lowering, name: string): boolean {
  if (!hotNames(cx).has(cx.file)) hotNames(cx).set(cx.file, findHotNames(cx));
  return hotNames(cx).get(cx.file)!.has(name);
}

export function isRepeated(cx: Lowering, node: ts.Node): boolean {
  return isInLoop(cx, node) || isCalledInLoop(cx, ownerName(node));
}
