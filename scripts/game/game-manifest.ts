import { basename, dirname, join, resolve } from "node:path";
import { inPackage } from "../../lib/package-root";
import type { Manifest } from "../../lib/preview/manifest";
import { type ArtTable, readPictures } from "../../lib/preview/pictures";
import { readManifest } from "../../lib/preview/read-manifest";
import { loadModule } from "./content";
import { readPatch } from "./overrides";

export interface ManifestSettings {
  players?: number;
  title?: string;
  /** The path of an overrides file. */
  overrides?: string;
}

export const ART_FOLDER = inPackage("art");
const ENTRY_LOGIC = "Gravehand";

/** A creator's stand-ins, beside their overrides file, come before the package's. */
export function artFolders(overrides: string | undefined): string[] {
  return overrides === undefined ? [ART_FOLDER] : [join(dirname(overrides), "art"), ART_FOLDER];
}

/** A folder as the preview plays it, with the game's stand-in art and test start wherever the folder uses them. */
export async function gameManifest(
  folder: string,
  { players = 1, title = basename(resolve(folder)), overrides }: ManifestSettings = {},
): Promise<Manifest> {
  const { ART } = await loadModule("src/content/art.ts", await readPatch(overrides));
  const pictures = readPictures(ART as ArtTable, ...artFolders(overrides));
  return readManifest(folder, { title, players, pictures, mainLogic: ENTRY_LOGIC });
}
