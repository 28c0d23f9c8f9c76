import ts from "typescript";
import type { Types } from "../lower/types";
import { baseClassOf } from "../syntax";

export type ScriptKind =
  "Logic" | "Component" | "Event" | "Struct" | "Item" | "State" | "Condition" | "BTNode";

const ROOTS: Partial<Record<string, ScriptKind>> = {
  Logic: "Logic",
  Component: "Component",
  EventType: "Event",
  Struct: "Struct",
  Item: "Item",
  StateType: "State",
  ConditionType: "Condition",
  BTNode: "BTNode",
};

/** Only these two kinds have a lifecycle, spaces and handlers. The name of any other is a global of mLua. */
export function hasLifecycle(kind: ScriptKind): boolean {
  return kind === "Logic" || kind === "Component";
}

export function parentClassOf(
  types: Types,
  node: ts.ClassLikeDeclaration,
): ts.ClassLikeDeclaration | undefined {
  const base = baseClassOf(node);
  const declaration = base && types.declarationAt(base);
  return declaration && ts.isClassLike(declaration) ? declaration : undefined;
}

/** The class, then its parents. */
export function lineageOf(types: Types, node: ts.ClassLikeDeclaration): ts.ClassLikeDeclaration[] {
  const lineage = new Set([node]);
  for (const each of lineage) lineage.add(parentClassOf(types, each) ?? node);
  return [...lineage];
}

/** Each class of a long chain asks about all those above it. */
const roots = new WeakMap<Types, Map<ts.Node, ts.ClassLikeDeclaration>>();

export function scriptKindOf(types: Types, node: ts.ClassLikeDeclaration): ScriptKind | undefined {
  const known = roots.get(types) ?? roots.set(types, new Map()).get(types)!;
  const root = known.get(node) ?? known.set(node, lineageOf(types, node).at(-1)!).get(node)!;
  return types.isNative(root) ? ROOTS[root.name?.text ?? ""] : undefined;
}

export function isEngineOrScriptClass(types: Types, declaration: ts.Declaration): boolean {
  return (
    ts.isClassLike(declaration) &&
    (types.isNative(declaration) || scriptKindOf(types, declaration) !== undefined)
  );
}
