import { posix } from "node:path";
import ts from "typescript";
import { expect } from "vitest";
import { Compiler } from "../../../lib/compiler/compile";
import { normalPath } from "../../../lib/compiler/layout";
import { scriptsOf } from "../../../lib/compiler/output";
import { createNodeVm } from "../../../lib/emulator/host/run-lua";
import { parseScript } from "../../../lib/mlua/parse";
import { translateScript } from "../../../lib/mlua/translate";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { forbiddenConstructs } from "./constructs";

export type Sources = Record<string, string>;

/** A folder that is only named: its files are given in memory. */
export const SOURCE_DIR = normalPath(PACKAGE_ROOT, "spec/lib/compiler/in-memory");

export function createCompiler() {
  const compiler = new Compiler({ sourceDir: SOURCE_DIR, prefix: "T" });
  const compile = (sources: Sources) =>
    compiler.compile(
      Object.fromEntries(Object.entries(sources).map(([name, text]) => [`${SOURCE_DIR}/${name}`, text])),
    );
  return { compile, recompiled: () => compiler.recompiled.map((file) => posix.relative(SOURCE_DIR, file)) };
}

export const { compile } = createCompiler();

const LOADER = `
local name, chunk = ...
local script = assert(load(chunk, "=" .. name))()
_G["_" .. name] = setmetatable({}, { __index = script.bodies })
for property, default in pairs(script.defaults) do _G["_" .. name][property] = default() end`;

/** Loads the scripts as bare Logics. The function runs some Lua and gives the lines that it logged. */
export function loadInLua(sources: Sources) {
  const vm = createNodeVm();
  for (const { name, text } of scriptsOf(compile(sources))) {
    const script = parseScript(text);
    expect(forbiddenConstructs(script)).toEqual([]);
    vm.run(LOADER, name, translateScript(script));
  }
  return (code: string) =>
    vm
      .run(
        `local lines = {} function log(line) lines[#lines + 1] = line end ${code} return table.concat(lines, "\\n")`,
      )
      .split("\n");
}

export function runInNode(sources: Sources, entry: string) {
  const lines: string[] = [];
  const console = { log: (...values: unknown[]) => lines.push(values.map(String).join(" ")) };
  const loaded = new Map<string, object>();
  const load = (name: string) => {
    if (!loaded.has(name)) {
      loaded.set(name, {});
      const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.CommonJS };
      const { outputText } = ts.transpileModule(sources[`${name}.ts`], { compilerOptions });
      const require = (specifier: string) => load(posix.join(posix.dirname(name), specifier));
      new Function("exports", "require", "console", `"use strict";${outputText}`)(
        loaded.get(name),
        require,
        console,
      );
    }
    return loaded.get(name);
  };
  load(entry);
  return lines.join("\n").split("\n");
}
