/** TypeScript sources that a build imports from other npm packages. */
import { existsSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { readJsonFile, valueAt } from "../workspace/json/read";

/** The file's path as if its package were installed in node_modules, which a linked one is not. */
export function pathInPackages(fileName: string): string | undefined {
  for (
    let folder = posix.dirname(fileName);
    folder !== posix.dirname(folder);
    folder = posix.dirname(folder)
  ) {
    const manifest = `${folder}/package.json`;
    const name = existsSync(manifest) ? valueAt(readJsonFile(manifest), "name") : undefined;
    if (typeof name === "string") return `node_modules/${name}/${posix.relative(folder, fileName)}`;
  }
  return undefined;
}

/** Undefined for a package that ships only JavaScript and typings. */
export function resolvePackage(
  program: ts.Program,
  importer: ts.SourceFile,
  specifier: string,
): ts.SourceFile | undefined {
  const { resolvedModule } = ts.resolveModuleName(
    specifier,
    importer.fileName,
    program.getCompilerOptions(),
    ts.sys,
  );
  const file = resolvedModule && program.getSourceFile(resolvedModule.resolvedFileName);
  return file?.isDeclarationFile ? undefined : file;
}
