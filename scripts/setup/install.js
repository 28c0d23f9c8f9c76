// Runs before `npm start` and `npm test`, so that a fresh clone needs no separate install. It uses Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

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

if (!Object.keys({ ...dependencies, ...devDependencies }).every((name) => isInstalled(name, packages))) {
  console.log("Installing the npm packages. This happens once.");
  // npm is a batch file on Windows, which only a shell can start.
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, stdio: "inherit", shell: true });
  process.exitCode = status ?? 1;
}
