import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { listFiles } from "../lib/list-files";
import { inPackage, IS_INSTALLED, PACKAGE_ROOT } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";
import { requireWorkspace, workspaceAbove, isWorkspace } from "../lib/workspace/sync/workspace";
import { OVERRIDES_NAME } from "./game/overrides";
import { pathFrom, thisGravehand } from "./project/dependency";
import { GENERATED_FOLDER } from "./project/generated";
import { findProject, PROJECT_FILE } from "./project/project";

interface Options {
  workspace: string;
  game: boolean;
}

const TOOLS = ["@types/node", "prettier"];

const EXAMPLES = `
Examples:
  gravehand init my-game --workspace "D:/MSW/My World"            a project with the game
  gravehand init my-tools --workspace "D:/MSW/My World" --no-game  one with only the toolchain`;

function asJson(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function packageFile(root: string): string {
  const { devDependencies } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
  const commands = {
    prepare: "types",
    start: "preview --open",
    sync: "sync",
    watch: "sync --watch",
    test: "test",
  };
  return asJson({
    private: true,
    type: "module",
    scripts: {
      ...Object.fromEntries(Object.entries(commands).map(([name, words]) => [name, `gravehand ${words}`])),
      format: "prettier --write .",
    },
    dependencies: { gravehand: thisGravehand(root) },
    devDependencies: Object.fromEntries(TOOLS.map((name) => [name, devDependencies[name]])),
  });
}

/** The files of a new project, by path. npm packs no .gitignore, so the dot files are written here. */
function newFiles(root: string, workspace: string, game: boolean): Map<string, string> {
  const templates = ["common", game ? "game" : "plain"].flatMap((kind) => {
    const folder = inPackage(`templates/${kind}`);
    return listFiles(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")] as const);
  });
  return new Map([
    ["package.json", packageFile(root)],
    [PROJECT_FILE, asJson({ workspace: pathFrom(root, workspace), game })],
    [".gitignore", `node_modules\n${GENERATED_FOLDER}\n`],
    [".prettierrc.json", readFileSync(inPackage("templates/prettierrc.json"), "utf8")],
    ...templates,
  ]);
}

function requirePlace(root: string): void {
  const world = isWorkspace(root) ? root : workspaceAbove(root);
  if (world)
    throw new Refusal(
      `${root} is in a Maker workspace, whose ui folder is Maker's. Make the project beside it, as in ${join(dirname(world), `${basename(world)} project`)}.`,
    );
  if (statSync(root, { throwIfNoEntry: false })?.isFile())
    throw new Refusal(`${root} is a file. Give a folder, or a name for a new one.`);
}

async function init(dir: string, options: Options): Promise<void> {
  const [root, workspace] = [resolve(dir), requireWorkspace(options.workspace)];
  requirePlace(root);
  for (const [name, text] of newFiles(root, workspace, options.game)) {
    const isThere = existsSync(join(root, name));
    if (!isThere) writeAtomically(join(root, name), text);
    console.log(isThere ? `Kept your ${name}` : `Wrote ${name}`);
  }
  const project = findProject(root)!;
  if (project.workspace !== workspace) console.log(`${PROJECT_FILE} still names ${project.workspace}.`);
  const { prepareProject } = await import("./project/build-project");
  // A copy that npx fetched would build the game for nothing: `npm install` has the project's own copy do it.
  const skipsGame = IS_INSTALLED && !PACKAGE_ROOT.startsWith(root);
  await prepareProject(project, { overrides: join(root, OVERRIDES_NAME) }, skipsGame);
  const enter = root === process.cwd() ? [] : [`cd "${dir}"`];
  const steps = [
    ...enter,
    "npm install",
    "npx gravehand preview --open",
    "npx gravehand test",
    "npx gravehand sync",
  ];
  console.log(["", "Next:", ...steps.map((step) => `  ${step}`)].join("\n"));
}

export const command = new Command("init")
  .description("make a project for your own scripts, UI, overrides and specs")
  .argument("[dir]", "the project's folder; files that are there already are kept", ".")
  .requiredOption("--workspace <world>", "the LocalWorkspace folder that the project syncs into")
  .option("--no-game", "leave the game out, and use only the toolchain")
  .addHelpText("after", EXAMPLES)
  .action(init);
