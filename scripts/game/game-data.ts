import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { writeModel } from "../../lib/workspace/model";
import { MODELS } from "../../ui/layouts/models";

export const UI_FOLDER = join(PACKAGE_ROOT, "ui");
const MODEL_FOLDER = "RootDesk/MyDesk/Gravehand/Models";

export function uiFileNames(): string[] {
  return readdirSync(UI_FOLDER).filter((name) => name.endsWith(".ui"));
}

/** Adds the game's UI groups and models to a workspace-shaped folder. */
export function writeGameData(outDir: string): void {
  for (const name of uiFileNames()) cpSync(join(UI_FOLDER, name), join(outDir, "ui", name));
  const modelFolder = join(outDir, MODEL_FOLDER);
  mkdirSync(modelFolder, { recursive: true });
  for (const model of MODELS) writeFileSync(join(modelFolder, `${model.name}.model`), writeModel(model));
}
