import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../lib/package-root";

const SOURCE = join(PACKAGE_ROOT, "src");

/** Imports of types count too: a circle of them is as hard to read. */
function importsOf(file: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
  return importedFiles.map(({ fileName }) => join(dirname(file), `${fileName}.ts`));
}

function circlesIn(imports: Map<string, string[]>): string[][] {
  const circles: string[][] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

it("a circle of imports is found, and a diamond is none", () => {
  const imports = new Map(Object.entries({ a: ["b", "c"], b: ["d"], c: ["d", "e"], e: ["c"] }));
  expect(circlesIn(imports)).toEqual([["c", "e", "c"]]);
});

it("src/ has no circle of imports", () => {
  const names = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  const imports = new Map(names.map((name) => [join(SOURCE, name), importsOf(join(SOURCE, name))]));
  const circles = circlesIn(imports).map((circle) =>
    circle.map((file) => relative(SOURCE, file)).join(" → "),
  );
  expect(circles).toEqual([]);
});
