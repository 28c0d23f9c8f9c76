import { basename, resolve } from "node:path";
import type { Manifest } from "../../lib/preview/manifest";
import { readManifest } from "../../lib/preview/read-manifest";
import type { LibraryPicture } from "../../src/content/art-library/types";
import { importsIn } from "../pictures/in-workspace";
import { readSources } from "../pictures/sources";
import { describeLook, pretendImports, standIns } from "../pictures/stand-ins";
import { loadModule } from "./content";
import { type Patch, readPatch } from "./overrides";

export interface ManifestSettings {
  players?: number;
  title?: string;
  /** The path of an overrides file. */
  overrides?: string;
  /** Where its imported pictures are, if not in the folder itself. */
  workspace?: string;
}

const ENTRY_LOGIC = "Gravehand";

async function soundNamesOf(patch: Patch | undefined): Promise<Record<string, string>> {
  const tables = await loadModule("src/content/sounds.ts", patch);
  return Object.fromEntries(
    ["MUSIC", "SOUNDS"].flatMap((table) =>
      Object.entries(tables[table] as Record<string, string>).map(([id, ruid]) => [ruid, `${table}.${id}`]),
    ),
  );
}

/** A folder as the preview plays it, with the game's pictures and test start wherever the folder uses them. */
export async function gameManifest(
  folder: string,
  { players = 1, title = basename(resolve(folder)), overrides, workspace = folder }: ManifestSettings = {},
): Promise<Manifest> {
  const world = await readManifest(folder, { title, players, pictures: {}, mainLogic: ENTRY_LOGIC });
  const sources = await readSources(overrides);
  const patch = await readPatch(overrides);
  const { LIBRARY } = await loadModule("src/content/art-library/index.ts", patch);
  // An import counts only once a sync has written it into the scripts.
  const imported = Object.fromEntries(
    [pretendImports(sources), importsIn(workspace, sources, overrides).ruids]
      .flatMap((ruids) => Object.entries(ruids))
      .filter(([, ruid]) => world.image.includes(ruid)),
  );
  const pictures = standIns(sources, Object.values(LIBRARY as Record<string, LibraryPicture>), imported);
  const hasArt = Object.keys(pictures).some((ruid) => world.image.includes(ruid));
  const soundNames = await soundNamesOf(patch);
  return { ...world, pictures, soundNames, look: hasArt ? describeLook(sources, imported) : undefined };
}
