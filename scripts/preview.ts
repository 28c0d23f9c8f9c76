import { resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { MAX_PLAYERS } from "../lib/preview/manifest";
import { openBrowser } from "../lib/preview/open-browser";
import { PreviewServer } from "../lib/preview/server";
import { watchFolder } from "../lib/preview/watch-folder";
import { ART_FOLDER, gameManifest } from "./game/game-manifest";

interface Options {
  port?: number;
  players: number;
  open?: boolean;
}

/** A browser keeps saves by port, so the same one is used whenever it is free. */
const USUAL_PORT = 7373;
const LAST_PORT = 65535;

const EXAMPLES = `
Examples:
  gravehand preview --open                   play the game; it reloads when a source file is saved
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

function reload(server: PreviewServer, ...source: Parameters<typeof gameManifest>): Promise<void> {
  return gameManifest(...source).then(
    (manifest) => {
      server.show(manifest);
      console.log(`Loaded at ${new Date().toLocaleTimeString()}.`);
    },
    (error: Error) => fail(server, error.message),
  );
}

async function previewFolder(folder: string, options: Options): Promise<void> {
  const manifest = await gameManifest(folder, options.players);
  const server = await startServer(options);
  server.show(manifest);
  watchFolder(resolve(folder), () => reload(server, folder, options.players));
}

async function previewGame(options: Options): Promise<void> {
  const { watchGame, WORKSPACE_DIR } = await import("./game/build-game");
  const server = await startServer(options);
  const show = (): Promise<void> => reload(server, WORKSPACE_DIR, options.players, "Gravehand");
  console.log("Building the game…");
  watchFolder(ART_FOLDER, show);
  await watchGame(show, (error) => fail(server, error.message));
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
  .option("--open", "open it in the default browser")
  .addHelpText("after", EXAMPLES)
  .action((folder: string | undefined, options: Options) =>
    folder === undefined ? previewGame(options) : previewFolder(folder, options),
  );
