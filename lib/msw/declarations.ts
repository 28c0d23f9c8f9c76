import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesBelow } from "../list-files";
import { MluaSyntaxError, type Script } from "../mlua/parse";
import { readScript } from "../mlua/read-script";
import { Refusal } from "../refusal";
import { readJsonFile, valueAt } from "../workspace/json/read";
import { type Api, type ApiConstructor, type ApiType, engineApi, findType, isOlder } from "./api";
import { describeScript } from "./describe";

function readDeclaration(path: string): Script {
  try {
    return readScript(path);
  } catch (error) {
    throw error instanceof MluaSyntaxError ? new Refusal(`${path}:${error.message}`) : error;
  }
}

/** From `Environment/config`, or else `unknown`. */
export function readCoreVersion(workspace: string): string {
  const path = join(workspace, "Environment", "config");
  const version = existsSync(path) ? valueAt(readJsonFile(path), "CoreVersion") : undefined;
  return typeof version === "string" && /^[\d.]+$/.test(version) ? version : "unknown";
}

export function declarationFiles(workspace: string): string[] {
  const folder = join(workspace, "Environment");
  return existsSync(folder) ? filesBelow(folder, /\.d\.mlua$/) : [];
}

/** Gives each parameter that has no default the one of its namesake in a bundled overload, if that has one. */
function lendDefaults(signature: ApiConstructor, lenders: ApiConstructor[] = []): void {
  signature.params.forEach((param, at) => {
    const namesakes = lenders.map(({ params }) => params[at]).filter((each) => each?.name === param.name);
    param.default ??= namesakes.find((each) => each.default !== undefined)?.default;
  });
}

/** The types that `.d.mlua` files declare. Those of CoreVersion 1.21 do not say which parameters are optional. */
export function describeDeclarations(scripts: Script[]): Record<string, ApiType> {
  const types = Object.fromEntries(scripts.map((script) => [script.name, describeScript(script)]));
  const hasDefaults = ({ methods }: Script): boolean =>
    methods.some(({ params }) => params.some((param) => param.default));
  if (scripts.some(hasDefaults)) return types;
  for (const [name, { constructors = [], methods = [] }] of Object.entries(types)) {
    const bundled = findType(engineApi(), name);
    for (const constructor of constructors) lendDefaults(constructor, bundled?.constructors);
    for (const method of methods)
      lendDefaults(
        method,
        bundled?.methods?.filter((each) => each.name === method.name),
      );
  }
  return types;
}

const BASIC_TYPES = ["EventType", "SyncList", "SyncDictionary", "CollisionGroup"];

/** The files of CoreVersion 1.21 leave out the enums and some basic types. Those of 1.24 have them. */
function undeclaredIn(coreVersion: string): Record<string, ApiType> {
  const bundled = isOlder(coreVersion, "1.24") ? Object.entries(engineApi().types) : [];
  return Object.fromEntries(
    bundled.filter(([name, { kind }]) => kind === "Enum" || BASIC_TYPES.includes(name)),
  );
}

/** The engine's API as a workspace's own `.d.mlua` files declare it. */
export function readWorkspaceApi(workspace: string): Api {
  const files = declarationFiles(workspace);
  if (files.length === 0) {
    throw new Refusal(
      `There are no .d.mlua files under ${join(workspace, "Environment")}. Give the folder that holds Environment and RootDesk. ` +
        "Maker writes the files once LocalWorkspace and UseExtendedScriptFormat are on.",
    );
  }
  const scripts = files.map(readDeclaration).sort((a, b) => (a.name < b.name ? -1 : 1));
  const coreVersion = readCoreVersion(workspace);
  return { coreVersion, types: { ...undeclaredIn(coreVersion), ...describeDeclarations(scripts) } };
}

/** One type a line, so that a new engine version makes a readable diff. */
export function formatApi({ coreVersion, types }: Api): string {
  const lines = Object.entries(types).map(
    ([name, type]) => `${JSON.stringify(name)}:${JSON.stringify(type)}`,
  );
  return `{"coreVersion":${JSON.stringify(coreVersion)},"types":{\n${lines.join(",\n")}\n}}\n`;
}
