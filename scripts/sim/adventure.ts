import type { RunLog } from "../../bots/adventure-log";
import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { buildBots, buildGame } from "../game/build-game";
import type { SimOptions } from "../sim";
import { entryFor, reportOn, type AdventureReport, type Played } from "./adventure-report";

export { describe } from "./adventure-tables";

const RUNS_A_BATCH = 20;

const PROGRAM = `
local server = emulator.createWorld(image, { begin = false, loopLimit = false }).server
local playRun, logs = server:module("bots/adventure").playRun, {}
for index, entry in ipairs(input) do logs[index] = playRun(entry) end
return server:module("core/codec").encode(logs)`;

/** Bots play whole Adventures on the built scripts. */
export async function simulate({ runs, seed }: SimOptions): Promise<AdventureReport> {
  const folders = [await buildGame(), await buildBots()];
  const native = findNativeLua() !== undefined;
  const played: Played[] = [];
  while (played.length < runs) {
    const length = Math.min(RUNS_A_BATCH, runs - played.length);
    const entries = Array.from({ length }, (_, index) => entryFor(seed, played.length + index));
    const logs: RunLog[] = JSON.parse(await runLua(PROGRAM, { folders, input: entries, native }));
    played.push(...entries.map((entry, index) => ({ entry, log: logs[index] })));
    if (runs > RUNS_A_BATCH) console.error(`Played ${played.length} of ${runs} runs.`);
  }
  return reportOn(played);
}
