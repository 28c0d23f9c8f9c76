import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** A link up the tree would loop, and one further down would list the same files twice. */
function overlap(a: string, b: string): boolean {
  return join(a, sep).startsWith(join(b, sep)) || join(b, sep).startsWith(join(a, sep));
}

/** `trees` are the real paths of the folders entered so far. Without them, no link is entered. */
function listBelow(folder: string, trees?: string[]): string[] {
  const isNewTree = (link: string): boolean => {
    const real = realpathSync(link);
    return trees !== undefined && !trees.some((tree) => overlap(tree, real)) && trees.push(real) > 0;
  };
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const target = entry.isDirectory() ? entry : statSync(path, { throwIfNoEntry: false });
      if (entry.isDirectory() || (target?.isDirectory() && isNewTree(path)))
        return listBelow(path, trees).map((file) => `${entry.name}/${file}`);
      return target?.isFile() ? [entry.name] : [];
    });
}

/**
 * The files under a folder, sorted, as paths from it with `/`. It leaves out `node_modules` and names that start
 * with a dot. It enters linked folders only when asked to, and then each once.
 */
export function listFiles(folder: string, { entersLinks = false } = {}): string[] {
  return listBelow(folder, entersLinks ? [realpathSync(folder)] : undefined).sort();
}

/** Those of them that match, as paths that start with the folder. */
export function filesBelow(folder: string, pattern: RegExp): string[] {
  return listFiles(folder)
    .map((path) => join(folder, path))
    .filter((path) => pattern.test(path));
}
