import { Command } from "commander";
import { LAYOUT_SECTION } from "../lib/overrides/changes";
import { nodesByPath, optionsOf } from "../lib/overrides/patch-layout";
import { schemaOf } from "../lib/overrides/schema";
import { suggest } from "../lib/overrides/shape";
import { Refusal } from "../lib/refusal";
import { isRecord } from "../lib/workspace/json/read";
import { loadLayouts } from "./game/content";
import { CONTENT_FOLDER, findOverrides, loadTables, overridesOption, readPatch } from "./game/overrides";

const EXAMPLES = `
Examples:
  gravehand overrides                      check your file, and list the tables
  gravehand overrides CARDS.strike         a table or a part of it, as JSON to copy from
  gravehand overrides layout               the path of every UI entity
  gravehand overrides GravehandTitle/Logo  the options of an entity and of those below it`;

function lookUp(tables: Record<string, unknown>, name: string): unknown {
  return name.split(".").reduce<unknown>((owner, key) => {
    const known = isRecord(owner) ? owner : {};
    if (Object.hasOwn(known, key)) return known[key];
    throw new Refusal(`There is no "${key}" to show. ${suggest(key, Object.keys(known))}`);
  }, tables);
}

async function show(name: string | undefined, options: { overrides?: string }): Promise<void> {
  const patch = await readPatch(findOverrides(options.overrides));
  const nodes = [...nodesByPath((await loadLayouts(patch)).groups)];
  const tables = await loadTables(await schemaOf(CONTENT_FOLDER), patch?.substitutes);
  if (name === undefined) {
    console.log([...Object.keys(tables).sort(), LAYOUT_SECTION].join("\n"));
    console.error(patch ? `${patch.file.path} has no mistakes.` : "There is no overrides file here.");
  } else if (name === LAYOUT_SECTION) {
    console.log(nodes.map(([path, { kind }]) => `${path} (${kind})`).join("\n"));
  } else {
    const below = nodes.filter(([path]) => `${path}/`.startsWith(`${name}/`));
    const known = below.length > 0 ? undefined : { ...Object.fromEntries(nodes), ...tables };
    const value = known
      ? lookUp(known, name)
      : Object.fromEntries(below.map(([path, node]) => [path, optionsOf(node)]));
    console.log(JSON.stringify(value, undefined, 2));
  }
}

export const command = new Command("overrides")
  .description("check your overrides file, and show what it can change")
  .argument("[name]", "a table, a part of one, a UI entity's path, or layout")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(show);
