import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Command } from "commander";
import { keyOf, ownShares, readRecord, sharesOf } from "../lib/compiler/build-record";
import { toAscii } from "../lib/compiler/lua/names";
import { scriptsOf, writeScripts, builtScripts } from "../lib/compiler/output";
import { reportFailure } from "../lib/failure";
import { filesBelow } from "../lib/list-files";
import { PROJECT_ROOT } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { watchFolders } from "../lib/watch";
import { digest } from "../lib/workspace/files";
import { buildGame, watchGame, WORKSPACE_DIR } from "./game/build-game";
import { findOverrides, overridesOption } from "./game/overrides";
import { findProject, type Project } from "./project/project";

interface Options {
  out?: string;
  watch?: boolean;
  prefix?: string;
  bundle?: boolean;
  overrides?: string;
}

const MARK_LENGTH = 4;

const EXAMPLES = `
Examples:
  gravehand build                                  the game, into dist/workspace
  gravehand build my-scripts --out "D:/MSW/World"  your own TypeScript, into a workspace
  gravehand build my-scripts --watch               again after each saved edit`;

function reportBuilt(outDir: string, count = Object.keys(builtScripts(outDir)).length): void {
  console.log(`Built ${count} ${count === 1 ? "script" : "scripts"} into ${outDir}`);
}

/** `my-scripts` gives `Ts_my_scripts`. Where another folder in the output has that, a mark of this one's path follows. */
function usualPrefix(dir: string, outDir: string): string {
  const record = readRecord(outDir);
  const plain = `Ts_${toAscii(basename(dir)).slice(0, 24)}`;
  const own = ownShares(record, outDir, dir).map(({ prefix }) => prefix!);
  const earlier = own.find((prefix) => prefix === plain || prefix.slice(0, -MARK_LENGTH) === `${plain}_`);
  const isTaken = sharesOf(record).some(({ prefix }) => prefix?.toLowerCase() === plain.toLowerCase());
  return earlier ?? (isTaken ? `${plain}_${digest(keyOf(outDir, dir)).slice(0, MARK_LENGTH)}` : plain);
}

/** A folder that is missing or empty is never taken for a project whose scripts were all deleted. */
function requireSources(dir: string): string[] {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${dir} is not a folder. Give the folder that holds your .ts files.`);
  const sources = filesBelow(dir, /(?<!\.d)\.ts$/);
  if (sources.length > 0) return sources;
  throw new Refusal(`${dir} holds no .ts file. Give the folder that holds your scripts.`);
}

async function buildFolder(dir: string, outDir: string, options: Options): Promise<void> {
  if (!options.watch || !statSync(dir, { throwIfNoEntry: false })?.isDirectory()) requireSources(dir);
  if (options.prefix !== undefined && !/^[A-Za-z]\w*$/.test(options.prefix))
    throw new Refusal(
      `--prefix ${options.prefix} cannot start a script's name. Use a letter, then letters, digits or _.`,
    );
  const { Compiler } = await import("../lib/compiler/compile");
  const from = { sourceDir: dir, prefix: options.prefix ?? usualPrefix(dir, outDir) };
  const compiler = new Compiler({ ...from, bundles: options.bundle });
  const rebuild = (): void => {
    const sources = requireSources(dir);
    const scripts = scriptsOf(compiler.compile());
    // Files came or went during the compile, as when git changes branch.
    if (requireSources(dir).join() !== sources.join()) return rebuild();
    const notes = writeScripts(outDir, scripts, { from });
    reportBuilt(outDir, scripts.length);
    for (const note of notes) console.log(note);
  };
  if (options.watch) watchFolders([dir], rebuild, reportFailure);
  else rebuild();
}

/** A project's build stays in the cache, for `sync`, `preview` and `test` to take from there. */
async function checkProject(project: Project, options: Options): Promise<void> {
  const { buildAll, watchAll } = await import("./project/builds");
  const target = { project, settings: { overrides: findOverrides(options.overrides) } };
  const report = (builds: string[]): void => builds.forEach((folder) => reportBuilt(folder));
  if (options.watch) await watchAll(target, report, reportFailure);
  else report(await buildAll(target));
}

async function build(dir: string | undefined, options: Options, command: Command): Promise<void> {
  const outDir = resolve(options.out ?? join(PROJECT_ROOT, "dist/workspace"));
  if (dir !== undefined && options.overrides !== undefined)
    command.error("error: --overrides changes the game, so it cannot be used with a folder of your own");
  if (dir !== undefined) return buildFolder(resolve(dir), outDir, options);
  const project = options.out === undefined ? findProject() : undefined;
  if (project) return checkProject(project, options);
  const game = { outDir, overrides: findOverrides(options.overrides) };
  if (outDir !== WORKSPACE_DIR) (await import("./game/game-data")).refuseMakerWorkspace(outDir);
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
