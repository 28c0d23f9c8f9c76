import ts from "typescript";
import type { Lowering } from "../lower/context";
import { mayMiss } from "../lower/indexes";
import { isPresent } from "../lower/logic";
import { Kind } from "../lower/types";
import * as lua from "../lua/ast";
import { enclosingFunction, isConstant, isDiscarded } from "../syntax";
import { isInteger } from "./integers";
import { perFile } from "./per-file";
import { standardCall, type StandardCall } from "./standard-call";

/* A Map or a Set that is only asked about its keys, and that no other code can reach, is a plain Lua table. */

const KEY_KINDS = [Kind.Number, Kind.String, Kind.Object, Kind.Array];
const verdicts = perFile<ts.Node, boolean>();

function typeArguments(cx: Lowering, collection: ts.Node): number[] {
  const type = cx.types.at(collection) as ts.TypeReference;
  return cx.types.checker.getTypeArguments(type).map((each) => cx.types.kindsOf(each));
}

/** Counting the keys takes a pass over them, so it must happen only once for each table. */
function runsOnce(use: ts.Node, holder: ts.VariableDeclaration): boolean {
  const scope = holder.parent.parent.parent;
  const isLoop = (node: ts.Node): boolean | "quit" =>
    node === scope ? "quit" : ts.isIterationStatement(node, false);
  return enclosingFunction(use) === enclosingFunction(holder) && !ts.findAncestor(use, isLoop);
}

function staysPlain(cx: Lowering, holder: ts.VariableDeclaration): boolean {
  const made = holder.initializer;
  if (
    !made ||
    !ts.isNewExpression(made) ||
    made.arguments?.length ||
    !isConstant(holder) ||
    !ts.isIdentifier(holder.name)
  )
    return false;
  const isCollection = (node: ts.Node): boolean =>
    /^(Map|Set)$/.test(cx.types.standardName(cx.types.at(node)) ?? "");
  if (
    !cx.types.isStandard(cx.types.declarationAt(made.expression)) ||
    !isCollection(made) ||
    !isCollection(holder.name)
  )
    return false;
  if (holder.getSourceFile() !== cx.file || cx.project.exportName(holder) !== undefined) return false;
  const [keyKinds, valueKinds] = typeArguments(cx, holder.name);
  const uses = cx.usage.referencesTo(holder).map((use) => {
    if (!ts.isPropertyAccessExpression(use.parent) || use.parent.questionDotToken) return undefined;
    if (use.parent.name.text === "size") return runsOnce(use, holder) ? "size" : undefined;
    const call = standardCall(cx, use.parent.parent);
    if (
      call?.receiver !== use ||
      call.node.arguments.some(ts.isSpreadElement) ||
      ts.isOptionalChain(call.node)
    )
      return undefined;
    if (
      call.name === "set" &&
      (valueKinds & (Kind.Undefined | Kind.Unknown) || mayMiss(cx, call.node.arguments[1]))
    )
      return isDiscarded(call.node) ? "setUnsure" : undefined;
    return /^(get|has)$/.test(call.name) || (/^(set|add|delete)$/.test(call.name) && isDiscarded(call.node))
      ? call.name
      : undefined;
  });
  // A key whose value is undefined is no key in Lua.
  const missesKeys = uses.includes("setUnsure") && (uses.includes("has") || uses.includes("size"));
  return KEY_KINDS.includes(keyKinds) && !uses.includes(undefined) && !missesKeys;
}

function isPlainHolder(cx: Lowering, holder: ts.Node | undefined): boolean {
  if (!holder || !ts.isVariableDeclaration(holder)) return false;
  if (!verdicts(cx).has(holder)) verdicts(cx).set(holder, staysPlain(cx, holder));
  return verdicts(cx).get(holder)!;
}

/** Whether the expression makes or names such a table. */
export function isPlainTable(cx: Lowering, node: ts.Expression): boolean {
  return isPlainHolder(
    cx,
    ts.isIdentifier(node) ? cx.types.declarationAt(node) : ts.isNewExpression(node) ? node.parent : undefined,
  );
}

/** Lua stores nothing under NaN or nil, so a key of another type stands in for each. */
function lowerKey(cx: Lowering, node: ts.Expression): lua.Expression {
  const value = cx.expression(node);
  const key = mayMiss(cx, node) ? lua.binary(value, "or", lua.literal(false)) : value;
  if (!(cx.types.kindsAt(node) & Kind.Number) || isInteger(cx, node)) return key;
  const number = cx.reusable(key);
  return lua.binary(lua.binary(number, "~=", number), "or", number);
}

export function lowerPlainTableCall(
  cx: Lowering,
  { node, receiver, name }: StandardCall,
): lua.Expression | undefined {
  if (!isPlainTable(cx, receiver)) return undefined;
  const [table, key, value] = cx.ordered([
    receiver,
    () => lowerKey(cx, node.arguments[0]),
    ...node.arguments.slice(1),
  ]);
  const entry = lua.index(table, key);
  if (name === "get") return entry;
  const mayHoldFalse = (typeArguments(cx, receiver)[1] ?? 0) & (Kind.Boolean | Kind.Unknown);
  if (name === "has") return mayHoldFalse ? lua.not(lua.isNil(entry)) : isPresent(entry);
  cx.emit(lua.assign(entry, name === "set" ? value : name === "add" ? lua.literal(true) : lua.nil()));
  return lua.nil();
}
