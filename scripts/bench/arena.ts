import { readFileSync } from "node:fs";
import { runLua } from "../../lib/emulator/host/run-lua";
import { buildBots, buildGame } from "../game/build-game";

export interface ArenaFigures {
  /** The shipped chase-and-separate kernel's time over the hand-written one's. */
  arenaVsHandLua: number;
  /** A full tick with 500 enemies and 15 minions: spread evenly, and once they have piled up on the hero. */
  arenaTickMs: number;
  arenaPiledTickMs: number;
  /** A tick with 5,000 enemies over one with 500, at the same density. */
  arenaScaling: number;
  arenaTickBytes: number;
  /** What the server spends on eight runs between waves 10 and 20, and what each of them sends it. */
  arenaEightReplaysCorePercent: number;
  arenaStreamBytesPerSecond: number;
}

const PROGRAM = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
local rival = assert(load(input.rival, "=arena-rival.lua"))()
return emulator.encodeJson(assert(load(input.measures, "=arena-measures.lua"))(server, rival))`;

function readBeside(name: string): string {
  return readFileSync(new URL(name, import.meta.url), "utf8");
}

/** The built scripts on native Lua, with no debug hook. */
export async function measure(): Promise<ArenaFigures> {
  const folders = [await buildGame(), await buildBots()];
  const input = { rival: readBeside("arena-rival.lua"), measures: readBeside("arena-measures.lua") };
  return JSON.parse(await runLua(PROGRAM, { folders, input, native: true }), (_name, value: unknown) =>
    typeof value === "number" ? Math.round(value * 100) / 100 : value,
  );
}
