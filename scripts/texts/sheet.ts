/** The CSV that a translator works in. */
import { statSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { readCsv } from "../../lib/csv";
import { Refusal } from "../../lib/refusal";
import { readBounded } from "../../lib/workspace/json/read";
import { JsonError } from "../../lib/workspace/json/scan";

export const COLUMNS = ["key", "ko", "en", "translation"] as const;

export interface Row extends Record<(typeof COLUMNS)[number], string> {
  /** The cells of any columns that the translator added. */
  notes: string[];
}

export interface Sheet {
  noteColumns: string[];
  /** `number` is the one that a spreadsheet shows. */
  rows: (Row & { number: number })[];
}

const MAX_BYTES = 8 * 1024 * 1024;
const HEADER = /(?=.*\bkey\b)(?=.*\btranslation\b)/i;
/** A cell that a spreadsheet would run is written behind an apostrophe. */
const FORMULA_GUARD = /^'(?=[=+\-@\t\r＝＋－＠])/;
export const SAVE_ADVICE = 'Save it as "CSV UTF-8".';

function readCells(path: string): string[][] {
  if (statSync(path).size > MAX_BYTES)
    throw new Refusal(`${path} is over the limit of 8 MB. Check that it is the right file.`);
  try {
    return readCsv(readBounded(path), path, HEADER);
  } catch (error) {
    throw error instanceof JsonError
      ? new Refusal(`${error.message} In a spreadsheet: ${SAVE_ADVICE}`)
      : error;
  }
}

export function readSheet(path: string): Sheet {
  const cells = readCells(path);
  const namesIn = (row: string[]): string[] => row.map((cell) => cell.trim().toLowerCase());
  const headerAt = cells.findIndex((row) =>
    ["key", "translation"].every((name) => namesIn(row).includes(name)),
  );
  if (headerAt < 0)
    throw new Refusal(`${path} has no row that names the columns ${COLUMNS.join(", ")}. Put it back on top.`);
  const names = namesIn(cells[headerAt]);
  const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw new Refusal(`${path} has two columns named ${twice}. Rename one.`);
  const notes = [...names.keys()].filter(
    (at) => names[at] !== "" && !COLUMNS.some((name) => name === names[at]),
  );
  const rows = cells.slice(headerAt + 1).map((row, index) => {
    const cellAt = (at: number): string => (row[at] ?? "").replace(FORMULA_GUARD, "").normalize();
    const [key, ko, en, translation] = COLUMNS.map((name) => cellAt(names.indexOf(name)));
    const number = headerAt + index + 2;
    if (row.slice(names.length).some((cell) => cell.trim() !== ""))
      throw new Refusal(
        `${path}, row ${number}: There are more cells than columns. Put a text with a separator in double quotes.`,
      );
    return {
      key: key.trim(),
      ko,
      en,
      translation: translation.trim() && translation,
      notes: notes.map(cellAt),
      number,
    };
  });
  return {
    noteColumns: notes.map((at) => cells[headerAt][at]),
    rows: rows.filter(({ key, translation }) => key.toLowerCase() !== "key" && key + translation !== ""),
  };
}

/** The BOM makes Excel read it as UTF-8. */
export function writeSheet(rows: Row[], noteColumns: string[]): string {
  const cells = rows.map((row) => [
    ...COLUMNS.map((name) => row[name]),
    ...noteColumns.map((_, at) => row.notes[at] ?? ""),
  ]);
  return stringify([[...COLUMNS, ...noteColumns], ...cells], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\n;\t]/,
  });
}
