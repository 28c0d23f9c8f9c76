/* Builds the game's scripts once, with no cache, and prints the CPU seconds of the whole process. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../lib/package-root";

async function buildOurs(outDir: string): Promise<void> {
  const { compile } = await import("../../lib/compiler/compile");
  const { scriptsOf, writeScripts } = await import("../../lib/compiler/output");
  const { GAME_OPTIONS } = await import("../game/build-game");
  writeScripts(outDir, scriptsOf(compile({ ...GAME_OPTIONS, usesDiskCache: false })));
}

/** What `tstl -p` does without our plugin and runtime. It refuses a few lines, but still translates every file. */
async function buildStock(outDir: string): Promise<void> {
  const { default: ts } = await import("typescript");
  const { Transpiler, parseConfigFileWithSystem } = await import("typescript-to-lua");
  const { fileNames, options } = parseConfigFileWithSystem(join(PACKAGE_ROOT, "tstl.json"), {
    outDir,
    noEmitOnError: false,
  });
  const rootNames = fileNames.filter((file) => !/compiler\/runtime\/[\w-]+\.ts$/.test(file));
  options.luaPlugins = [];
  const program = ts.createProgram({ rootNames, options });
  ts.getPreEmitDiagnostics(program);
  new Transpiler().emit({ program });
}

const outDir = mkdtempSync(join(tmpdir(), "gravehand-bench-"));
try {
  await (process.argv[2] === "stock" ? buildStock : buildOurs)(outDir);
} finally {
  rmSync(outDir, { recursive: true, force: true });
}
const { user, system } = process.cpuUsage();
console.log((user + system) / 1e6);
