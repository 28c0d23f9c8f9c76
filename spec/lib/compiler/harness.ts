import { posix } from "node:path";
import { expect } from "vitest";
import { Compiler } from "../../../lib/compiler/compile";
import { normalPath } from "../../../lib/compiler/layout";
import { scriptsOf } from "../../../lib/compiler/output";
import { parseScript } from "../../../lib/mlua/parse";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { loadScripts, type Sources } from "../../../scripts/soak/programs/engines";
import { forbiddenConstructs } from "./constructs";

export type { Sources };

/** A folder that is only named: its files are given in memory. */
export const SOURCE_DIR = normalPath(PACKAGE_ROOT, "spec/lib/compiler/in-memory");

export function createCompiler({ bundles = false } = {}) {
  const compiler = new Compiler({ sourceDir: SOURCE_DIR, prefix: "T", bundles });
  const compile = (sources: Sources) =>
    compiler.compile(
      Object.fromEntries(Object.entries(sources).map(([name, text]) => [`${SOURCE_DIR}/${name}`, text])),
    );
  return { compile, recompiled: () => compiler.recompiled.map((file) => posix.relative(SOURCE_DIR, file)) };
}

export const { compile } = createCompiler();

/** Builds the sources, holds them to what mLua is known to take, and loads them. See `loadScripts`. */
export function loadInLua(sources: Sources) {
  const scripts = scriptsOf(compile(sources));
  for (const { text } of scripts) expect(forbiddenConstructs(parseScript(text))).toEqual([]);
  return loadScripts(scripts);
}
