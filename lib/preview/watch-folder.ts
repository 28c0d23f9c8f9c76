import { basename } from "node:path";
import { type FSWatcher, watch } from "chokidar";

/** Editors and Maker write several files for one save. */
const QUIET_MS = 150;

/** Calls back once after each burst of changes. Hidden folders and node_modules are not watched. */
export function watchFolder(folder: string, onChange: () => void): FSWatcher {
  let timer: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean => path !== folder && /^(\.|node_modules$)/.test(basename(path));
  return watch(folder, { ignoreInitial: true, followSymlinks: false, ignored })
    .on("error", (error) => console.error(`Changes in ${folder} may go unseen: ${(error as Error).message}`))
    .on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(onChange, QUIET_MS);
    });
}
