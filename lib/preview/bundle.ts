import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../list-files";
import { PACKAGE_ROOT } from "../package-root";
import { digest } from "../workspace/files";

const PAGE_FOLDER = join(PACKAGE_ROOT, "lib/preview/page");
const CACHE_FOLDER = join(PACKAGE_ROOT, ".cache/preview");
/** All that the page can import. package.json stands for the libraries. */
const SOURCE_FOLDERS = ["lib/preview", "lib/emulator/host"];

function sourcesDigest(): string {
  const sources = SOURCE_FOLDERS.flatMap((folder) => listFiles(join(PACKAGE_ROOT, folder)).map((file) => join(folder, file)));
  return digest(Buffer.concat(["package.json", ...sources].map((file) => readFileSync(join(PACKAGE_ROOT, file)))));
}

/** The package may sit in a creator's project, whose own Vite, PostCSS and environment files must not apply. */
async function buildPage(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({
    root: PAGE_FOLDER,
    base: "./",
    configFile: false,
    envDir: false,
    publicDir: false,
    css: { postcss: {} },
    logLevel: "error",
    build: { outDir, emptyOutDir: false, minify: false, reportCompressedSize: false },
  });
}

/** The page's files by address. Vite builds them once for each version of their sources. */
export async function pageFiles(): Promise<Map<string, Buffer>> {
  const folder = join(CACHE_FOLDER, sourcesDigest());
  if (!existsSync(folder)) {
    mkdirSync(CACHE_FOLDER, { recursive: true });
    const scratch = mkdtempSync(`${folder}-`);
    try {
      await buildPage(scratch);
      // Another process may have built the same page meanwhile.
      if (!existsSync(folder)) renameSync(scratch, folder);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  return new Map(listFiles(folder).map((file) => [`/${file}`, readFileSync(join(folder, file))]));
}
