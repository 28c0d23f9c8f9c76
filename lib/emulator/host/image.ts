import { readCache, toolDigest, writeCache } from "../../cache";
import { digest } from "../../workspace/files";
import { valueAt } from "../../workspace/json/read";
import type { EntityTemplate, WorldImage } from "../runtime/image";
import { readDataSets } from "./data-sets";
import { missingFromEngine, readCollisionGroups, readGraphs } from "./entries";
import { toLua } from "./lua-literal";
import { type Models, readModels } from "./models";
import { staticErrors } from "./script-faults";
import { parseScripts, scriptImages } from "./script-images";
import { EMPTY_MAP } from "./stock";
import { readEntityTree } from "./templates";
import { endingIn, readEntry, readJson, readWorldFiles, textAt, type WorldFile } from "./world-files";

const DEFAULT_START_POINT = "/maps/map01";

/** A later folder's group or map replaces an earlier one of the same name. */
function trees(files: WorldFile[], models: Models): EntityTemplate[] {
  const templates = files.map((file) => readEntityTree(file, models));
  return [...new Map(templates.map((template) => [template.name, template])).values()];
}

export function assembleImage(files: WorldFile[]): WorldImage {
  const entries = (ending: string): unknown[] => endingIn(files, ending).map(readEntry);
  const models = readModels(endingIn(files, ".model"));
  const entering = entries("defaultuserenterleavelogic.logic").at(-1);
  const startPoint = textAt(entering, "StartPoint") || DEFAULT_START_POINT;
  const isStart = ({ name }: EntityTemplate): number => Number(name === startPoint.split("/")[2]);
  const maps = trees(endingIn(files, ".map"), models).sort((a, b) => isStart(b) - isStart(a));
  const config = entries("WorldConfig.config").at(-1);
  const playerId = textAt(entering, "PlayerUri").replace("model://", "").toLowerCase();
  return {
    ...scriptImages(files),
    ...readGraphs(files),
    ui: trees(endingIn(files, ".ui"), models),
    maps: maps.length > 0 ? maps : [EMPTY_MAP],
    common: trees(endingIn(files, ".gamelogic"), models)[0],
    models,
    modelIds: Object.fromEntries(Object.entries(models).map(([id, model]) => [model!.name, id])),
    materialIds: Object.fromEntries(
      entries(".material").map((entry) => [textAt(entry, "name"), textAt(entry, "id")]),
    ),
    player: models[playerId] ?? models.defaultplayer ?? models.player!,
    dataSets: readDataSets(files),
    collisionGroups: readCollisionGroups(files),
    coreVersion:
      textAt(endingIn(files, "Environment/config").map(readJson).at(-1), "CoreVersion") || undefined,
    without: missingFromEngine(files),
    playerAuthorityCheck: valueAt(config, "PlayerEntityAuthorityCheck") === true,
    serviceAuthorityCheck: valueAt(config, "ServiceAuthorityCheck") === true,
  };
}

/** A real world has thousands of models and rows, and a run uses few. Each stays text until it is asked for. */
function imageChunk({ models, dataSets, ...rest }: WorldImage): string {
  const later = (value: unknown): string => `return ${toLua(value)}`;
  const modelTexts = Object.fromEntries(Object.entries(models).map(([id, model]) => [id, later(model)]));
  const tables = dataSets.map(({ rows, ...dataSet }) => ({ ...dataSet, texts: { rows: later(rows) } }));
  return `local function lazily(holder, texts)
  return setmetatable(holder, { __index = function(_, key)
    if texts[key] then holder[key] = load(texts[key])() return holder[key] end
  end })
end
local image = ${toLua({ ...rest, dataSets: tables })}
image.models = lazily({}, ${toLua(modelTexts)})
for _, dataSet in ipairs(image.dataSets) do lazily(dataSet, dataSet.texts) end
return image`;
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
  const render = (): string => imageChunk(assembleImage(files));
  return extras.length > 0 ? render() : cached("image", files, render);
}

/** The faults for which Maker would not load a script of this folder, although the emulator can run it. */
export function unloadableInMaker(folder: string): string[] {
  const files = readWorldFiles(folder);
  return cached("faults", files, () => staticErrors(parseScripts(files).parsed));
}
