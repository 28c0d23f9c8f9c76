import { existsSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../list-files";
import { MluaSyntaxError, type Script } from "../mlua/parse";
import { readScript } from "../mlua/read-script";
import { Refusal } from "../refusal";
import { readJsonFile, valueAt } from "../workspace/json/read";
import type { Api } from "./api";
import { describeScript } from "./describe";

function readDeclaration(path: string): Script {
  try {
    return readScript(path);
  } catch (error) {
    throw error instanceof MluaSyntaxError ? new Refusal(`${path}:${error.message}`) : error;
  }
}

function readCoreVersion(path: string): string {
  const version = existsSync(path) ? valueAt(readJsonFile(path), "CoreVersion") : undefined;
  return typeof version === "string" && /^[\d.]+$/.test(version) ? version : "unknown";
}

/** The engine's API as a workspace's own `.d.mlua` files declare it. */
export function readWorkspaceApi(workspace: string): Api {
  const folder = join(workspace, "Environment");
  const files = existsSync(folder) ? listFiles(folder).filter((file) => file.endsWith(".d.mlua")) : [];
  if (files.length === 0) {
    throw new Refusal(
      `There are no .d.mlua files under ${folder}. Give the folder that holds Environment and RootDesk. ` +
        "Maker writes the files once LocalWorkspace and UseExtendedScriptFormat are on.",
    );
  }
  const scripts = files.map((file) => readDeclaration(join(folder, file)));
  scripts.sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    coreVersion: readCoreVersion(join(folder, "config")),
    types: Object.fromEntries(scripts.map((script) => [script.name, describeScript(script)])),
  };
}

/** One type a line, so that a new engine version makes a readable diff. */
export function formatApi({ coreVersion, types }: Api): string {
  const lines = Object.entries(types).map(
    ([name, type]) => `${JSON.stringify(name)}:${JSON.stringify(type)}`,
  );
  return `{"coreVersion":${JSON.stringify(coreVersion)},"types":{\n${lines.join(",\n")}\n}}\n`;
}
