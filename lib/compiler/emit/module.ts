import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { placeOf } from "../diagnostics";
import type { Lowering } from "../lower/context";
import { declarationsIn, lowerStatements } from "../lower/statements";
import { livesInExports, reference } from "../lower/variables";
import * as lua from "../lua/ast";
import { commentLine, type PrintedLine } from "../lua/lines";
import { isTooLong, SHARED, splitBody, withShortTables } from "../lua/split";
import { nameLocals } from "../lua/tidy/naming";
import { LOADED_MODULES, markOf, methodKey } from "../module-calls";
import { plainLines } from "../script-file";
import { isAmbient } from "../syntax";
import type { CompiledModule } from "../unit";
import { bodyLines, surroundingsOf, tidied } from "./body";
import { commentsOf, fileComment } from "./comments";
import { hasEffects } from "./effects";

/*
 * A module is a method of a Logic, which runs its code on first use and keeps what it exports:
 *   if self.Modules[id] then return self.Modules[id] end
 *   <load the imports> <the module's code>
 *   self.Modules[id] = <the exports>
 */

function exportedValues(cx: Lowering): [name: string, value: lua.Expression][] {
  const { checker } = cx.types;
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(cx.file)!);
  const values = new Map<string, ts.Declaration>();
  // A script reaches the rest of its file through the exports too.
  for (const declaration of declarationsIn(cx, cx.file.statements)) {
    const name = cx.project.exportName(declaration);
    const isWanted =
      name !== undefined && (cx.linker.usedByScripts.has(name) || symbols.some((each) => each.name === name));
    if (isWanted && !livesInExports(cx, declaration)) values.set(name, declaration);
  }
  for (const symbol of symbols) {
    const declaration = cx.types.resolve(symbol).valueDeclaration;
    const isTypeOnly = symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
    if (!declaration || isTypeOnly || isAmbient(declaration) || !cx.project.existsAtRunTime(declaration))
      continue;
    if (declaration.getSourceFile() !== cx.file || cx.project.exportName(declaration) !== symbol.name)
      values.set(symbol.name, declaration);
  }
  const isReady = (declaration: ts.Declaration): boolean =>
    declaration.getSourceFile() === cx.file ||
    !cx.project.cycleOf(cx.file).includes(declaration.getSourceFile());
  return [...values]
    .filter(([, declaration]) => isReady(declaration))
    .map(([name, declaration]) => [name, reference(cx, declaration, cx.file)]);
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

function lowerBody(cx: Lowering, id: string): lua.Statement[] {
  const { linker, file } = cx;
  const code = cx.capture(() => lowerStatements(cx, file.statements)).statements;
  const values = exportedValues(cx);
  const isInCycle = cx.project.cycleOf(file).length > 0;
  const exports = isInCycle || linker.usesTable(file) ? linker.table(file) : undefined;
  const loaded = lua.index(lua.index(lua.name("self"), LOADED_MODULES), id);
  const markLoaded = lua.assign(
    loaded,
    exports ?? lua.record(values.map(([name, value]) => [lua.literal(name), value])),
  );
  // In a cycle the mark stops the recursion. Elsewhere it comes last, so that a load that failed fails again.
  const ending = [
    ...(exports ? values.map(([name, value]) => lua.assign(lua.index(exports, name), value)) : []),
    ...(isInCycle ? [] : [markLoaded]),
    lua.returns(loaded),
  ];
  ending[0].line = file.getLineStarts().length;
  return [
    lua.when(loaded, [lua.returns(loaded)]),
    ...(exports ? [lua.local(exports, lua.list([]))] : []),
    ...(isInCycle ? [markLoaded] : []),
    ...linker.prologue(importedModules(cx)),
    ...code,
    ...ending,
  ];
}

/** The bodies of the module's methods: one, unless that would be longer than any that Maker is known to take. */
function partsOf(cx: Lowering, id: string, body: tstl.Block): tstl.Block[] {
  const comments = commentsOf(cx.file);
  if (!isTooLong(body, comments)) return [body];
  body.statements = body.statements.flatMap((statement) => withShortTables(statement, comments));
  nameLocals(body, [], surroundingsOf(cx, "module").isReserved);
  return splitBody(body, comments, (part) =>
    tstl.createExpressionStatement(lua.call(markOf(methodKey(id, part)), lua.name(SHARED))),
  );
}

export function lowerModule(cx: Lowering): CompiledModule {
  const { id, source } = cx.project.moduleOf(cx.file)!;
  cx.startMethod("module");
  const { body } = tidied(cx, "module", [], lowerBody(cx, id));
  const parts = partsOf(cx, id, body).map((part, at): PrintedLine[] => {
    const head = at === 0 ? [source, ...fileComment(cx.file)] : [`${source}, part ${at}`];
    return [
      ...plainLines(head.map((text) => commentLine(text, "\t\t"))),
      ...bodyLines(cx, cx.file, [], part),
    ];
  });
  return { id, source, parts, hasEffects: cx.file.statements.some(hasEffects), place: placeOf(cx.file) };
}
