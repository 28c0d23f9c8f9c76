import { posix } from "node:path";
import { transformSync } from "esbuild";
import type { OutputScript } from "../../../lib/compiler/link";
import { createNodeVm } from "../../../lib/emulator/host/run-lua";
import { parseScript } from "../../../lib/mlua/parse";
import { translateScript } from "../../../lib/mlua/translate";

/** The texts of TypeScript files, by path. */
export type Sources = Record<string, string>;

/** Lua that makes a bare Logic of a translated script, given its name and its chunk. */
export const LOADER = `
local name, chunk = ...
local script = assert(load(chunk, "=" .. name))()
_G["_" .. name] = setmetatable({}, { __index = script.bodies })
for property, default in pairs(script.defaults) do _G["_" .. name][property] = default() end`;

/** Loads the scripts as bare Logics. The function runs some Lua and gives the lines that it logged. */
export function loadScripts(scripts: OutputScript[]): (code: string) => string[] {
  const vm = createNodeVm();
  for (const { name, text } of scripts) vm.run(LOADER, name, translateScript(parseScript(text)));
  return (code) =>
    vm
      .run(
        `local lines = {} function log(line) lines[#lines + 1] = line end ${code} return table.concat(lines, "\\n")`,
      )
      .split("\n");
}

/** Runs a module, then the `Run` method of each Logic that it exports. Gives the lines that they logged. */
export function runInNode(sources: Sources, entry: string): string[] {
  const lines: string[] = [];
  const console = { log: (...values: unknown[]) => void lines.push(values.map(String).join(" ")) };
  class Logic {
    Run(): void {}
  }
  const modules = new Map<string, { exports: object }>();
  const load = (name: string): object => {
    if (!modules.has(name)) {
      modules.set(name, { exports: {} });
      const { code } = transformSync(sources[`${name}.ts`], { loader: "ts", format: "cjs" });
      const require = (specifier: string): object => load(posix.join(posix.dirname(name), specifier));
      const run = new Function("module", "require", "console", "Logic", `"use strict";${code}`);
      run(modules.get(name), require, console, Logic);
    }
    return modules.get(name)!.exports;
  };
  for (const value of Object.values(load(entry)))
    if (Object.prototype.isPrototypeOf.call(Logic, value)) new (value as typeof Logic)().Run();
  return lines.join("\n").split("\n");
}
