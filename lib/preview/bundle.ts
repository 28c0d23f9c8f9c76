import { readCache, toolDigest, writeCache } from "../cache";
import { inPackage } from "../package-root";

type PackedFile = [address: string, base64: string];

const CACHE_SLOT = "preview page";

/** The package may sit in a creator's project, whose own Vite, PostCSS and environment files must not apply. */
async function buildPage(): Promise<PackedFile[]> {
  const { build } = await import("vite");
  const result = await build({
    root: inPackage("lib/preview/page"),
    configFile: false,
    envDir: false,
    publicDir: false,
    css: { postcss: {} },
    logLevel: "error",
    build: { write: false, minify: false, reportCompressedSize: false },
  });
  const files = [result].flat().flatMap((bundle) => ("output" in bundle ? bundle.output : []));
  return files.map((file) => [
    `/${file.fileName}`,
    Buffer.from(file.type === "chunk" ? file.code : file.source).toString("base64"),
  ]);
}

/** The page's files by address. Vite builds them once for each version of their sources. */
export async function pageFiles(): Promise<Map<string, Buffer>> {
  const key = toolDigest("preview", "emulator/host");
  let files = readCache<PackedFile[]>(CACHE_SLOT, key);
  if (!files) {
    files = await buildPage();
    writeCache(CACHE_SLOT, key, files);
  }
  return new Map(files.map(([address, base64]) => [address, Buffer.from(base64, "base64")]));
}
