import type { RunLog } from "../../bots/adventure-log";
import type { SimOptions } from "../sim";
import { entryFor, reportOn, type AdventureReport, type Played } from "./adventure-report";
import { botPlayer } from "./bot-player";

export { describe } from "./adventure-tables";

const RUNS_A_BATCH = 20;

const PROGRAM = `
local playRun, logs = server:module("bots/adventure").playRun, {}
for index, entry in ipairs(input) do logs[index] = playRun(entry) played() end
return server:module("core/codec").encode(logs)`;

/** Bots play whole Adventures on the built scripts. */
export async function simulate(options: SimOptions): Promise<AdventureReport> {
  const { runs, seed } = options;
  const play = await botPlayer(options);
  const played: Played[] = [];
  while (played.length < runs) {
    const length = Math.min(RUNS_A_BATCH, runs - played.length);
    const entries = Array.from({ length }, (_, index) => entryFor(seed, played.length + index));
    const logs: RunLog[] = JSON.parse(await play(PROGRAM, entries));
    played.push(...entries.map((entry, index) => ({ entry, log: logs[index] })));
  }
  return reportOn(played);
}
