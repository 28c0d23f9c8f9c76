import { createContext, Script } from "node:vm";
import { translateStatements } from "../../mlua/translate";
import { createNodeVm, withEmulator } from "./run-lua";
import type { VmOptions } from "./vm";

export interface HeadlessOptions extends Pick<VmOptions, "print" | "printErr"> {
  eval?: string;
  seconds?: number;
  players: number;
  seed: number;
  /** Lua's own hook cannot stop one slow call, such as a pattern match. After these seconds Node does. */
  patience?: number;
}

const START = `
play = emulator.createHeadlessPlay(image, input, function(level, text, where)
  local line = where == "server" and text or ("[" .. where .. "] " .. text)
  if level == "log" then print(line) else io.stderr:write(level, ": ", line, "\\n") end
end)`;
const PATIENCE_SECONDS = 20;

/** Plays a folder with no window, and gives whether it met no error. */
export async function playHeadless(folder: string, options: HeadlessOptions): Promise<boolean> {
  const { print = console.log, printErr = console.error, patience = PATIENCE_SECONDS, ...run } = options;
  const input = { ...run, eval: translateStatements(run.eval ?? "") };
  const start = await withEmulator(START, { folders: [folder], input });
  const vm = createNodeVm({ print, printErr });
  vm.run(start);
  const context = createContext({ vm });
  const turn = new Script('vm.run("return play:turn()")');
  try {
    let state = "playing";
    while (state === "playing") state = turn.runInContext(context, { timeout: patience * 1000 });
    return state === "clean";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    vm.run("play:reportStuck()");
    return false;
  }
}
