/** Tells a Maker workspace from any other folder, and reads its settings. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../../refusal";
import { readJsonFile, valueAt } from "../json/read";

const WORLD_CONFIG = join("Global", "WorldConfig.config");
const ENVIRONMENT_CONFIG = join("Environment", "config");

export function isWorkspace(folder: string): boolean {
  return existsSync(join(folder, WORLD_CONFIG));
}

/** Gives the workspace's absolute path. */
export function requireWorkspace(folder: string): string {
  const root = resolve(folder);
  if (isWorkspace(root)) return root;
  const cause = existsSync(root) ? `it has no ${WORLD_CONFIG}` : "it does not exist";
  const near = workspaceAbove(root) ?? workspaceBelow(root);
  const mend = near
    ? `Did you mean "${near}"?`
    : "In Maker, turn LocalWorkspace on under Workspace > WorldConfig and save the world, then name the folder that holds Global, map and ui.";
  throw new Refusal(`${root} is not a Maker workspace: ${cause}. ${mend}`);
}

export function workspaceAbove(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return isWorkspace(parent) ? parent : workspaceAbove(parent);
}

function workspaceBelow(folder: string): string | undefined {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .find(isWorkspace);
}

export function requireExtendedScripts(root: string): void {
  const file = join(root, WORLD_CONFIG);
  if (valueAt(readJsonFile(file), "ContentProto", "Json", "UseExtendedScriptFormat") === true) return;
  throw new Refusal(
    `${file}: UseExtendedScriptFormat is off, so Maker would ignore every .mlua file. Turn it on in Maker under ` +
      "WorldConfig > LocalWorkspace, save the world, and sync again. It is a preview feature, so back the world up first.",
  );
}

export function readCoreVersion(root: string): string {
  const file = join(root, existsSync(join(root, ENVIRONMENT_CONFIG)) ? ENVIRONMENT_CONFIG : WORLD_CONFIG);
  const version = valueAt(readJsonFile(file), "CoreVersion");
  if (typeof version === "string" && /^\d+(\.\d+)+$/.test(version)) return version;
  throw new Refusal(
    `${file} has no CoreVersion such as "26.5.0.0". Save the world in Maker to write it again.`,
  );
}
