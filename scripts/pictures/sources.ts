/** The files that the pictures are made from: ours in art/, and a creator's beside their overrides file. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { inPackage } from "../../lib/package-root";
import { digest } from "../../lib/workspace/files";
import { readBounded } from "../../lib/workspace/json/read";
import type { Art } from "../../src/content/art";
import { loadModule } from "../game/content";
import { readPatch } from "../game/overrides";

export const ART_FOLDER = inPackage("art");
/** Begins the name of every exported picture, and so of its `.sprite` file. */
export const PREFIX = "gh_";

export interface Source {
  id: string;
  art: Art;
  /** A row that a creator adds may have none. */
  file?: string;
  /** The overrides file gives its RUID. */
  isOverridden: boolean;
}

/** A creator's pictures come before the package's. */
export function artFolders(overrides: string | undefined): string[] {
  return overrides === undefined ? [ART_FOLDER] : [join(dirname(overrides), "art"), ART_FOLDER];
}

/** Each picture's id is its file's name, in lower case, since Windows tells no difference. A PNG comes before an SVG. */
export function pictureFiles(folder: string): [id: string, file: string][] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return [/\.png$/i, /\.svg$/i]
    .flatMap((ending) => names.filter((name) => ending.test(name) && !name.startsWith(".")))
    .map((name) => [parse(name).name.toLowerCase(), join(folder, name)]);
}

/** One for each row of ART, with a creator's overrides in. */
export async function readSources(overrides: string | undefined): Promise<Source[]> {
  const patch = await readPatch(overrides);
  const { ART } = await loadModule("src/content/art.ts", patch);
  const files = new Map(artFolders(overrides).flatMap(pictureFiles).reverse());
  const overridden = (patch?.changes ?? [])
    .filter(({ table, path, value }) => {
      const ruid = path.length === 1 ? (value as Partial<Art>).ruid : path[1] === "ruid" && value;
      return table === "ART" && Boolean(ruid);
    })
    .map(({ path }) => path[0]);
  return Object.entries(ART as Record<string, Art>).map(([id, art]) => ({
    id,
    art,
    file: files.get(id.toLowerCase()),
    isOverridden: overridden.includes(id),
  }));
}

/** Changes when the picture does, and not when Git gives an SVG other line endings. */
export function drawingOf(file: string): string {
  const bytes = readBounded(file);
  return digest(/\.svg$/i.test(file) ? bytes.toString().replaceAll("\r\n", "\n") : bytes);
}
