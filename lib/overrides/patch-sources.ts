/** Writes changes into the text of the tables' sources, which the compiler and Node then both read. */
import { readText } from "../workspace/json/read";
import type { Change } from "./changes";
import type { Table } from "./schema";

interface Edit {
  start: number;
  end: number;
  text: string;
}

// JSON is TypeScript, so a creator's keys and texts can only ever be string literals.
const literal = JSON.stringify;

function placeOf(path: string[]): string {
  return `rows${path.map((key) => `[${literal(key)}]`).join("")}`;
}

/** Rows may share their parts, so each one on the way to a change is copied first. */
function statementsFor(changes: Change[]): string[] {
  const owners = changes.flatMap(({ path }) =>
    path.slice(1).map((_, depth) => placeOf(path.slice(0, depth + 1))),
  );
  return [
    ...[...new Set(owners)].map((owner) => `${owner} = { ...${owner} };`),
    ...changes.map(({ path, value }) =>
      value === undefined ? `delete ${placeOf(path)};` : `${placeOf(path)} = ${literal(value)};`,
    ),
  ];
}

/** Every line keeps its number. Other files cannot see into a block, so the compiler leaves them as they are. */
function editFor({ exportName, value, end }: Table, changes: Change[], source: string): Edit {
  if (changes[0].path.length > 0)
    return {
      start: end,
      end,
      text: ` { const rows: any = ${exportName}; ${statementsFor(changes).join(" ")} }`,
    };
  const lineBreaks = source.slice(value.start, value.end).replace(/[^\n]/g, "");
  return { ...value, text: literal(changes[0].value) + lineBreaks };
}

/** The patched texts, by path. */
export function patchSources(tables: Record<string, Table>, changes: Change[]): Record<string, string> {
  const changed = [...new Set(changes.map(({ table }) => table))];
  const patch = (file: string): string => {
    const source = readText(file);
    return changed
      .filter((name) => tables[name].file === file)
      .map((name) =>
        editFor(
          tables[name],
          changes.filter(({ table }) => table === name),
          source,
        ),
      )
      .sort((a, b) => b.start - a.start)
      .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
  };
  const files = new Set(changed.map((name) => tables[name].file));
  return Object.fromEntries([...files].map((file) => [file, patch(file)]));
}
