import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isFileSystemError } from "../failure";
import { listFiles } from "../list-files";
import { PACKAGE_ROOT } from "../package-root";
import { digest, writeAtomically } from "../workspace/files";

const CACHE_DIR = join(PACKAGE_ROOT, ".cache", "compiler");

/** The files below a folder whose names match, as sorted absolute paths. */
export function filesBelow(dir: string, pattern: RegExp): string[] {
  return listFiles(dir)
    .map((path) => join(dir, path))
    .filter((path) => pattern.test(path));
}

/** A file that is not there counts as empty: another build may be removing it. */
export function hashFiles(paths: string[]): string {
  return digest(
    paths.map((path) => `${path} ${digest(existsSync(path) ? readFileSync(path) : "")}`).join("\n"),
  );
}

let toolchain: string | undefined;

/** Changes with the compiler, its runtime, the engine's typings and the pinned dependencies. */
export function toolchainHash(): string {
  const sources = ["compiler", "msw"].flatMap((folder) =>
    filesBelow(join(PACKAGE_ROOT, "lib", folder), /\.(ts|json)$/),
  );
  return (toolchain ??= hashFiles([...sources, join(PACKAGE_ROOT, "package.json")]));
}

/** An entry that is missing or damaged is only a miss. */
export function readCache<T>(slot: string, key: string): T | undefined {
  try {
    const entry = JSON.parse(readFileSync(join(CACHE_DIR, `${digest(slot)}.json`), "utf8")) as {
      key: string;
      value: T;
    };
    return entry.key === key ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/** A slot holds one entry, so edits do not make the cache grow. A read-only package just goes without. */
export function writeCache(slot: string, key: string, value: unknown): void {
  try {
    writeAtomically(join(CACHE_DIR, `${digest(slot)}.json`), JSON.stringify({ key, value }));
  } catch (error) {
    if (!isFileSystemError(error)) throw error;
  }
}
