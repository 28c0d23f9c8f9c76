import ts from "typescript";
import { type ApiMethod, engineApi, findType } from "../../msw/api";
import type { Lowering } from "../lower/context";
import { lineageOf } from "./kinds";

function parentsOf(cx: Lowering, node: ts.MethodDeclaration): ts.ClassLikeDeclaration[] {
  return lineageOf(cx.types, node.parent as ts.ClassDeclaration).slice(1);
}

/** The method of the same name in the nearest script above. */
export function overriddenInScript(
  cx: Lowering,
  node: ts.MethodDeclaration,
): ts.MethodDeclaration | undefined {
  return parentsOf(cx, node)
    .flatMap((parent) => (cx.types.isNative(parent) ? [] : parent.members.filter(ts.isMethodDeclaration)))
    .find((method) => method.name.getText() === node.name.getText());
}

/** The overloads of the same name in the nearest engine type above. */
export function overriddenInEngine(
  cx: Lowering,
  node: ts.MethodDeclaration,
): { owner: string; overloads: ApiMethod[] } | undefined {
  for (const parent of parentsOf(cx, node).filter((each) => cx.types.isNative(each))) {
    const owner = parent.name!.text;
    const overloads = findType(engineApi(), owner)?.methods?.filter(
      ({ name }) => name === node.name.getText(),
    );
    if (overloads?.length) return { owner, overloads };
  }
  return undefined;
}

/** The engine's signature that an override has to repeat. TypeScript lets it leave out the last parameters. */
export function engineSignature(
  cx: Lowering,
  node: ts.MethodDeclaration,
  count: number,
): ApiMethod | undefined {
  const open = overriddenInEngine(cx, node)?.overloads.filter(({ sealed }) => !sealed) ?? [];
  return (
    open.find(({ params }) => params.length === count) ?? open.find(({ params }) => params.length > count)
  );
}
