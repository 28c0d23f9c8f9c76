import { join } from "node:path";
import { readCache, toolDigest, writeCache } from "../../cache";
import { engineApi } from "../../msw/api";
import { PACKAGE_ROOT } from "../../package-root";
import { toLua } from "./lua-literal";

const CACHE_SLOT = "emulator runtime";

async function transpileRuntime(): Promise<string> {
  if (process.stderr.isTTY) console.error("Compiling the emulator. This happens once.");
  const { default: ts } = await import("typescript");
  const { transpileProject } = await import("typescript-to-lua");
  let bundle = "";
  const project = join(PACKAGE_ROOT, "lib/emulator/runtime/tsconfig.json");
  const { diagnostics } = transpileProject(project, {}, (_file, text) => (bundle = text));
  const errors = diagnostics.filter(({ category }) => category === ts.DiagnosticCategory.Error);
  if (errors.length === 0) return bundle;
  const host = {
    getCanonicalFileName: String,
    getCurrentDirectory: () => PACKAGE_ROOT,
    getNewLine: () => "\n",
  };
  throw new Error(`The emulator does not compile:\n${ts.formatDiagnostics(errors, host)}`);
}

/** The emulator as one Lua chunk, which returns the exports of runtime/index.ts. */
export async function runtimeLua(): Promise<string> {
  const key = toolDigest("emulator", "msw");
  const cached = readCache<string>(CACHE_SLOT, key);
  if (cached) return cached;
  const lua = `local ENGINE_API = ${toLua(engineApi().types)} ${await transpileRuntime()}`;
  writeCache(CACHE_SLOT, key, lua);
  return lua;
}
