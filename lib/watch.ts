import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { watch, type FSWatcher } from "chokidar";
import { realPathOf } from "./workspace/files";

/** Editors save in several steps, and chokidar reports only the first change to a file within 50 ms. */
const SETTLE_MS = 60;
/** A folder is deleted or restored a file at a time, and half of one must not be built. */
const SETTLE_FOLDER_MS = 500;

export interface Watcher {
  close(): Promise<void>;
}

/** Changes when a folder goes, comes, or is replaced by another. */
function identityOf(path: string): string {
  const stats = existsSync(path) ? statSync(path, { throwIfNoEntry: false }) : undefined;
  return stats?.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : "";
}

/**
 * Calls `rebuild` once the paths are being watched, and again after each change of a `watched` file, never twice at
 * once. What it throws goes to `onFailed`, and watching goes on. A path may be a single file, and may come and go.
 */
export function watchFolders(
  paths: string[],
  rebuild: () => void | Promise<void>,
  onFailed: (error: Error) => void,
  watched = /\.(ts|ui)$/,
): Watcher {
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let delay = SETTLE_MS;
  const schedule = (least = SETTLE_MS): void => {
    clearTimeout(timer);
    delay = Math.max(delay, least);
    timer = setTimeout(() => {
      delay = SETTLE_MS;
      running = running.then(rebuild).catch(onFailed);
    }, delay);
  };

  const start = (settle: number): FSWatcher => {
    // Links inside a folder could loop, so only those that were named are followed.
    const roots = paths.map(realPathOf);
    // chokidar loses a file that is deleted, and misses one that is not there yet, so it is given the folder around one.
    const starts = [...new Set(roots.map((root) => (identityOf(root) ? root : dirname(root))))];
    const isWanted = (path: string): boolean =>
      [...roots, ...starts].includes(path) ||
      (!/^(\.|node_modules$)/.test(basename(path)) && roots.some((root) => path.startsWith(root + sep)));
    const ignored = (path: string): boolean => !isWanted(resolve(path));
    return watch(starts, { ignoreInitial: true, followSymlinks: false, ignored })
      .on("ready", () => schedule(settle))
      .on("all", (event, path) => {
        if (watched.test(path) || roots.includes(resolve(path)))
          schedule(event === "add" || event === "change" ? SETTLE_MS : SETTLE_FOLDER_MS);
      })
      .on("error", (error) => onFailed(error as Error));
  };

  // The system stops reporting on a folder that was deleted, even once it is back.
  const folders = (): string => paths.flatMap((path) => [path, dirname(path)].map(identityOf)).join();
  let [watcher, known] = [start(SETTLE_MS), folders()];
  const patrol = setInterval(() => {
    if (folders() === known) return;
    void watcher.close();
    [watcher, known] = [start(SETTLE_FOLDER_MS), folders()];
  }, SETTLE_FOLDER_MS);

  return {
    async close() {
      clearInterval(patrol);
      await watcher.close();
      clearTimeout(timer);
      await running;
    },
  };
}
