import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isFileSystemError } from "./failure";
import { filesBelow } from "./list-files";
import { inPackage, IS_INSTALLED, PACKAGE_ROOT } from "./package-root";
import { digest, writeAtomically } from "./workspace/files";

function cacheFolder(): string {
  const { GRAVEHAND_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (!GRAVEHAND_CACHE && !IS_INSTALLED) return inPackage(".cache");
  const shared =
    GRAVEHAND_CACHE || join(LOCALAPPDATA || XDG_CACHE_HOME || join(homedir(), ".cache"), "gravehand");
  return resolve(shared, digest(PACKAGE_ROOT));
}

/** All of it can be deleted. Each installed copy has its own, among the user's other caches. */
export const CACHE_FOLDER = cacheFolder();

function entryPath(slot: string): string {
  return join(CACHE_FOLDER, "entries", `${digest(slot)}.json`);
}

/** A file that is not there counts as empty: another build may be removing it. */
export function hashFiles(paths: string[]): string {
  return digest(
    paths.map((path) => `${path} ${digest(existsSync(path) ? readFileSync(path) : "")}`).join("\n"),
  );
}

/** A digest of these folders of lib/ and of the pinned dependencies, so that a changed tool never meets an old result. */
export function toolDigest(...folders: string[]): string {
  const sources = folders.flatMap((folder) =>
    filesBelow(inPackage(`lib/${folder}`), /\.(ts|json|html|css)$/),
  );
  return hashFiles([...sources, inPackage("package.json")]);
}

let toolchain: string | undefined;

/** Changes with the compiler, its runtime and the engine's typings. */
export function toolchainHash(): string {
  return (toolchain ??= toolDigest("compiler", "msw"));
}

/** An entry that is missing or damaged is only a miss. */
export function readCache<T>(slot: string, key: string): T | undefined {
  try {
    const entry = JSON.parse(readFileSync(entryPath(slot), "utf8")) as { key: string; value: T };
    return entry.key === key ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/** A slot holds one entry, so edits do not make the cache grow. If it cannot be written, work goes on without. */
export function writeCache(slot: string, key: string, value: unknown): void {
  try {
    writeAtomically(entryPath(slot), JSON.stringify({ key, value }));
  } catch (error) {
    if (!isFileSystemError(error)) throw error;
  }
}
