import { readFileSync } from "node:fs";
import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { engineApi } from "../../lib/msw/api";
import { buildGame } from "../game/build-game";

export async function measure(): Promise<Record<string, number>> {
  const program = readFileSync(new URL("frame-calls.lua", import.meta.url), "utf8");
  const input = Object.keys(engineApi().types).filter((name) => /.(Service|Logic)$/.test(name));
  const folders = [await buildGame()];
  return JSON.parse(await runLua(program, { folders, input, native: Boolean(findNativeLua()) }));
}
