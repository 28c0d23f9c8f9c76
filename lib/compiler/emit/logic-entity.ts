import ts from "typescript";
import { diagnose, placeOf, type Diagnostic } from "../diagnostics";
import type { Types } from "../lower/types";
import { forEachDescendant, ownerOfThis, unwrap } from "../syntax";
import { scriptKindOf } from "./kinds";

/** Finds `this.Entity` in a Logic by name: the type checker does not say why it is wrong, and a cast gets past it. */
export function entityInLogicDiagnostics(types: Types, file: ts.SourceFile): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const script of file.statements.filter(ts.isClassDeclaration)) {
    if (scriptKindOf(types, script) !== "Logic" || types.at(script).getProperty("Entity")) continue;
    forEachDescendant(script, (node) => {
      if (!ts.isPropertyAccessExpression(node) || node.name.text !== "Entity") return;
      if (unwrap(node.expression).kind === ts.SyntaxKind.ThisKeyword && ownerOfThis(node)?.parent === script)
        diagnostics.push(diagnose(placeOf(node.name), "logic-entity", "this.Entity"));
    });
  }
  return diagnostics;
}
