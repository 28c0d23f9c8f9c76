import { dirname } from "node:path";
import ts from "typescript";
import type * as tstl from "typescript-to-lua";
import { readText } from "../workspace/json/read";
import type { Diagnostic } from "./diagnostics";
import { normalPath } from "./layout";
import { link } from "./link";
import { writeScripts } from "./output";
import { Project } from "./project";
import { unitVisitors } from "./transformer";
import type { Unit } from "./unit";

/** The plugin's entry in `tstl.luaPlugins`. Paths are relative to the configuration file. */
export interface PluginOptions {
  sourceDir: string;
  prefix: string;
  folder: string;
  bundles?: boolean;
}

function toTypeScript(program: ts.Program, { file, line, column, code, message }: Diagnostic): ts.Diagnostic {
  const source = program.getSourceFile(file);
  const start = source?.getPositionOfLineAndCharacter(line - 1, column - 1);
  return {
    file: source,
    start,
    length: 1,
    category: ts.DiagnosticCategory.Error,
    code: 0,
    source: "gravehand",
    messageText: `${message} (${code})`,
  };
}

export function createPlugin({ sourceDir, prefix, folder, bundles = false }: PluginOptions): tstl.Plugin {
  let project: Project;
  let units: Unit[];
  return {
    visitors: unitVisitors(
      () => project,
      (unit) => units.push(unit),
    ),
    beforeTransform(program, options) {
      const dir = normalPath(dirname(options.configFilePath as string), sourceDir);
      project = new Project(program, { prefix, folder, bundles, roots: [{ dir, id: "" }] });
      // TypeScript has read the sources itself, and garbles any that are not UTF-8.
      for (const { fileName } of project.files) readText(fileName);
      units = [];
    },
    afterPrint(program, options, _host, luaFiles) {
      luaFiles.length = 0;
      const { scripts, diagnostics } = link(units, project.layout);
      if (diagnostics.length === 0 && !options.noEmit) writeScripts(options.outDir!, scripts);
      return diagnostics.map((diagnostic) => toTypeScript(program, diagnostic));
    },
  };
}
