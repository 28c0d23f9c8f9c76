import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { inPackage, PACKAGE_ROOT } from "../../lib/package-root";
import { readJsonFile, valueAt } from "../../lib/workspace/json/read";

/** A path as package.json and the project file spell it. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll("\\", "/") || ".";
}

/** What a package.json in `root` must ask for to get this very Gravehand: its tarball, its commit or its folder. */
export function thisGravehand(root: string): string {
  const modules = dirname(resolve(PACKAGE_ROOT));
  // npm notes there where each package came from.
  const record = join(modules, ".package-lock.json");
  const entry = existsSync(record)
    ? valueAt(readJsonFile(record), "packages", `node_modules/${basename(PACKAGE_ROOT)}`)
    : undefined;
  const source = valueAt(entry, "resolved");
  if (entry === undefined) return `file:${pathFrom(root, PACKAGE_ROOT)}`;
  if (typeof source !== "string") return String(valueAt(readJsonFile(inPackage("package.json")), "version"));
  return source.startsWith("file:")
    ? `file:${pathFrom(root, resolve(modules, "..", source.slice("file:".length)))}`
    : source;
}
