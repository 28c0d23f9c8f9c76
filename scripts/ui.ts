import { join } from "node:path";
import { Command, Option } from "commander";
import { PROJECT_ROOT } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";
import { isWorkspace } from "../lib/workspace/sync/workspace";
import { DEFAULT_GROUP } from "../lib/workspace/ui/generate";
import type { UiGroup } from "../lib/workspace/ui/layout";
import { applyFileMerge, planFileMerge, type FileMerge } from "../lib/workspace/ui/merge-file";
import { regenerate } from "../lib/workspace/ui/regenerate";
import { loadLayouts } from "./game/content";
import { UI_FOLDER, uiFileNames } from "./game/game-data";
import { LAYOUT_NAMES_FILE, staleLayoutNames } from "./game/layout-names";
import { findOverrides, overridesOption, readPatch } from "./game/overrides";
import { loadOwnGroups } from "./project/own-ui";
import { findProject } from "./project/project";

interface Options {
  fresh?: boolean;
  check?: boolean;
  overrides?: string;
}

const OUT_FOLDER = join(PROJECT_ROOT, "ui");

const EXAMPLES = `
Examples:
  gravehand ui                                       generate the game's UI files in ui/
  gravehand ui --check                               fail if one of them is out of date
  gravehand ui "D:/MSW/My World/ui/DefaultGroup.ui"  merge the card hand into your own file`;

/** A file whose layout is gone would stay in the repository unnoticed. */
function strayFiles(groups: readonly UiGroup[]): string[] {
  return uiFileNames()
    .filter((name) => !groups.some((group) => name === `${group.name}.ui`))
    .map(
      (name) => `${join(UI_FOLDER, name)} has no layout in ui/layouts/index.ts. Add one, or delete the file.`,
    );
}

function write(result: FileMerge): void {
  applyFileMerge(result);
  console.log(`Wrote ${result.path}`);
  if (!result.backup) return;
  console.log(`Reset to the layout: ${result.backup.entities.join(", ")}`);
  console.log(`The file as it was is in ${result.backup.path}`);
}

function plan(groups: readonly UiGroup[], file: string | undefined, fresh: boolean): FileMerge[] {
  if (file !== undefined)
    return [
      planFileMerge(
        groups.find(({ name }) => name === DEFAULT_GROUP)!,
        file,
        fresh,
      ),
    ];
  if (isWorkspace(PROJECT_ROOT))
    throw new Refusal(
      `${PROJECT_ROOT} is a Maker workspace. To install the game, run: gravehand sync . ` +
        `To add only the card hand, run: gravehand ui ui/${DEFAULT_GROUP}.ui`,
    );
  return groups.map((group) => regenerate(group, OUT_FOLDER, fresh));
}

async function generate(
  file: string | undefined,
  { fresh = false, check, overrides }: Options,
): Promise<void> {
  const project = file === undefined ? findProject() : undefined;
  // The package's own files are committed, so they are always the stock ones.
  const isOwn = file === undefined && OUT_FOLDER === UI_FOLDER;
  if (isOwn && overrides !== undefined)
    throw new Refusal(
      `${UI_FOLDER} holds the stock UI. To apply ${overrides}, name a file, or use build or sync.`,
    );
  const groups = project
    ? await loadOwnGroups(project)
    : (await loadLayouts(isOwn ? undefined : await readPatch(findOverrides(overrides)))).groups;
  const changed = plan(groups, file, fresh).filter((result) => result.changed);
  const problems = isOwn ? strayFiles(groups) : [];
  const mend = file === undefined ? "gravehand ui" : `gravehand ui "${file}"`;
  if (check) problems.push(...changed.map(({ path }) => `${path} does not match its layout. Run: ${mend}`));
  else changed.forEach(write);
  const names = isOwn ? staleLayoutNames(groups) : undefined;
  if (names !== undefined && check)
    problems.push(`${LAYOUT_NAMES_FILE} does not match the layouts. Run: gravehand ui`);
  else if (names !== undefined) writeAtomically(LAYOUT_NAMES_FILE, Buffer.from(names));
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
  if (changed.length === 0) console.log(`${file ?? OUT_FOLDER} is up to date.`);
  else if (file !== undefined) console.log("In Maker, choose Refresh before you save.");
}

export const command = new Command("ui")
  .description("generate the game's UI files, or merge the card hand into a DefaultGroup.ui")
  .argument("[file]", "a DefaultGroup.ui of your own; your entities in it keep every byte")
  .option("--fresh", "give Gravehand's entities new ids")
  .addOption(new Option("--check", "write nothing, and fail if a file would change").conflicts("fresh"))
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(generate);
