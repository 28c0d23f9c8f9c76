import { basename, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { MAX_PLAYERS } from "../lib/preview/manifest";
import { openBrowser } from "../lib/preview/open-browser";
import { PreviewServer } from "../lib/preview/server";
import { Refusal } from "../lib/refusal";
import { watchFolders } from "../lib/watch";
import type { GameSettings } from "./game/build-game";
import { gameManifest, type ManifestSettings } from "./game/game-manifest";
import { findOverrides, overridesOption } from "./game/overrides";
import { findProject, type Project } from "./project/project";
import { WorkspaceArt } from "./pictures/in-workspace";
import { artFolders, readSources } from "./pictures/sources";
import { pretendImports } from "./pictures/stand-ins";

interface Options {
  port?: number;
  players: number;
  open?: boolean;
  look?: "library" | "imported";
  overrides?: string;
}

/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 7373;
const LAST_PORT = 65535;

const EXAMPLES = `
Examples:
  gravehand preview --open                   play the game; it reloads when a source file is saved
  gravehand preview --look imported          as Maker draws it once our pictures are imported
  gravehand preview --players 2              two players on one server, with a switch between them
  gravehand preview "D:/MSW/My World"        play any workspace`;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

async function startServer({ port, open }: Options): Promise<PreviewServer> {
  const server = await (port === undefined
    ? PreviewServer.start(USUAL_PORT).catch(() => PreviewServer.start(0))
    : PreviewServer.start(port));
  console.log(`Play at ${server.address} (Ctrl+C stops it)`);
  if (open) openBrowser(server.address);
  return server;
}

function fail(server: PreviewServer, problem: string): void {
  console.error(problem);
  server.fail(problem);
}

async function show(server: PreviewServer, folder: string, settings: ManifestSettings): Promise<void> {
  server.show(await gameManifest(folder, settings));
  console.log(`Loaded at ${new Date().toLocaleTimeString()}.`);
}

async function previewFolder(folder: string, options: Options): Promise<void> {
  if (options.look) throw new Refusal(`${folder} has the look that its last sync gave it. Leave out --look.`);
  const settings = { players: options.players, overrides: findOverrides(options.overrides) };
  const manifest = await gameManifest(folder, settings);
  const server = await startServer(options);
  server.show(manifest);
  const paths = [resolve(folder), settings.overrides, ...artFolders(settings.overrides)];
  watchFolders(
    paths,
    () => show(server, folder, settings),
    (error) => fail(server, error.message),
    /./,
  );
}

/** Without a `look`, a project has that of its workspace. */
function importedArtFor(
  look: Options["look"],
  overrides: string,
  workspace?: string,
): GameSettings["importedArt"] {
  if (look === "imported") return () => readSources(overrides).then(pretendImports);
  return look === undefined && workspace ? new WorkspaceArt(workspace, overrides).ruids : undefined;
}

async function previewGame(options: Options): Promise<void> {
  const overrides = findOverrides(options.overrides);
  const importedArt = importedArtFor(options.look, overrides);
  const { watchGame } = await import("./game/build-game");
  const server = await startServer(options);
  await watchGame(
    (built) => show(server, built, { players: options.players, overrides, title: "Gravehand" }),
    (error) => fail(server, error.message),
    { overrides, importedArt, alsoWatch: artFolders(overrides) },
  );
}

async function previewProject(project: Project, options: Options): Promise<void> {
  const settings = { players: options.players, overrides: findOverrides(options.overrides) };
  const [{ watchProject }, { stageWorld }] = await Promise.all([
    import("./project/build-project"),
    import("./project/stage"),
  ]);
  const server = await startServer(options);
  watchProject(
    project,
    { ...settings, importedArt: importedArtFor(options.look, settings.overrides, project.workspace) },
    (builds) =>
      show(server, stageWorld(project, builds), {
        ...settings,
        title: basename(project.root),
        workspace: project.workspace,
      }),
    (error) => fail(server, error.message),
  );
}

function preview(folder: string | undefined, options: Options): Promise<void> {
  if (folder !== undefined) return previewFolder(folder, options);
  const project = findProject();
  return project ? previewProject(project, options) : previewGame(options);
}

export const command: Command = new Command("preview")
  .description("play the game, or any workspace, in a browser")
  .argument("[dir]", "a workspace, or any folder of .mlua and .ui files")
  .option(
    "--port <n>",
    `the port on 127.0.0.1 (default: ${USUAL_PORT}, or any free one)`,
    wholeNumber(0, LAST_PORT),
  )
  .option("--players <n>", "how many players join", wholeNumber(1, MAX_PLAYERS), 1)
  .addOption(
    new Option("--look <look>", "the game before or after its art is imported").choices([
      "library",
      "imported",
    ]),
  )
  .option("--open", "open it in the default browser")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(preview);
