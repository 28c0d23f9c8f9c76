import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { watch } from "chokidar";

/** Editors save in several steps; this is long enough to see them as one. */
const SETTLE_MS = 30;

export interface Watcher {
  close(): Promise<void>;
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

/**
 * Calls `rebuild` once the paths are being watched, and again after each change of a `watched` file, never twice at
 * once. What it throws goes to `onFailed`, and watching goes on. A path may be a single file, and need not exist yet.
 */
export function watchFolders(
  paths: string[],
  rebuild: () => void | Promise<void>,
  onFailed: (error: Error) => void,
  watched = /\.(ts|ui)$/,
): Watcher {
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(rebuild).catch(onFailed)), SETTLE_MS);
  };
  // Links inside a folder could loop, so only those that were named are followed.
  const roots = paths.map(realPathOf);
  // chokidar says "ready" before it watches for a missing path, so it is given the folder around one.
  const starts = [...new Set(roots.map((root) => (existsSync(root) ? root : dirname(root))))];
  const isWanted = (path: string): boolean =>
    [...roots, ...starts].includes(path) ||
    (!/^(\.|node_modules$)/.test(basename(path)) && roots.some((root) => path.startsWith(root + sep)));
  const ignored = (path: string): boolean => !isWanted(resolve(path));
  const watcher = watch(starts, { ignoreInitial: true, followSymlinks: false, ignored })
    .on("ready", schedule)
    .on("all", (_event, path) => (watched.test(path) || roots.includes(resolve(path))) && schedule())
    .on("error", (error) => onFailed(error as Error));
  return {
    async close() {
      await watcher.close();
      clearTimeout(timer);
      await running;
    },
  };
}
