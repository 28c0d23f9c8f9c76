import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Command } from "commander";
import { suggest } from "../lib/overrides/shape";
import { Refusal } from "../lib/refusal";
import { realPathOf, writeAtomically } from "../lib/workspace/files";
import { isWorkspace } from "../lib/workspace/sync/workspace";
import { findOverrides, overridesOption } from "./game/overrides";
import { rememberExport } from "./pictures/exports";
import { HOW_TO_IMPORT } from "./pictures/report";
import { artFolders, drawingOf, pictureFiles, readSources, type Source } from "./pictures/sources";

const EXAMPLES = `
Examples:
  gravehand art pictures   write pictures/gh_zombie.png and the rest, to import in Maker

To use a picture of your own, put art/<id>.svg or art/<id>.png beside your overrides file.`;

function requireOutputFolder(folder: string, overrides: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Refusal(`${folder} is a file. Name a folder for the pictures.`);
  if (artFolders(overrides).map(realPathOf).includes(realPathOf(folder)))
    throw new Refusal(`${folder} holds the drawings themselves. Name another folder for the pictures.`);
  if (isWorkspace(folder))
    throw new Refusal(
      `${folder} is a Maker workspace, which does not pick up PNG files. Name a folder outside it.`,
    );
}

function strayNotes(sources: Source[], overrides: string): string[] {
  const ids = sources.map(({ id }) => id);
  return pictureFiles(artFolders(overrides)[0])
    .filter(([id]) => !ids.some((known) => known.toLowerCase() === id))
    .map(([id, file]) => `${file} is left out, because ART has no such row. ${suggest(id, ids)}`);
}

async function exportArt(dir: string, options: { overrides?: string }): Promise<void> {
  const folder = resolve(dir);
  const overrides = findOverrides(options.overrides);
  requireOutputFolder(folder, overrides);
  const sources = await readSources(overrides);
  const { renderAll } = await import("./pictures/render-all");
  const pngs = [...renderAll(sources)].map(([name, png]) => [join(folder, name), png] as const);
  const fresh = pngs.filter(([path, png]) => !existsSync(path) || !readFileSync(path).equals(png));
  for (const [path, png] of fresh) writeAtomically(path, png);
  rememberExport(overrides, Object.fromEntries(sources.map(({ id, file }) => [id, file && drawingOf(file)])));
  const names = fresh.map(([path]) => basename(path)).join(", ");
  console.log(`${folder} has the ${pngs.length} pictures.`);
  if (fresh.length < pngs.length) console.log(names ? `New or changed: ${names}.` : "None has changed.");
  for (const note of strayNotes(sources, overrides)) console.log(note);
  console.log(HOW_TO_IMPORT);
}

export const command = new Command("art")
  .description("render the game's pictures as PNG files, to import in Maker")
  .argument("<dir>", "the folder to write them to")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(exportArt);
