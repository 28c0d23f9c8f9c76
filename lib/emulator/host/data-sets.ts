import { readCsv } from "../../csv";
import { Refusal } from "../../refusal";
import { valueAt } from "../../workspace/json/read";
import type { DataSetImage } from "../runtime/image";
import { DATA_SET, readEntry, textAt, type WorldFile } from "./world-files";

/** The header, then the rows, each as long as the header. */
function readRows({ bytes, path }: WorldFile): string[][] {
  const rows = readCsv(bytes, path).filter((row) => row.length > 1 || row[0].trim() !== "");
  return rows.map((row) => rows[0].map((_, column) => row[column] ?? ""));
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
