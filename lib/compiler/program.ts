import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import ts from "typescript";
import { LuaTarget } from "typescript-to-lua";
import { filesBelow } from "../list-files";
import { PACKAGE_ROOT } from "../package-root";
import { readText } from "../workspace/json/read";
import { parseWithinLimits, withinStack } from "./depth";
import { COMPILER_DIR, RUNTIME_DIR, normalPath, type Layout } from "./layout";

const packageDir = (name: string): string =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** The programs of a process share each file for as long as its text is the same. */
const parsed = new Map<string, ts.SourceFile>();

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(join(COMPILER_DIR, "tsconfig.scripts.json"), ts.sys.readFile);
  // A creator's folder has no node_modules, so the typings are listed by path.
  return {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, COMPILER_DIR).options,
    types: [],
    luaTarget: LuaTarget.Lua53,
  };
}

/** An engine.d.ts among the sources, as `gravehand types` writes it, stands in for ours. */
function providedFiles(sources: string[]): string[] {
  const hasOwnEngine = sources.some((path) => basename(path) === "engine.d.ts");
  return [
    join(packageDir("lua-types"), "5.3.d.ts"),
    join(packageDir("@typescript-to-lua/language-extensions"), "index.d.ts"),
    ...filesBelow(join(PACKAGE_ROOT, "lib", "msw"), hasOwnEngine ? /script\.d\.ts$/ : /\.d\.ts$/),
    ...filesBelow(RUNTIME_DIR, /\.ts$/),
  ];
}

/** A program over the layout's folders. `substitutes` gives the text of files by absolute path, existing or not. */
export function createProgram(
  layout: Layout,
  substitutes: Record<string, string>,
  previous?: ts.Program,
): ts.Program {
  const texts = new Map(Object.entries(substitutes).map(([path, text]) => [normalPath(path), text]));
  const options = previous?.getCompilerOptions() ?? compilerOptions();
  const host = ts.createCompilerHost(options, true);
  host.fileExists = (path) => texts.has(path) || ts.sys.fileExists(path);
  host.directoryExists = (path) =>
    [...texts.keys()].some((file) => file.startsWith(`${path}/`)) || ts.sys.directoryExists(path);
  host.getSourceFile = (path, parseOptions) => {
    const known = parsed.get(path);
    const isSource = layout.roots.some(({ dir }) => path.startsWith(`${dir}/`));
    if (known && !isSource && known.isDeclarationFile) return known;
    const text = texts.get(path) ?? (existsSync(path) ? readText(path) : undefined);
    if (text === undefined) return undefined;
    if (known?.text !== text) parsed.set(path, parseWithinLimits(path, text, parseOptions));
    return parsed.get(path);
  };
  const sources = layout.roots.flatMap(({ dir }) => (existsSync(dir) ? filesBelow(dir, /\.ts$/) : []));
  const rootNames = [
    ...new Set([...providedFiles(sources), ...sources, ...texts.keys()].map((path) => normalPath(path))),
  ];
  // A long chain of imports is followed by recursion too.
  return withinStack(
    () => sources.flatMap((path) => parsed.get(normalPath(path)) ?? []),
    () => ts.createProgram({ rootNames, options, host, oldProgram: previous }),
  );
}
