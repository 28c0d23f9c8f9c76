import { join } from "node:path";
import { Command, Option } from "commander";
import { Refusal } from "../lib/refusal";
import { applyFileMerge, planFileMerge, type FileMerge } from "../lib/workspace/ui/merge-file";
import { regenerate } from "../lib/workspace/ui/regenerate";
import { GROUPS } from "../ui/layouts";
import { CARD_HAND } from "../ui/layouts/card-hand";
import { UI_FOLDER, uiFileNames } from "./game/game-data";

const EXAMPLES = `
Examples:
  gravehand ui                                       generate ui/*.ui from ui/layouts
  gravehand ui --check                               fail if one of them is out of date
  gravehand ui "D:/MSW/My World/ui/DefaultGroup.ui"  merge the card hand into your own file`;

export const command = new Command("ui")
  .description("Generate the game's UI files, or merge the card hand into a DefaultGroup.ui.")
  .argument("[file]", "a DefaultGroup.ui of your own; your entities in it keep every byte")
  .option("--fresh", "give Gravehand's entities new ids")
  .addOption(new Option("--check", "write nothing, and fail if a file would change").conflicts("fresh"))
  .addHelpText("after", EXAMPLES)
  .action((file: string | undefined, { fresh = false, check = false }) => {
    const results =
      file === undefined
        ? GROUPS.map((group) => regenerate(group, UI_FOLDER, fresh))
        : [planFileMerge(CARD_HAND, file, fresh)];
    const changed = results.filter((result) => result.changed);
    const problems = file === undefined ? strayFiles() : [];
    const mend = file === undefined ? "gravehand ui" : `gravehand ui "${file}"`;
    if (check) problems.push(...changed.map(({ path }) => `${path} does not match its layout. Run: ${mend}`));
    else changed.forEach(write);
    if (problems.length > 0) throw new Refusal(problems.join("\n"));
    if (changed.length === 0) console.log(`${file ?? UI_FOLDER} is up to date.`);
    else if (file !== undefined) console.log("In Maker, choose Refresh before you save.");
  });

/** A file whose layout is gone would still be shipped. */
function strayFiles(): string[] {
  return uiFileNames()
    .filter((name) => !GROUPS.some((group) => name === `${group.name}.ui`))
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
