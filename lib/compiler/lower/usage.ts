import ts from "typescript";
import { contains, enclosingFunction, forEachDescendant, isConstant, isTopLevel, isWritten } from "../syntax";
import type { Types } from "./types";

/** Where the variables of one file are read and written. */
export class Usage {
  private readonly byName = new Map<string, ts.Identifier[]>();
  private readonly byDeclaration = new Map<ts.Node, ts.Identifier[]>();

  constructor(
    file: ts.SourceFile,
    private readonly types: Types,
  ) {
    forEachDescendant(file, (node) => {
      if (!ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node))
        return;
      const known = this.byName.get(node.text);
      if (known) known.push(node);
      else this.byName.set(node.text, [node]);
    });
  }

  referencesTo(declaration: ts.NamedDeclaration): ts.Identifier[] {
    let references = this.byDeclaration.get(declaration);
    if (!references) {
      const scope = enclosingFunction(declaration) ?? declaration.getSourceFile();
      references = (this.byName.get(declaration.name?.getText() ?? "") ?? []).filter(
        (node) =>
          node !== declaration.name &&
          contains(scope, node) &&
          this.types.declarationAt(node) === declaration,
      );
      this.byDeclaration.set(declaration, references);
    }
    return references;
  }

  writesTo(declaration: ts.NamedDeclaration): ts.Identifier[] {
    return isConstant(declaration) ? [] : this.referencesTo(declaration).filter(isWritten);
  }

  /** Whether calling some function could change the variable. */
  isWrittenByClosure(declaration: ts.NamedDeclaration): boolean {
    return this.writesTo(declaration).some(
      (node) => enclosingFunction(node) !== enclosingFunction(declaration),
    );
  }

  isCaptured(declaration: ts.NamedDeclaration): boolean {
    const owner = enclosingFunction(declaration);
    return this.referencesTo(declaration).some((node) => enclosingFunction(node) !== owner);
  }

  /** Whether the variable keeps its value for as long as the node runs. */
  isSteadyDuring(declaration: ts.NamedDeclaration, node: ts.Node): boolean {
    if (isConstant(declaration)) return true;
    if (isTopLevel(declaration) && declaration.getSourceFile() !== node.getSourceFile()) return false;
    const isShared = enclosingFunction(declaration) !== enclosingFunction(node);
    const writes = this.writesTo(declaration);
    if (isShared) return writes.length === 0;
    return !this.isWrittenByClosure(declaration) && !writes.some((write) => contains(node, write));
  }
}
