import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../lib/list-files";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import { writeAtomically } from "../../lib/workspace/files";
import { writeModel } from "../../lib/workspace/model";
import { isWorkspace } from "../../lib/workspace/sync/workspace";
import { MODELS } from "../../ui/layouts/models";

export const UI_FOLDER = join(PACKAGE_ROOT, "ui");
const MODEL_FOLDER = "RootDesk/MyDesk/Gravehand/Models";
const GAME_DATA = new RegExp(`^(ui/Gravehand\\w*\\.ui|${MODEL_FOLDER}/\\w+\\.model)$`);

export function uiFileNames(): string[] {
  return readdirSync(UI_FOLDER).filter((name) => name.endsWith(".ui"));
}

/** A build copies our DefaultGroup.ui, which in a real world would wipe the creator's. */
export function refuseMakerWorkspace(outDir: string): void {
  if (!isWorkspace(outDir)) return;
  throw new Refusal(
    `${outDir} is a Maker workspace, and a build would overwrite its UI. Run: gravehand sync "${outDir}"`,
  );
}

/** Makes the game's UI groups and models in a built folder current. Unchanged files are not touched. */
export function writeGameData(outDir: string): void {
  refuseMakerWorkspace(outDir);
  const files = new Map<string, Buffer>([
    ...uiFileNames().map((name) => [`ui/${name}`, readFileSync(join(UI_FOLDER, name))] as const),
    ...MODELS.map(
      (model) => [`${MODEL_FOLDER}/${model.name}.model`, Buffer.from(writeModel(model))] as const,
    ),
  ]);
  for (const [path, bytes] of files) {
    const target = join(outDir, path);
    if (!existsSync(target) || !readFileSync(target).equals(bytes)) writeAtomically(target, bytes);
  }
  for (const path of listFiles(outDir))
    if (GAME_DATA.test(path) && !files.has(path)) rmSync(join(outDir, path));
}
