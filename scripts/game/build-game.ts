import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE_FOLDER, hashFiles, readCache, toolchainHash, writeCache } from "../../lib/cache";
import type { CompileOptions } from "../../lib/compiler/compile";
import { RECORD_PATH } from "../../lib/compiler/build-record";
import type { PluginOptions } from "../../lib/compiler/plugin";
import { filesBelow } from "../../lib/list-files";
import { inPackage, IS_INSTALLED } from "../../lib/package-root";
import { watchFolders, type Watcher } from "../../lib/watch";
import { digest } from "../../lib/workspace/files";
import type { ImportedArt } from "./imported-art";
import { overridesInputs, readPatch, requireNamedOverrides } from "./overrides";

export interface GameSettings {
  /** The path of an overrides file, which need not exist. */
  overrides?: string;
  outDir?: string;
  /** Asked before each build. */
  importedArt?: () => Promise<ImportedArt>;
}

const STOCK_FOLDER = IS_INSTALLED ? join(CACHE_FOLDER, "stock") : inPackage("dist");
export const WORKSPACE_DIR = join(STOCK_FOLDER, "workspace");

const { tstl } = JSON.parse(readFileSync(inPackage("tstl.json"), "utf8"));
const { sourceDir, prefix, folder, bundles } = tstl.luaPlugins[0] as PluginOptions;
export const GAME_OPTIONS: CompileOptions = {
  sourceDir: inPackage(sourceDir),
  prefix,
  folder,
  bundles,
  usesDiskCache: true,
};
const BOT_OPTIONS: CompileOptions = {
  ...GAME_OPTIONS,
  sourceDir: inPackage("bots"),
  linkedDir: GAME_OPTIONS.sourceDir,
  folder: "Bots",
};

/** A game with overrides or imported art is built apart from the stock one, which the specs play. */
function folderFor(
  part: "workspace" | "bots",
  { overrides, outDir }: GameSettings,
  imported: ImportedArt = {},
): string {
  if (Object.keys(imported).length > 0)
    return outDir ?? join(CACHE_FOLDER, "imported", digest(JSON.stringify([overrides, imported])), part);
  const isStock = overrides === undefined || !existsSync(overrides);
  return outDir ?? join(isStock ? STOCK_FOLDER : join(CACHE_FOLDER, "overridden", digest(overrides)), part);
}

function hashFolders(dirs: string[]): string {
  const sources = dirs.filter(existsSync).flatMap((dir) => filesBelow(dir, /\.(ts|ui|mlua|model)$/));
  return hashFiles([...sources, ...dirs.map((dir) => join(dir, RECORD_PATH))]);
}

function inputsOf(folders: string[], { overrides }: GameSettings): { folders: string[]; files: string[] } {
  return {
    folders: [...folders, "lib/overrides", "scripts/texts"].map(inPackage),
    files: overridesInputs(overrides),
  };
}

/** Runs `build` unless both its inputs and its output are as the last run left them. Loading TypeScript takes a second. */
export async function buildIfStale(
  outDir: string,
  { folders, files }: { folders: string[]; files: string[] },
  build: () => Promise<void>,
): Promise<string> {
  const key = `${toolchainHash()} ${hashFolders(folders)} ${hashFiles(files)}`;
  if (readCache<string>(outDir, key) !== hashFolders([outDir])) {
    await build();
    writeCache(outDir, key, hashFolders([outDir]));
  }
  return outDir;
}

/** Builds the game into a workspace-shaped folder, and returns the folder. */
export async function buildGame(settings: GameSettings = {}): Promise<string> {
  const imported = await settings.importedArt?.();
  const outDir = folderFor("workspace", settings, imported);
  return buildIfStale(
    outDir,
    inputsOf(["src", "ui", "scripts/game", "scripts/validate", "lib/workspace"], settings),
    async () => {
      console.error("Building the game…");
      const { GameBuilder } = await import("./game-builder");
      await new GameBuilder(GAME_OPTIONS, outDir, settings.overrides).build({ imported });
    },
  );
}

/** Builds the bots, which run beside the built game and never ship. */
export function buildBots(settings: GameSettings = {}): Promise<string> {
  const outDir = folderFor("bots", settings);
  return buildIfStale(outDir, inputsOf(["src", "bots"], settings), async () => {
    console.error("Building the bots…");
    const { compile } = await import("../../lib/compiler/compile");
    const { scriptsOf, writeScripts } = await import("../../lib/compiler/output");
    const patch = await readPatch(settings.overrides);
    writeScripts(outDir, scriptsOf(compile({ ...BOT_OPTIONS, substitutes: patch?.substitutes })));
  });
}

/** Builds the game now and after each saved edit. A build that fails leaves the last good one in place. */
export async function watchGame(
  onBuilt: (outDir: string) => void | Promise<void>,
  onFailed: (error: Error) => void,
  { alsoWatch = [], ...settings }: GameSettings & { alsoWatch?: string[] } = {},
): Promise<Watcher> {
  console.error("Building the game…");
  const { GameBuilder } = await import("./game-builder");
  const builder = new GameBuilder(GAME_OPTIONS, folderFor("workspace", settings), settings.overrides);
  const rebuild = async (): Promise<void> => {
    requireNamedOverrides(settings.overrides);
    const imported = await settings.importedArt?.();
    const outDir = folderFor("workspace", settings, imported);
    await builder.build({ regeneratesUi: !IS_INSTALLED, imported, outDir });
    builder.warmUp();
    await onBuilt(outDir);
  };
  const paths = [
    GAME_OPTIONS.sourceDir,
    inPackage("ui"),
    ...alsoWatch,
    settings.overrides ?? [],
    overridesInputs(settings.overrides),
  ].flat();
  return watchFolders(paths, rebuild, onFailed, /\.(ts|ui|svg|png|sprite)$/);
}
