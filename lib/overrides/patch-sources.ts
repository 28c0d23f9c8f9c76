/** Writes changes into the text of the tables' sources, which the compiler and Node then both read. */
import { readFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Change } from "./changes";
import type { Table } from "./schema";

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** JSON is TypeScript, so a creator's text can only ever be a string literal. Every line keeps its number. */
function editFor({ exportName, value, end }: Table, changes: Change[], source: string): Edit {
  if (changes[0].path.length === 0) {
    const lineBreaks = source.slice(value.start, value.end).replace(/[^\n]/g, "");
    return { ...value, text: JSON.stringify(changes[0].value) + lineBreaks };
  }
  // A constant with a written type hides its value from other files, so a new number recompiles none of them.
  const list = `${exportName}_CHANGES`;
  const data = JSON.stringify(changes.map(({ path, value }) => ({ path, value })));
  return {
    start: end,
    end,
    text: `; const ${list}: Change[] = ${data}; applyChanges(${exportName}, ${list});`,
  };
}

/** The patched texts by path. `helper` is the module that exports `applyChanges` and `Change`, less its extension. */
export function patchSources(
  tables: Record<string, Table>,
  changes: Change[],
  helper: string,
): Record<string, string> {
  const changed = [...new Set(changes.map(({ table }) => table))];
  const patch = (file: string): string => {
    const source = readFileSync(file, "utf8").replace(/^\uFEFF/, "");
    const patched = changed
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
    const specifier = `./${relative(dirname(file), helper).replaceAll("\\", "/")}`;
    return `import { applyChanges, type Change } from ${JSON.stringify(specifier)}; ${patched}`;
  };
  return Object.fromEntries(
    [...new Set(changed.map((name) => tables[name].file))].map((file) => [file, patch(file)]),
  );
}
