import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "./refusal";
import { decode } from "./workspace/json/encoding";

/** A spreadsheet saves with the separator of its region. The header tells which. */
function delimiterOf(text: string, header: RegExp): string {
  const line = text.split("\n").find((each) => header.test(each)) ?? "";
  const unquoted = line.replace(/"[^"]*"/g, "");
  return [",", "\t", ";", "|"].find((delimiter) => unquoted.includes(delimiter)) ?? ",";
}

/** Every row that a spreadsheet would show, empty ones too. The header is the first line that `header` matches. */
export function readCsv(bytes: Buffer, path: string, header = /\S/): string[][] {
  const text = decode(bytes, path)
    .text.replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  try {
    return parse(text, {
      delimiter: delimiterOf(text, header),
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch (error) {
    throw error instanceof CsvError ? new Refusal(`${path} cannot be read as CSV. ${error.message}`) : error;
  }
}
