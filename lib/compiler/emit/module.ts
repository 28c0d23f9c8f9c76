import ts from "typescript";
import { placeOf } from "../diagnostics";
import type { Lowering } from "../lower/context";
import { declarationsIn, lowerStatements } from "../lower/statements";
import { livesInExports, reference } from "../lower/variables";
import * as lua from "../lua/ast";
import { LOADED_MODULES } from "../module-calls";
import { isAmbient } from "../syntax";
import type { CompiledModule } from "../unit";
import { bodyLines } from "./body";
import { hasEffects } from "./effects";

/*
 * A module is a method of a Logic, which runs its code on first use and keeps what it exports:
 *   if self.Modules[id] then return self.Modules[id] end
 *   <load the imports> <the module's code>
 *   self.Modules[id] = <the exports>
 */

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

export function lowerModule(cx: Lowering): CompiledModule {
  const { id, source } = cx.project.moduleOf(cx.file)!;
  cx.startMethod("module");
  const { statements } = cx.capture(() => {
    lowerStatements(cx, cx.file.statements);
    publishExports(cx);
  });
  const loaded = lua.index(lua.index(lua.name("self"), LOADED_MODULES), id);
  const markLoaded = lua.assign(loaded, cx.linker.table(cx.file));
  // In a cycle the mark stops the recursion. Elsewhere it comes last, so that a load that failed fails again.
  const [exports, ...imports] = cx.linker.prologue([cx.file, ...importedModules(cx)]);
  const code = [...imports, ...statements];
  const body = [
    lua.when(loaded, [lua.returns(loaded)]),
    exports,
    ...(cx.project.cycleOf(cx.file).length > 0 ? [markLoaded, ...code] : [...code, markLoaded]),
    lua.returns(loaded),
  ];
  const parts = [bodyLines(cx, cx.file, [], body)];
  return { id, source, parts, hasEffects: cx.file.statements.some(hasEffects), place: placeOf(cx.file) };
}
