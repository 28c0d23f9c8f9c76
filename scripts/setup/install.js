// Installs the npm packages of a fresh clone, so that no command needs a separate step. It uses Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const script = fileURLToPath(import.meta.url);
const root = join(script, "../../..");

function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), "utf8"));
}

function isInstalled(name, lock) {
  const manifest = ["node_modules", name, "package.json"];
  return (
    existsSync(join(root, ...manifest)) &&
    readJson(...manifest).version === lock[`node_modules/${name}`]?.version
  );
}

const { dependencies, devDependencies } = readJson("package.json");
const { packages } = readJson("package-lock.json");
// Run by itself, it comes before a developer's script. Imported, it serves a command, which needs less.
const needed = { ...dependencies, ...(process.argv[1] === script && devDependencies) };

if (!Object.keys(needed).every((name) => isInstalled(name, packages))) {
  console.error("Installing the npm packages. This happens once.");
  // npm is a batch file on Windows, which only a shell can start. Standard output is kept for the command's result.
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, stdio: ["ignore", 2, 2], shell: true });
  if (status !== 0) process.exit(1);
}
