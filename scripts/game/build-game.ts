import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesBelow, hashFiles, readCache, toolchainHash, writeCache } from "../../lib/compiler/cache";
import type { CompileOptions } from "../../lib/compiler/compile";
import { MANIFEST, scriptsOf, writeScripts } from "../../lib/compiler/output";
import type { PluginOptions } from "../../lib/compiler/plugin";
import { watchFolders, type Watcher } from "../../lib/compiler/watch";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";

export const WORKSPACE_DIR = join(PACKAGE_ROOT, "dist", "workspace");
export const BOTS_DIR = join(PACKAGE_ROOT, "dist", "bots");

const inPackage = (path: string): string => join(PACKAGE_ROOT, path);
const { tstl } = JSON.parse(readFileSync(inPackage("tstl.json"), "utf8"));
const { sourceDir, prefix, folder } = tstl.luaPlugins[0] as PluginOptions;
export const GAME_OPTIONS: CompileOptions = {
  sourceDir: inPackage(sourceDir),
  prefix,
  folder,
  usesDiskCache: true,
};
const BOT_OPTIONS: CompileOptions = {
  ...GAME_OPTIONS,
  sourceDir: inPackage("bots"),
  linkedDir: GAME_OPTIONS.sourceDir,
  folder: "Bots",
};

function hashFolders(dirs: string[]): string {
  const sources = dirs.filter(existsSync).flatMap((dir) => filesBelow(dir, /\.(ts|ui|mlua|model|svg)$/));
  return hashFiles([...sources, ...dirs.map((dir) => join(dir, MANIFEST))]);
}

/** Runs `build` unless both its inputs and its output are as the last run left them. Loading TypeScript takes a second. */
async function buildIfStale(outDir: string, inputs: string[], build: () => Promise<void>): Promise<string> {
  const key = `${toolchainHash()} ${hashFolders(inputs.map(inPackage))}`;
  if (readCache<string>(outDir, key) !== hashFolders([outDir])) {
    await build();
    writeCache(outDir, key, hashFolders([outDir]));
  }
  return outDir;
}

function refuseProblems(problems: string[]): void {
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
}

/** Builds the game into a workspace-shaped folder, and returns the folder. */
export function buildGame(outDir = WORKSPACE_DIR): Promise<string> {
  return buildIfStale(outDir, ["src", "ui", "art", "scripts/game", "lib/workspace"], async () => {
    const [{ compile }, { validateContent }, { writeGameData }] = await Promise.all([
      import("../../lib/compiler/compile"),
      import("./validate-content"),
      import("./game-data"),
    ]);
    // Compiled first, so that a mistake in a table is reported with its place rather than by a failed import.
    const scripts = scriptsOf(compile(GAME_OPTIONS));
    refuseProblems(await validateContent());
    writeScripts(outDir, scripts);
    writeGameData(outDir);
  });
}

/** Builds the bots, which run beside the built game and never ship. */
export function buildBots(): Promise<string> {
  return buildIfStale(BOTS_DIR, ["src", "bots"], async () => {
    const { compile } = await import("../../lib/compiler/compile");
    writeScripts(BOTS_DIR, scriptsOf(compile(BOT_OPTIONS)));
  });
}

/** Builds the game now and after each saved edit. A build that fails leaves the last good one in place. */
export async function watchGame(
  onBuilt: (outDir: string) => void | Promise<void>,
  onFailed: (error: Error) => void,
  outDir = WORKSPACE_DIR,
): Promise<Watcher> {
  const [{ Compiler }, { ContentWatch }] = await Promise.all([
    import("../../lib/compiler/compile"),
    import("./content-watch"),
  ]);
  const compiler = new Compiler(GAME_OPTIONS);
  const content = new ContentWatch(outDir);
  const rebuild = async (): Promise<void> => {
    const scripts = scriptsOf(compiler.compile());
    refuseProblems(await content.refresh());
    writeScripts(outDir, scripts);
    await onBuilt(outDir);
  };
  return watchFolders([GAME_OPTIONS.sourceDir, inPackage("ui")], rebuild, onFailed);
}
