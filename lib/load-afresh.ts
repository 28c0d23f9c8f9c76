/** Node keeps a module for good once it is imported. This runs a new copy, of text that need not be on disk. */
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build, type BuildFailure, type Plugin } from "esbuild";
import { PACKAGE_ROOT } from "./package-root";
import { Refusal } from "./refusal";
import { readText } from "./workspace/json/read";

export type Exports = Record<string, unknown>;

export interface Sources {
  /** Modules in these folders are read again. Any other is the one that the process already has. */
  folders: string[];
  /** Texts to use in place of what is on disk, by absolute path. */
  substitutes?: Record<string, string>;
}

const BUNDLE_NAME = "fresh-modules";

function sourcePlugin({ folders, substitutes = {} }: Sources, shared: Set<string>): Plugin {
  const texts = new Map(Object.entries(substitutes).map(([path, text]) => [resolve(path), text]));
  return {
    name: "sources",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^(\.|[\w@-]+(:\w|\/|$))/ }, ({ path, importer }) => {
        const file = path.startsWith(".") ? resolve(dirname(importer), path) : undefined;
        if (texts.has(`${file}.ts`)) return { path: `${file}.ts` };
        if (file && folders.some((folder) => `${file}${sep}`.startsWith(`${folder}${sep}`))) return undefined;
        const address = file ? pathToFileURL(file).href : path;
        shared.add(address);
        return { path: address, external: true };
      });
      onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: texts.get(path) ?? readText(path),
        loader: "ts",
      }));
    },
  };
}

function refuseBrokenSource({ errors }: BuildFailure): never {
  const lines = errors.map(({ location: at, text, detail }) =>
    at && !(detail instanceof Refusal)
      ? `${join(PACKAGE_ROOT, at.file)}:${at.line}:${at.column + 1}: ${text}`
      : text,
  );
  throw new Refusal(lines.join("\n"));
}

/** The bundler heads the code of each module with a comment that names it. */
function moduleAtFault(code: string, { stack = "" }: Error): string {
  const line = Number(new RegExp(`${BUNDLE_NAME}:(\\d+)`).exec(stack)?.[1] ?? 0);
  return (
    code
      .split("\n", line)
      .findLast((text) => /^\/\/ \S+\.ts$/.test(text))
      ?.slice(3) ?? "A module"
  );
}

/** The exports of each file, in order. */
export async function loadAfresh(files: string[], sources: Sources): Promise<Exports[]> {
  const shared = new Set<string>();
  const imports = files.map((file, index) => `import * as m${index} from ${JSON.stringify(file)};`);
  const { outputFiles } = await build({
    stdin: {
      contents: `${imports.join("")} give([${files.map((_, index) => `m${index}`)}]);`,
      resolveDir: PACKAGE_ROOT,
    },
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    write: false,
    format: "cjs",
    logLevel: "silent",
    tsconfigRaw: {},
    plugins: [sourcePlugin(sources, shared)],
  }).catch(refuseBrokenSource);
  const [{ text: code }] = outputFiles;
  const modules = new Map(
    await Promise.all([...shared].map(async (name) => [name, await import(name)] as const)),
  );
  let loaded: Exports[] = [];
  try {
    const run = compileFunction(code, ["require", "give"], { filename: BUNDLE_NAME });
    run(
      (name: string) => modules.get(name),
      (exports: Exports[]) => (loaded = exports),
    );
  } catch (error) {
    throw new Refusal(`${moduleAtFault(code, error as Error)} cannot be loaded: ${(error as Error).message}`);
  }
  return loaded;
}
