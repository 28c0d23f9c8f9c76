/** The game's tables and layouts as Node sees them: read from disk each time, with a creator's overrides in. */
import { relative } from "node:path";
import { filesBelow } from "../../lib/list-files";
import { loadAfresh, type Exports } from "../../lib/load-afresh";
import { patchLayout } from "../../lib/overrides/patch-layout";
import { inPackage, PACKAGE_ROOT } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import type { Model } from "../../lib/workspace/model";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { blame, CONTENT_FOLDER, type Patch } from "./overrides";
import { translationProblems } from "../validate/translations";

export interface Layouts {
  groups: readonly UiGroup[];
  models: readonly Model[];
}

const CHECKS_FOLDER = inPackage("scripts/validate/tables");
const LAYOUT_FOLDER = inPackage("ui/layouts");

function load(files: string[], patch: Patch | undefined): Promise<Exports[]> {
  const folders = [inPackage("src"), LAYOUT_FOLDER, CHECKS_FOLDER];
  return loadAfresh(files, { folders, substitutes: patch?.substitutes });
}

export async function loadModule(path: string, patch?: Patch): Promise<Exports> {
  return (await load([inPackage(path)], patch))[0];
}

/** Every table must have both languages, and every file of validate/tables/ find no problem. */
export async function validateContent(patch?: Patch): Promise<void> {
  const [tables, checks] = [CONTENT_FOLDER, CHECKS_FOLDER].map((folder) => filesBelow(folder, /\.ts$/));
  const modules = await load([...tables, ...checks], patch);
  const untranslated = tables.flatMap((file, index) =>
    Object.entries(modules[index]).flatMap(([name, table]) =>
      translationProblems(table, `${relative(PACKAGE_ROOT, file).replaceAll("\\", "/")}: ${name}`),
    ),
  );
  const unsound = modules.slice(tables.length).flatMap(({ problems }) => (problems as () => string[])());
  const problems = [...untranslated, ...unsound].map((problem) => (patch ? blame(patch, problem) : problem));
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
}

/** The content is validated first, because layouts read it. */
export async function loadLayouts(patch?: Patch): Promise<Layouts> {
  await validateContent(patch);
  const [{ GROUPS }, { MODELS }] = await load(
    [inPackage("ui/layouts/index.ts"), inPackage("ui/layouts/models.ts")],
    patch,
  );
  const groups = GROUPS as Layouts["groups"];
  return {
    groups: patch ? patchLayout(patch.file, patch.schema.nodes, groups) : groups,
    models: MODELS as Layouts["models"],
  };
}
