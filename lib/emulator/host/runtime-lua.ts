import { join } from "node:path";
import { engineApi } from "../../msw/api";
import { PACKAGE_ROOT } from "../../package-root";
import { keepCached, readCached, toolDigest } from "./cache";
import { toLua } from "./lua-literal";

const RUNTIME_FOLDER = "lib/emulator/runtime";

async function transpileRuntime(): Promise<string> {
  const { default: ts } = await import("typescript");
  const { transpileProject } = await import("typescript-to-lua");
  let bundle = "";
  const project = join(PACKAGE_ROOT, RUNTIME_FOLDER, "tsconfig.json");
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
  const key = toolDigest(RUNTIME_FOLDER, "lib/msw/api.json", "lib/emulator/host/runtime-lua.ts");
  return (
    readCached("runtime", key) ??
    keepCached("runtime", key, `local ENGINE_API = ${toLua(engineApi().types)} ${await transpileRuntime()}`)
  );
}
