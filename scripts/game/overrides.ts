/** Finds a creator's overrides file, and turns it into patched sources of the content tables. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Option } from "commander";
import { parse } from "jsonc-parser";
import type { Change } from "../../lib/overrides/changes";
import type { OverridesFile } from "../../lib/overrides/file";
import type { Schema } from "../../lib/overrides/schema";
import { suggest } from "../../lib/overrides/shape";
import { inPackage, PROJECT_ROOT } from "../../lib/package-root";
import { Refusal } from "../../lib/refusal";
import { isRecord, readText, unlessRefused, valueAt } from "../../lib/workspace/json/read";

export const OVERRIDES_NAME = "gravehand.overrides.json";
const USUAL_PATH = join(PROJECT_ROOT, OVERRIDES_NAME);
export const CONTENT_FOLDER = inPackage("src/content");

export interface Patch {
  file: OverridesFile;
  schema: Schema;
  changes: Change[];
  /** The patched texts of the tables' sources, by path. */
  substitutes: Record<string, string>;
}

export function overridesOption(): Option {
  return new Option(
    "--overrides <file>",
    `your changes to the game (default: ${OVERRIDES_NAME}, if it is here)`,
  );
}

/** The usual file need not exist; one that was named must. */
export function requireNamedOverrides(path: string | undefined): void {
  if (path !== undefined && path !== USUAL_PATH && !existsSync(path))
    throw new Refusal(`${path} does not exist. Check the path after --overrides.`);
}

/** The path to look at. */
export function findOverrides(named: string | undefined): string {
  requireNamedOverrides(named);
  return resolve(named ?? USUAL_PATH);
}

/** The value of each table, by the name that an overrides file uses. */
export async function loadTables(
  { tables }: Schema,
  substitutes?: Record<string, string>,
): Promise<Record<string, unknown>> {
  const { loadAfresh } = await import("../../lib/load-afresh");
  const files = Object.values(tables).map(({ file }) => file);
  const modules = await loadAfresh(files, { folders: [inPackage("src")], substitutes });
  return Object.fromEntries(
    Object.entries(tables).map(([name, { exportName }], index) => [name, modules[index][exportName]]),
  );
}

function advise(wrong: string, known: string[]): string | undefined {
  if (known.includes("own"))
    return `${suggest(wrong, known)} For an effect of your own, add it to OWN_EFFECTS, and use { "kind": "own", "id": ${JSON.stringify(wrong)}, "amount": 1 }.`;
  if (known.toSorted().join() !== "en,ko") return undefined;
  return 'A text has only "ko" and "en". For another language, run gravehand texts <file.csv>, translate that file, and name it in LANGUAGES.';
}

/** The file's changes to the tables, without its languages' translations. */
export async function readTablePatch(path: string | undefined): Promise<Patch | undefined> {
  if (path === undefined || !existsSync(path)) return undefined;
  const [{ OverridesFile }, { schemaOf }, { readChanges }, { patchSources }] = await Promise.all([
    import("../../lib/overrides/file"),
    import("../../lib/overrides/schema"),
    import("../../lib/overrides/changes"),
    import("../../lib/overrides/patch-sources"),
  ]);
  const file = OverridesFile.read(path);
  const schema = await schemaOf(CONTENT_FOLDER);
  const changes = readChanges(file, schema.tables, await loadTables(schema), advise);
  return {
    file,
    schema,
    changes,
    substitutes: patchSources(schema.tables, changes),
  };
}

export async function readPatch(path: string | undefined): Promise<Patch | undefined> {
  const patch = await readTablePatch(path);
  if (!patch?.changes.some(({ table }) => table === "LANGUAGES")) return patch;
  const { dictionarySources } = await import("../texts/dictionaries");
  const tables = await loadTables(patch.schema, patch.substitutes);
  return { ...patch, substitutes: { ...patch.substitutes, ...dictionarySources(patch, tables) } };
}

/** The overrides file and the files that it names, as far as it can be read. A build depends on them all. */
export function overridesInputs(path: string | undefined): string[] {
  if (path === undefined || !existsSync(path)) return [];
  const languages = valueAt(
    unlessRefused(() => parse(readText(path))),
    "LANGUAGES",
  );
  const named = Object.values(isRecord(languages) ? languages : {}).map((row) => valueAt(row, "file"));
  return [
    path,
    ...named.filter((file) => typeof file === "string").map((file) => besideOverrides(path, file)),
  ];
}

/** A path written on Windows is read the same way everywhere. */
export function besideOverrides(overrides: string, file: string): string {
  return resolve(dirname(overrides), file.replaceAll("\\", "/"));
}
