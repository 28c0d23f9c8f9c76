import { readFileSync } from "node:fs";
import { runLua } from "../../lib/emulator/host/run-lua";
import { buildBots, buildGame } from "../game/build-game";

export async function measure(): Promise<object> {
  const program = readFileSync(new URL("card-plays.lua", import.meta.url), "utf8");
  const folders = [await buildGame(), await buildBots()];
  return JSON.parse(await runLua(program, { folders, native: true }));
}
