/** Declares every script of a world to a project's TypeScript: the creator's mLua, the game's and the project's own. */
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { parseScripts } from "../../lib/emulator/host/script-images";
import type { WorldFile } from "../../lib/emulator/host/world-files";
import { filesBelow } from "../../lib/list-files";
import { scriptTypings } from "../../lib/msw/script-typings";
import { readBounded, readText } from "../../lib/workspace/json/read";
import { MANIFEST_PATH, readManifest } from "../../lib/workspace/sync/manifest";
import type { Shipment } from "../../lib/workspace/sync/shipment";
import { GENERATED_FOLDER, GENERATED_MARK } from "./generated";
import type { Project } from "./project";

/** The game's modules are in a folder below these, and are no part of its API. */
const PUBLIC_SCRIPT = /^RootDesk\/MyDesk\/Gravehand\/\w+\.mlua$/;
const OWN_LOGIC = /^export class (\w+) extends Logic\b/gm;

function creatorsScripts({ workspace }: Project): WorldFile[] {
  const [manifest, desk] = [join(workspace, MANIFEST_PATH), join(workspace, "RootDesk")];
  const synced = existsSync(manifest) ? readManifest(readBounded(manifest), manifest).files : {};
  return (existsSync(desk) ? filesBelow(desk, /\.mlua$/) : [])
    .map((path) => ({ path, folder: workspace, name: relative(workspace, path).replaceAll("\\", "/") }))
    .filter(({ name }) => !(name in synced))
    .map((file) => ({ ...file, bytes: readBounded(file.path) }));
}

/** The module of each Logic that the project declares, by the Logic's name. */
function ownLogics({ root }: Project): Map<string, string> {
  const moduleOf = (path: string): string =>
    relative(join(root, GENERATED_FOLDER), path).replaceAll("\\", "/").replace(/\.ts$/, "");
  return new Map(
    filesBelow(join(root, "src"), /(?<!\.d)\.ts$/).flatMap((path) =>
      [...readText(path).matchAll(OWN_LOGIC)].map(([, name]) => [name, moduleOf(path)] as const),
    ),
  );
}

/** A script that Maker could not read has no types, and `check` says why. */
export function worldTypes(project: Project, game: Shipment): string {
  const gameScripts = [...game]
    .filter(([name]) => PUBLIC_SCRIPT.test(name))
    .map(([name, bytes]) => ({ path: name, folder: "", name, bytes }));
  const logics = ownLogics(project);
  const scripts = parseScripts([...creatorsScripts(project), ...gameScripts])
    .parsed.map(({ script }) => script)
    .filter(({ name }) => !logics.has(name));
  const own = [...logics].map(
    ([name, module]) => `declare const _${name}: import(${JSON.stringify(module)}).${name};\n`,
  );
  return `// ${GENERATED_MARK}\n${scriptTypings(scripts)}${own.join("")}`;
}
