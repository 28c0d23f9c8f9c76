import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { Command } from "commander";
import { zipSync } from "fflate";
import { inPackage } from "../lib/package-root";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";
import { findOverrides, overridesOption, readPatch } from "./game/overrides";
import { findProject, PROJECT_FILE } from "./project/project";

/** In the workspace, but where Maker does not look. */
const EXTRAS_FOLDER = "Gravehand guide";

const EXAMPLES = `
Examples:
  gravehand pack gravehand.zip   write the archive, to unpack into a workspace and Refresh`;

/** Old versions of Notepad need both the BOM and the CRLF. */
function guide(): Buffer {
  const text = readFileSync(inPackage("scripts/pack/guide.txt"), "utf8");
  return Buffer.from(`\uFEFF${text.replace(/\r?\n/g, "\r\n")}`);
}

async function pack(file: string, options: { overrides?: string }): Promise<void> {
  if (extname(file).toLowerCase() !== ".zip") throw new Refusal(`${file} must end in .zip.`);
  const [project, overrides] = [findProject(), findOverrides(options.overrides)];
  if (project?.hasGame === false)
    throw new Refusal(`${PROJECT_FILE} leaves the game out, so there is none to pack.`);
  const [{ buildAll, shipmentOf }, { loadLayouts }, { unmergedInstall }, { renderAll }, { readSources }] =
    await Promise.all([
      import("./project/builds"),
      import("./game/content"),
      import("./pack/contents"),
      import("./pictures/render-all"),
      import("./pictures/sources"),
    ]);
  const shipment = shipmentOf(await buildAll({ project, settings: { overrides } }));
  const install = unmergedInstall(shipment, (await loadLayouts(await readPatch(overrides))).groups);
  const pictures = [...renderAll(await readSources(overrides))];
  const files = Object.fromEntries([
    ...install,
    [`${EXTRAS_FOLDER}/README.txt`, guide()],
    ...pictures.map(([name, png]) => [`${EXTRAS_FOLDER}/pictures/${name}`, png]),
  ]);
  writeAtomically(file, Buffer.from(zipSync(files)));
  console.log(`Wrote ${file}, with ${install.size} files of the game and ${pictures.length} pictures.`);
  console.log(
    `Unpack it into the world's folder, and choose Refresh in Maker. ${EXTRAS_FOLDER}/README.txt has the steps.`,
  );
}

export const command = new Command("pack")
  .description("write the game as an archive that installs without Node")
  .argument("<file>", "the .zip file to write")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(pack);
