import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * The files under a folder, sorted, as paths from it with `/`. It leaves out `node_modules` and names that start
 * with a dot, and does not enter linked folders, which could loop.
 */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return listFiles(path).map((file) => `${entry.name}/${file}`);
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? [entry.name] : [];
    })
    .sort();
}

/** Those of them that match, as paths that start with the folder. */
export function filesBelow(folder: string, pattern: RegExp): string[] {
  return listFiles(folder)
    .map((path) => join(folder, path))
    .filter((path) => pattern.test(path));
}
