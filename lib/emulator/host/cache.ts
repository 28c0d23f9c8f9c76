import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../package-root";
import { digest, writeAtomically } from "../../workspace/files";

const CACHE_FOLDER = join(PACKAGE_ROOT, ".cache", "emulator");
const KEPT_OF_A_KIND = 20;

/** A digest of the package's own files under these paths, so that a changed tool never meets an old result. */
export function toolDigest(...paths: string[]): string {
  const files = paths.flatMap((path) => {
    const full = join(PACKAGE_ROOT, path);
    if (statSync(full).isFile()) return [full];
    const names = readdirSync(full, { recursive: true, encoding: "utf8" });
    return names
      .filter((name) => /\.(ts|json)$/.test(name))
      .sort()
      .map((name) => join(full, name));
  });
  return digest(Buffer.concat(files.map((file) => readFileSync(file))));
}

function pathOf(kind: string, key: string): string {
  return join(CACHE_FOLDER, `${kind}-${key}.lua`);
}

export function readCached(kind: string, key: string): string | undefined {
  try {
    return readFileSync(pathOf(kind, key), "utf8");
  } catch {
    return undefined;
  }
}

function forgetOldest(kind: string): void {
  const files = readdirSync(CACHE_FOLDER)
    .filter((name) => name.startsWith(`${kind}-`))
    .map((name) => ({ path: join(CACHE_FOLDER, name), time: statSync(join(CACHE_FOLDER, name)).mtimeMs }));
  for (const { path } of files.sort((a, b) => b.time - a.time).slice(KEPT_OF_A_KIND))
    rmSync(path, { force: true });
}

/** Gives the text back. A cache that cannot be written, as in a read-only install, only costs time. */
export function keepCached(kind: string, key: string, text: string): string {
  try {
    writeAtomically(pathOf(kind, key), text);
    forgetOldest(kind);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
  }
  return text;
}
