import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { buildBots, buildGame } from "../game/build-game";
import type { SimOptions } from "../sim";

const PROGRESS_EVERY_MS = 2000;
const PLAYED_MARK = "\u0006";

const PRELUDE = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
local function played() io.stderr:write("${PLAYED_MARK}\\n") end`;

/**
 * Builds the game and its bots, and gives a function that runs Lua beside them. The Lua has `server` and `input`,
 * and calls `played()` after each run, from which a long sim's progress is told on standard error.
 */
export async function botPlayer(
  { runs, overrides }: SimOptions,
  native = findNativeLua() !== undefined,
): Promise<(program: string, input: unknown) => Promise<string>> {
  const folders = [await buildGame({ overrides }), await buildBots({ overrides })];
  let played = 0;
  let toldAt = Date.now();
  const printErr = (line: string): void => {
    if (line !== PLAYED_MARK) return console.error(line);
    played += 1;
    if (Date.now() - toldAt < PROGRESS_EVERY_MS) return;
    console.error(`Played ${played} of ${runs} runs.`);
    toldAt = Date.now();
  };
  return (program, input) => runLua(PRELUDE + program, { folders, input, native, printErr });
}
