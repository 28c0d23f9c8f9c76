import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Refusal } from "../../refusal";
import { worldImage } from "./image";
import { toLua } from "./lua-literal";
import { runtimeLua } from "./runtime-lua";
import { LuaError, LuaVm, type VmOptions } from "./vm";

export interface RunOptions extends Pick<VmOptions, "print" | "printErr"> {
  folders: string[];
  /** Plain data, which the program sees as `input`. */
  input?: unknown;
  /** Use the system's Lua 5.3, not the embedded VM. */
  native?: boolean;
}

const NATIVE_NAMES = ["lua5.3", "lua53", "lua"];
/** Divides what a native program printed from what it returned. */
const RESULT_MARK = "\u001e";

/** The command that starts Lua 5.3 on this system, if there is one. */
export function findNativeLua(): string | undefined {
  return NATIVE_NAMES.find((name) => spawnSync(name, ["-e", "os.exit(_VERSION == 'Lua 5.3')"]).status === 0);
}

/** Emscripten takes over the process's last-resort handlers, which would hide later errors. */
export function createNodeVm(options: VmOptions = {}): LuaVm {
  const events = ["uncaughtException", "unhandledRejection"];
  const emitter: NodeJS.EventEmitter = process;
  const before = new Set(events.flatMap((event) => emitter.listeners(event)));
  const vm = new LuaVm(options);
  for (const event of events) {
    for (const listener of emitter.listeners(event))
      if (!before.has(listener)) emitter.off(event, listener as () => void);
  }
  return vm;
}

/** Standard error is passed on as it comes, so that a long program can report its progress. */
async function runNative(
  code: string,
  { print = console.log, printErr = console.error }: RunOptions,
): Promise<string> {
  const lua = findNativeLua();
  if (!lua)
    throw new Refusal(
      "This needs Lua 5.3 on the PATH, as lua5.3 or lua. Install it from lua.org or your package manager.",
    );
  const child = spawn(lua, ["-"]);
  child.stdin.end(
    `local ok, result = xpcall(function() ${code} end, debug.traceback) ` +
      `io.write("${RESULT_MARK}", result == nil and "" or tostring(result)) os.exit(ok)`,
  );
  createInterface({ input: child.stderr }).on("line", (line) => printErr(line));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  const [printed, ...result] = stdout.split(RESULT_MARK);
  for (const line of printed.split(/\r?\n/).slice(0, -1)) print(line);
  if (status !== 0)
    throw new LuaError(result.join(RESULT_MARK) || `${lua} stopped before the program ended.`);
  return result.join(RESULT_MARK);
}

/** The program as a chunk that brings its three locals with it. */
export async function withEmulator(program: string, { folders, input }: RunOptions): Promise<string> {
  const chunk = (code: string, name: string): string => `assert(load(${toLua(code)}, "=${name}"))`;
  const image = chunk(worldImage(folders), "image");
  const runtime = chunk(await runtimeLua(), "emulator");
  const main = chunk(`local emulator, image, input = ... ${program}`, "program");
  return `return ${main}(${runtime}(), ${image}(), ${toLua(input)})`;
}

/**
 * Runs a Lua program and gives what it returns, as a string. The program has three locals: `emulator` (the exports
 * of runtime/index.ts), `image` (the folders as a world) and `input`.
 */
export async function runLua(program: string, options: RunOptions): Promise<string> {
  const code = await withEmulator(program, options);
  const { print = console.log, printErr = console.error } = options;
  return options.native ? runNative(code, options) : createNodeVm({ print, printErr }).run(code);
}
