import { spawn } from "node:child_process";
import { delimiter } from "node:path";
import { PACKAGE_ROOT } from "../../lib/package-root";

export interface Finished {
  ok: boolean;
  output: string;
}

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** Runs a program to its end. One that cannot be started has failed; nothing throws. */
export function run(program: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  // On Windows, LuaRocks installs busted and luacheck as batch files, which only a shell can start.
  const shell = process.platform === "win32" && program !== process.execPath;
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  return new Promise((resolve) => {
    let output = "";
    const child = spawn(program, words, {
      cwd: PACKAGE_ROOT,
      ...options,
      shell,
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (output += text));
    child.on("error", (error) => resolve({ ok: false, output: error.message }));
    child.on("close", (code) => resolve({ ok: code === 0, output }));
  });
}

export function withPathFirst(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  const key = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [key]: `${folder}${delimiter}${env[key] ?? ""}` };
}
