/** The game's tables and layouts as Node sees them: read from disk each time, with a creator's overrides in. */
import { basename, relative } from "node:path";
import { filesBelow } from "../../lib/list-files";
import { loadAfresh, type Exports } from "../../lib/load-afresh";
import { patchLayout } from "../../lib/overrides/patch-layout";
import { inPackage } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import type { Model } from "../../lib/workspace/model";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { boundProblems } from "../validate/bounds";
import type { Problem } from "../validate/places";
import { translationProblems } from "../validate/translations";
import { CONTENT_FOLDER, type Patch } from "./overrides";

export interface Layouts {
  groups: readonly UiGroup[];
  models: readonly Model[];
}

const MOST_LISTED = 50;
const CHECKS_FOLDER = inPackage("scripts/validate/tables");
const LAYOUT_FOLDER = inPackage("ui/layouts");

function load(files: string[], patch: Partial<Patch> | undefined): Promise<Exports[]> {
  const folders = [inPackage("src"), LAYOUT_FOLDER, CHECKS_FOLDER];
  return loadAfresh(files, { folders, substitutes: patch?.substitutes });
}

export async function loadModule(path: string, patch?: Patch): Promise<Exports> {
  return (await load([inPackage(path)], patch))[0];
}

/** Every table must have both languages and keep within bounds, and every file of validate/tables/ find no problem. */
async function findProblems(patch?: Patch): Promise<Problem[]> {
  const [tables, checks] = [CONTENT_FOLDER, CHECKS_FOLDER].map((folder) => filesBelow(folder, /\.ts$/));
  const modules = await load([...tables, ...checks], patch);
  const unsound = checks.flatMap((file, index) => {
    const problems = modules[tables.length + index].problems as () => string[];
    return problems().map((text) => ({ text, area: basename(file, ".ts") }));
  });
  const general = tables.flatMap((file, index) =>
    Object.entries(modules[index])
      .flatMap(([name, table]) => [...translationProblems(table, name), ...boundProblems(table, name)])
      .map((text) => ({ text, area: relative(CONTENT_FOLDER, file).replaceAll("\\", "/") })),
  );
  // A value is named once, though two checks object to it, or its table is part of a larger one.
  const subjectOf = ({ text }: Problem): string => /^[A-Z_]+(\.\S+ is \S+) /.exec(text)?.[1] ?? text;
  return [...new Map([...unsound, ...general].map((problem) => [subjectOf(problem), problem])).values()];
}

async function validateContent(patch?: Patch): Promise<void> {
  const problems = await findProblems(patch);
  if (problems.length === 0) return;
  const { placeInOverrides, placeInSources } = await import("../validate/places");
  const inSources = placeInSources(filesBelow(CONTENT_FOLDER, /\.ts$/));
  const stock = new Set((patch ? await findProblems() : problems).map(({ text }) => text));
  const lines = problems
    .slice(0, MOST_LISTED)
    .map((problem) => (stock.has(problem.text) ? inSources(problem) : placeInOverrides(patch!, problem)));
  if (problems.length > MOST_LISTED) lines.push(`And ${problems.length - MOST_LISTED} more.`);
  throw new Refusal(lines.join("\n"));
}

/** The content is validated first, because layouts read it. */
export async function loadLayouts(patch?: Patch, substitutes = patch?.substitutes): Promise<Layouts> {
  await validateContent(patch);
  const [{ GROUPS }, { MODELS }] = await load(
    [inPackage("ui/layouts/index.ts"), inPackage("ui/layouts/models.ts")],
    { substitutes },
  );
  const groups = GROUPS as Layouts["groups"];
  return {
    groups: patch ? patchLayout(patch.file, patch.schema.nodes, groups) : groups,
    models: MODELS as Layouts["models"],
  };
}
