/** The fixture is every table and entity as Gravehand 0.1 printed them. Never edit it: creators' files are parts of it. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readChanges } from "../../lib/overrides/changes";
import { OverridesFile } from "../../lib/overrides/file";
import { nodesByPath } from "../../lib/overrides/patch-layout";
import { schemaOf } from "../../lib/overrides/schema";
import { inPackage } from "../../lib/package-root";
import { loadLayouts } from "../../scripts/game/content";
import { CONTENT_FOLDER, loadTables, readPatch } from "../../scripts/game/overrides";

const FIXTURE = inPackage("spec/cli/fixtures/overrides-0.1.json");
const { layout, ...released } = JSON.parse(readFileSync(FIXTURE, "utf8"));
const schema = await schemaOf(CONTENT_FOLDER);

describe("an overrides file written for Gravehand 0.1", () => {
  it("may set every table, key and entity of that version, and passes the validators", async () => {
    const { groups } = await loadLayouts(await readPatch(FIXTURE));
    expect(nodesByPath(groups).size).toBeGreaterThanOrEqual(Object.keys(layout).length);
  });

  it("may add rows that have only the fields of that version", async () => {
    const closedThen = ["WEAPONS"];
    const open = Object.keys(released).filter(
      (name) => schema.tables[name]?.shape.kind === "rows" && !closedThen.includes(name),
    );
    const addedRows = (name: string) =>
      Object.fromEntries(Object.entries(released[name]).map(([id, row]) => [`+${id}`, row]));
    const text = JSON.stringify(Object.fromEntries(open.map((name) => [name, addedRows(name)])));
    const stock = await loadTables(schema);
    expect(open).toEqual(expect.arrayContaining(["CARDS", "MINIONS", "ATTACKS"]));
    expect(() => readChanges(new OverridesFile("o.json", text), schema.tables, stock)).not.toThrow();
  });
});
