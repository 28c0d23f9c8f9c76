import ts from "typescript";
import type { Lowering } from "../lower/context";
import { declarationsIn, lowerStatements } from "../lower/statements";
import { livesInExports, reference } from "../lower/variables";
import * as lua from "../lua/ast";
import { isAmbient } from "../syntax";
import { assembleScript, headLines, methodLines, type EmittedScript } from "./script-text";

/*
 * A plain module is a Logic that runs its code on first use and keeps what it exports:
 *   method table Load()
 *     if self.Loaded then return self.Exports end
 *     <load the imports> <the module's code> <fill self.Exports>
 */

const own = (property: string): lua.Target => lua.index(lua.name("self"), property);

function publishExports(cx: Lowering): void {
  const { checker } = cx.types;
  const exports = cx.linker.table(cx.file);
  const values = new Map<string, ts.Declaration>();
  // A script reaches the rest of its file through the exports too.
  for (const declaration of declarationsIn(cx, cx.file.statements)) {
    const name = cx.project.exportName(declaration);
    if (name !== undefined && !livesInExports(cx, declaration)) values.set(name, declaration);
  }
  for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(cx.file)!)) {
    const declaration = cx.types.resolve(symbol).valueDeclaration;
    const isTypeOnly = symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
    if (!declaration || isTypeOnly || isAmbient(declaration) || !cx.project.existsAtRunTime(declaration))
      continue;
    if (declaration.getSourceFile() !== cx.file || cx.project.exportName(declaration) !== symbol.name)
      values.set(symbol.name, declaration);
  }
  for (const [name, declaration] of values) {
    const isUnready =
      declaration.getSourceFile() !== cx.file &&
      cx.project.cycleOf(cx.file).includes(declaration.getSourceFile());
    if (!isUnready) cx.emit(lua.assign(lua.index(exports, name), reference(cx, declaration, cx.file)));
  }
}

/** The modules that JavaScript would run before this one, in order. */
function importedModules(cx: Lowering): ts.SourceFile[] {
  return cx.file.statements.flatMap((statement) => {
    const isImport =
      ts.isImportDeclaration(statement) && (!statement.importClause || cx.linker.usedImports.has(statement));
    const isReExport = ts.isExportDeclaration(statement) && !statement.isTypeOnly;
    const file = isImport || isReExport ? cx.project.importedFile(statement) : undefined;
    return file && file !== cx.file && cx.project.hasModuleScript(file) ? [file] : [];
  });
}

export function lowerModule(cx: Lowering): EmittedScript {
  const { id, script } = cx.project.moduleOf(cx.file)!;
  cx.startMethod("module");
  const { statements } = cx.capture(() => {
    lowerStatements(cx, cx.file.statements);
    publishExports(cx);
  });
  const markLoaded = lua.assign(own("Loaded"), lua.literal(true));
  // In a cycle the mark stops the recursion. Elsewhere it comes last, so that a load that failed fails again.
  const code = [...cx.linker.prologue(importedModules(cx)), ...statements];
  const body = [
    lua.when(own("Loaded"), [lua.returns(own("Exports"))]),
    ...(cx.project.cycleOf(cx.file).length > 0 ? [markLoaded, ...code] : [...code, markLoaded]),
    lua.returns(own("Exports")),
  ];
  const members = [
    headLines(["@HideFromInspector", "property table Exports = {}"], 0),
    headLines(["@HideFromInspector", "property boolean Loaded = false"], 0),
    methodLines(cx, cx.file, ["method table Load()"], [], body),
  ];
  return { ...assembleScript(cx.file, "Logic", script, "Logic", members), module: id };
}
