import { createContext, Script } from "node:vm";
import { translateStatements } from "../../mlua/translate";
import { createNodeVm, withEmulator } from "./run-lua";
import type { VmOptions } from "./vm";

export interface HeadlessOptions extends Pick<VmOptions, "print" | "printErr"> {
  eval?: string;
  seconds?: number;
  players: number;
  seed: number;
  worldId?: string;
  /** Lua's own hook cannot stop one slow call, such as a pattern match. Node does, after these seconds of CPU time. */
  patience?: number;
}

const START = `
play = emulator.createHeadlessPlay(image, input, function(level, text, where)
  local line = where == "server" and text or ("[" .. where .. "] " .. text)
  if level == "log" then print(line) else io.stderr:write(level, ": ", line, "\\n") end
end)`;
const PATIENCE_SECONDS = 20;

/** Node can break off a call only by the wall clock, so it waits this much longer than the CPU time allowed. */
const MARGIN = 1.25;
/** A process that was suspended says nothing of how busy the machine is. */
const MOST_STRETCH = 10;

type Output = Required<Pick<VmOptions, "print" | "printErr">>;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives whether the play met no error, or else the CPU time of a turn that was broken off before it had had its due. */
function attempt(start: string, output: Output, patience: number, wallSeconds: number): boolean | number {
  const vm = createNodeVm(output);
  vm.run(start);
  const context = createContext({ vm });
  const turn = new Script('vm.run("return play:turn()")');
  for (;;) {
    const startedAt = cpuSeconds();
    try {
      const state = turn.runInContext(context, { timeout: Math.ceil(wallSeconds * 1000) });
      if (state !== "playing") return state === "clean";
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      const spent = cpuSeconds() - startedAt;
      if (spent < patience) return spent;
      vm.run("play:reportStuck()");
      return false;
    }
  }
}

/**
 * Plays a folder with no window, and gives whether it met no error. A turn that was slow only because the machine is
 * busy cannot be resumed, so the same seed is played again with more time, and the lines already shown are left out.
 */
export async function playHeadless(folder: string, options: HeadlessOptions): Promise<boolean> {
  const { print = console.log, printErr = console.error, patience = PATIENCE_SECONDS, ...run } = options;
  const input = { ...run, eval: translateStatements(run.eval ?? "") };
  const start = await withEmulator(START, { folders: [folder], input });
  let shown = 0;
  for (let wallSeconds = patience * MARGIN; ;) {
    let written = 0;
    const once = (write: Output["print"]) => (line: string) => {
      if (++written <= shown) return;
      shown = written;
      write(line);
    };
    const outcome = attempt(start, { print: once(print), printErr: once(printErr) }, patience, wallSeconds);
    if (typeof outcome === "boolean") return outcome;
    wallSeconds *= MARGIN * Math.min(patience / outcome, MOST_STRETCH);
  }
}
