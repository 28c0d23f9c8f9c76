import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../../lib/package-root";
import type { Manifest } from "../../lib/preview/manifest";
import { type ArtTable, readPictures } from "../../lib/preview/pictures";
import { readManifest } from "../../lib/preview/read-manifest";
import { digest } from "../../lib/workspace/files";

export const ART_FOLDER = join(PACKAGE_ROOT, "art");
const ART_TABLE = join(PACKAGE_ROOT, "src/content/art.ts");
const ENTRY_LOGIC = "Gravehand";

/** Node keeps a module for good, so each version of the table is imported under an address of its own. */
async function currentArt(): Promise<ArtTable> {
  const address = `${pathToFileURL(ART_TABLE)}?version=${digest(readFileSync(ART_TABLE))}`;
  return ((await import(address)) as { ART: ArtTable }).ART;
}

/** A folder as the preview plays it, with the game's stand-in art and test start wherever the folder uses them. */
export async function gameManifest(
  folder: string,
  players = 1,
  title = basename(resolve(folder)),
): Promise<Manifest> {
  const pictures = readPictures(await currentArt(), ART_FOLDER);
  return readManifest(folder, { title, players, pictures, mainLogic: ENTRY_LOGIC });
}
