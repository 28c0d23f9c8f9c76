import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "../../refusal";
import { decode } from "../../workspace/json/encoding";
import { valueAt } from "../../workspace/json/read";
import type { DataSetImage } from "../runtime/image";
import { DATA_SET, readEntry, textAt, type WorldFile } from "./world-files";

/** Maker writes commas, and a spreadsheet may write the others. The header tells which. */
function delimiterOf(text: string): string {
  const header = text
    .replace(/"[^"]*"/g, "")
    .trimStart()
    .split(/[\r\n]/, 1)[0];
  return [",", "\t", ";"].find((delimiter) => header.includes(delimiter)) ?? ",";
}

/** The header, then the rows, each as long as the header. */
export function readRows({ bytes, path }: WorldFile): string[][] {
  const text = decode(bytes, path)
    .text.replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  try {
    const rows = parse(text, {
      delimiter: delimiterOf(text),
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
    });
    return rows.map((row) => rows[0].map((_, column) => row[column] ?? ""));
  } catch (error) {
    throw error instanceof CsvError ? new Refusal(`${path} cannot be read as CSV. ${error.message}`) : error;
  }
}

/** Each `.userdataset` and `.localedataset`, with the rows of the CSV beside it. */
export function readDataSets(files: WorldFile[]): DataSetImage[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return files
    .filter(({ name }) => DATA_SET.test(name))
    .map((file) => {
      const entry = readEntry(file);
      const csvPath = file.path.replace(DATA_SET, ".csv");
      const csv = byPath.get(csvPath);
      if (!csv) throw new Refusal(`${file.path} has no rows: ${csvPath} is missing. Restore it.`);
      const [columns = [], ...rows] = readRows(csv);
      const name = textAt(entry, "name");
      return {
        name,
        id: textAt(entry, "id"),
        serverOnly: valueAt(entry, "serveronly") === true,
        // Worlds from before LocaleDataSets keep their translations under this name.
        translates: file.name.endsWith(".localedataset") || name === "LocalizationTable",
        columns,
        rows,
      };
    });
}
