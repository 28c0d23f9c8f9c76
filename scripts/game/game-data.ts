import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashFiles } from "../../lib/cache";
import { listFiles } from "../../lib/list-files";
import { nodesByPath } from "../../lib/overrides/patch-layout";
import { inPackage } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import { steadyId } from "../../lib/workspace/files";
import { writeModel } from "../../lib/workspace/model";
import { isWorkspace } from "../../lib/workspace/sync/workspace";
import { writeGroup } from "../../lib/workspace/ui/generate";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { readUiFile } from "../../lib/workspace/ui/ui-file";
import type { Layouts } from "./content";

export const UI_FOLDER = inPackage("ui");
const MODEL_FOLDER = "RootDesk/MyDesk/Gravehand/Models";

export function uiFileNames(): string[] {
  return listFiles(UI_FOLDER).filter((name) => name.endsWith(".ui"));
}

/** A build writes our DefaultGroup.ui, which in a real world would wipe the creator's. */
export function refuseMakerWorkspace(outDir: string): void {
  if (!isWorkspace(outDir)) return;
  throw new Refusal(
    `${outDir} is a Maker workspace, and a build would overwrite its UI. Run: gravehand sync "${outDir}"`,
  );
}

/** An entity has the id that the package's own file gives it, so that an upgrade or an override renews none. */
function generate(group: UiGroup, file: string): Buffer {
  const shipped = existsSync(file) ? readUiFile(readFileSync(file), file).entities : [];
  const paths = [group.name, ...nodesByPath([group]).keys()].map((path) => `/ui/${path}`);
  const derived = paths.map((path) => [path, steadyId(path)] as const);
  return Buffer.from(
    writeGroup(group, new Map([...derived, ...shipped.map(({ path, id }) => [path, id] as const)])),
  );
}

/** A watcher builds again and again, and few edits touch a given group. */
const generated = new Map<string, { key: string; bytes: Buffer }>();

function groupBytes(group: UiGroup): Buffer {
  const file = join(UI_FOLDER, `${group.name}.ui`);
  const key = hashFiles([file]) + JSON.stringify(group);
  if (generated.get(file)?.key !== key) generated.set(file, { key, bytes: generate(group, file) });
  return generated.get(file)!.bytes;
}

/** The game's UI groups and models, by their paths in a workspace. */
export function gameData({ groups, models }: Layouts): Map<string, Buffer> {
  return new Map([
    ...groups.map((group) => [`ui/${group.name}.ui`, groupBytes(group)] as const),
    ...models.map(
      (model) => [`${MODEL_FOLDER}/${model.name}.model`, Buffer.from(writeModel(model))] as const,
    ),
  ]);
}
