import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Command } from "commander";
import { toAscii } from "../lib/compiler/lua/names";
import { scriptsOf, writeScripts, builtScripts } from "../lib/compiler/output";
import { reportFailure } from "../lib/failure";
import { filesBelow } from "../lib/list-files";
import { PROJECT_ROOT } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { watchFolders } from "../lib/watch";
import { buildGame, watchGame, WORKSPACE_DIR } from "./game/build-game";
import { findOverrides, overridesOption } from "./game/overrides";

interface Options {
  out?: string;
  watch?: boolean;
  prefix?: string;
  bundle?: boolean;
  overrides?: string;
}

const EXAMPLES = `
Examples:
  gravehand build                                  the game, into dist/workspace
  gravehand build my-scripts --out "D:/MSW/World"  your own TypeScript, into a workspace
  gravehand build my-scripts --watch               again after each saved edit`;

function reportBuilt(outDir: string, count = Object.keys(builtScripts(outDir)).length): void {
  console.log(`Built ${count} ${count === 1 ? "script" : "scripts"} into ${outDir}`);
}

/** `my-scripts` gives `Ts_my_scripts`, so that two folders built into one world do not clash. */
function prefixFor(dir: string, wanted: string | undefined): string {
  if (wanted !== undefined && !/^[A-Za-z]\w*$/.test(wanted))
    throw new Refusal(
      `--prefix ${wanted} cannot start a script's name. Use a letter, then letters, digits or _.`,
    );
  return wanted ?? `Ts_${toAscii(basename(dir)).slice(0, 24)}`;
}

async function buildFolder(dir: string, outDir: string, options: Options): Promise<void> {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${dir} is not a folder. Give the folder that holds your .ts files.`);
  if (!options.watch && filesBelow(dir, /(?<!\.d)\.ts$/).length === 0)
    throw new Refusal(`${dir} holds no .ts file. Give the folder that holds your scripts.`);
  const { Compiler } = await import("../lib/compiler/compile");
  const prefix = prefixFor(dir, options.prefix);
  const compiler = new Compiler({ sourceDir: dir, prefix, bundles: options.bundle });
  const rebuild = (): void => {
    const scripts = scriptsOf(compiler.compile());
    writeScripts(outDir, scripts, prefix);
    reportBuilt(outDir, scripts.length);
  };
  if (options.watch) watchFolders([dir], rebuild, reportFailure);
  else rebuild();
}

/** The game's build writes .ui files, which only `sync` can merge with a creator's. */
async function refuseForeignUi(outDir: string): Promise<void> {
  const { refuseMakerWorkspace, uiFileNames } = await import("./game/game-data");
  refuseMakerWorkspace(outDir);
  const hasGame = Object.values(builtScripts(outDir)).some(({ prefix }) => prefix === undefined);
  const foreign = uiFileNames()
    .map((name) => join(outDir, "ui", name))
    .find(existsSync);
  if (foreign && !hasGame)
    throw new Refusal(
      `${foreign} was not written by a build, so it is not replaced. Give --out another folder.`,
    );
}

async function build(dir: string | undefined, options: Options, command: Command): Promise<void> {
  const outDir = resolve(options.out ?? join(PROJECT_ROOT, "dist/workspace"));
  if (dir !== undefined && options.overrides !== undefined)
    command.error("error: --overrides changes the game, so it cannot be used with a folder of your own");
  if (dir !== undefined) return buildFolder(resolve(dir), outDir, options);
  const game = { outDir, overrides: findOverrides(options.overrides) };
  if (outDir !== WORKSPACE_DIR) await refuseForeignUi(outDir);
  if (options.watch) await watchGame(reportBuilt, reportFailure, game);
  else reportBuilt(await buildGame(game));
}

export const command = new Command("build")
  .description("compile the game, or a folder of TypeScript, to mLua scripts")
  .argument("[dir]", "a folder of TypeScript (default: the game)")
  .option("--out <dir>", "the workspace-shaped folder to write (default: dist/workspace)")
  .option("--watch", "build again after each saved edit")
  .option("--prefix <name>", "what the names of a folder's generated scripts start with")
  .option("--bundle", "one Logic for each subfolder, in place of one for each module")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(build);
