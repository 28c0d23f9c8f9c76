import { readCache, toolDigest, writeCache } from "../../cache";
import { digest } from "../../workspace/files";
import { valueAt } from "../../workspace/json/read";
import type { EntityTemplate, WorldImage } from "../runtime/image";
import { toLua } from "./lua-literal";
import { staticErrors } from "./script-faults";
import { parseScripts, readJson, scriptImages } from "./script-images";
import { EMPTY_MAP } from "./stock";
import { type Models, readEntityTree, readModels } from "./templates";
import { readWorldFiles, type WorldFile } from "./world-files";

/** Maker keeps the choice of start map outside the workspace's files. */
const START_MAP = "map01";

/** A later folder's group or map replaces an earlier one of the same name. */
function trees(files: WorldFile[], models: Models): EntityTemplate[] {
  const templates = files.map((file) => readEntityTree(file, models));
  return [...new Map(templates.map((template) => [template.name, template])).values()];
}

export function assembleImage(files: WorldFile[]): WorldImage {
  const endingIn = (ending: string): WorldFile[] => files.filter(({ name }) => name.endsWith(ending));
  const models = readModels(endingIn(".model"));
  const maps = trees(endingIn(".map"), models).sort(
    (a, b) => Number(b.name === START_MAP) - Number(a.name === START_MAP),
  );
  const config = endingIn("WorldConfig.config").map(readJson).at(-1);
  return {
    scripts: scriptImages(files),
    ui: trees(endingIn(".ui"), models),
    maps: maps.length > 0 ? maps : [EMPTY_MAP],
    models,
    player: models.defaultplayer ?? models.player!,
    coreVersion: valueAt(endingIn("Environment/config").map(readJson).at(-1), "CoreVersion") as
      string | undefined,
    playerAuthorityCheck: valueAt(config, "ContentProto", "Json", "PlayerEntityAuthorityCheck") === true,
  };
}

function cached<Result>(kind: string, files: WorldFile[], make: () => Result): Result {
  const tools = toolDigest("emulator/host", "checker", "mlua", "msw", "workspace");
  const key = digest(JSON.stringify([tools, files.map(({ path, bytes }) => [path, digest(bytes)])]));
  // All worlds share sixteen slots, so that folders which come and go cannot fill the disk.
  const slot = `emulator ${kind} ${digest([...new Set(files.map(({ folder }) => folder))].join("\n"))[0]}`;
  const found = readCache<Result>(slot, key);
  if (found) return found;
  const made = make();
  writeCache(slot, key, made);
  return made;
}

/**
 * The folders as one world: a Lua chunk that returns a WorldImage. Each may be a Maker workspace, a build, or a
 * bare folder of scripts. `extraFiles` adds texts by file name.
 */
export function worldImage(folders: string[], extraFiles: Record<string, string> = {}): string {
  const extras = Object.entries(extraFiles).map(([name, text]) => ({
    path: name,
    folder: "",
    name,
    bytes: Buffer.from(text),
  }));
  const files = [...folders.flatMap(readWorldFiles), ...extras];
  const render = (): string => `return ${toLua(assembleImage(files))}`;
  return extras.length > 0 ? render() : cached("image", files, render);
}

/** The faults for which Maker would not load a script of this folder, although the emulator can run it. */
export function unloadableInMaker(folder: string): string[] {
  const files = readWorldFiles(folder);
  return cached("faults", files, () => staticErrors(parseScripts(files)));
}
