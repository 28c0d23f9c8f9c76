import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { readCache, toolDigest, writeCache } from "../cache";
import { inPackage } from "../package-root";

type PackedFile = [address: string, base64: string];

const CACHE_SLOT = "preview page";
const PAGE = inPackage("lib/preview/page");

async function buildPage(): Promise<PackedFile[]> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: PAGE,
    entryPoints: ["main.ts", "style.css"],
    outdir: ".",
    write: false,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    loader: { ".wasm": "file", ".woff2": "file" },
    // Lua's loader asks for these only when it runs in Node.
    external: ["fs", "path", "child_process"],
    // The package may sit in a creator's project, whose own tsconfig.json must not apply.
    tsconfigRaw: {},
    logLevel: "silent",
  });
  const files = [...outputFiles, { path: "index.html", contents: readFileSync(`${PAGE}/index.html`) }];
  return files.map(({ path, contents }) => [`/${basename(path)}`, Buffer.from(contents).toString("base64")]);
}

/** The page's files by address. They are built once for each version of their sources. */
export async function pageFiles(): Promise<Map<string, Buffer>> {
  const key = toolDigest("preview", "emulator/host");
  let files = readCache<PackedFile[]>(CACHE_SLOT, key);
  if (!files) {
    files = await buildPage();
    writeCache(CACHE_SLOT, key, files);
  }
  return new Map(files.map(([address, base64]) => [address, Buffer.from(base64, "base64")]));
}
