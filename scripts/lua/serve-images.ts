/**
 * Answers gravehand/host.lua. Each line of input is a JSON request; each answer is a line with "ok" or "error"
 * and a length, then that many bytes.
 */
import { createInterface } from "node:readline";
import { worldImage } from "../../lib/emulator/host/image";
import { runtimeLua } from "../../lib/emulator/host/runtime-lua";

interface Request {
  runtime?: boolean;
  game?: boolean;
  bots?: boolean;
  folders?: string[];
  files?: Record<string, string>;
}

const BUILDS = {
  game: async (): Promise<string> => (await import("../project/stage")).usualWorld(),
  bots: async (): Promise<string> => (await import("../game/build-game")).buildBots(),
};
const built: Record<string, Promise<string>> = {};

function build(name: keyof typeof BUILDS): Promise<string> {
  return (built[name] ??= BUILDS[name]());
}

async function answer({ runtime, game, bots, folders = [], files }: Request): Promise<string> {
  if (runtime) return runtimeLua();
  const gameFolders = game ? [await build("game")] : [];
  return worldImage([...gameFolders, ...folders, ...(bots ? [await build("bots")] : [])], files);
}

function send(status: string, text: string): void {
  process.stdout.write(`${status} ${Buffer.byteLength(text)}\n${text}`);
}

console.log = console.error;
for await (const line of createInterface({ input: process.stdin })) {
  await answer(JSON.parse(line)).then(
    (text) => send("ok", text),
    (error) => send("error", error.message),
  );
}
