import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { Command } from "commander";
import { schemaOf } from "../lib/overrides/schema";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";
import { CONTENT_FOLDER, findOverrides, loadTables, overridesOption, readTablePatch } from "./game/overrides";
import { gameTexts, type GameText } from "./texts/game-texts";
import { readSheet, writeSheet, type Row, type Sheet } from "./texts/sheet";
import { textFinder } from "./texts/translation";

const EXAMPLES = `
Examples:
  gravehand texts ja.csv   write the file, or bring it up to date and keep its translations`;

/** A row for each of today's texts, and last the translated rows that no text claims, so that no work is lost. */
function merge(texts: GameText[], old: Row[]): { current: Row[]; spare: Row[]; reworded: string[] } {
  const textOf = textFinder(texts);
  const kept = new Map<GameText, Row>();
  const spare: Row[] = [];
  for (const row of old.filter(({ translation, notes }) => translation + notes.join("") !== "")) {
    const text = textOf(row);
    if (text === undefined || kept.has(text)) spare.push(row);
    else kept.set(text, row);
  }
  const current = texts.map((text) => {
    const { translation = "", notes = [] } = kept.get(text) ?? {};
    return { key: text.keys[0], ko: text.ko, en: text.en, translation, notes };
  });
  const reworded = [...kept]
    .filter(([text, row]) => row.en !== "" && row.en !== text.en)
    .map(([{ keys }]) => keys[0]);
  return { current, spare, reworded };
}

async function exportTexts(path: string, options: { overrides?: string }): Promise<void> {
  if (extname(path).toLowerCase() !== ".csv") throw new Refusal(`${path} must end in .csv.`);
  const old: Sheet = existsSync(path) ? readSheet(path) : { rows: [], noteColumns: [] };
  const patch = await readTablePatch(findOverrides(options.overrides));
  const texts = gameTexts(await loadTables(await schemaOf(CONTENT_FOLDER), patch?.substitutes));
  const { current, spare, reworded } = merge(texts, old.rows);
  writeAtomically(path, writeSheet([...current, ...spare], old.noteColumns));
  const done = current.filter(({ translation }) => translation !== "").length;
  console.log(`Wrote ${current.length} texts to ${path}. ${done} are translated.`);
  if (reworded.length > 0) console.log(`The English of these has changed: ${reworded.join(", ")}.`);
  if (spare.length > 0)
    console.log(`The last ${spare.length} rows match no text of the game, or repeat one.`);
  if (old.rows.length > 0) return;
  const row = JSON.stringify({ name: "…", file: path.replaceAll("\\", "/") });
  console.log(
    `Fill in its last column, then add to your overrides: "LANGUAGES": { "+${basename(path, extname(path)).replace(/\W/g, "_")}": ${row} }`,
  );
}

export const command = new Command("texts")
  .description("write every text of the game to a CSV file, to translate in a spreadsheet")
  .argument("<file>", "the CSV file; translations that it already has are kept")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(exportTexts);
