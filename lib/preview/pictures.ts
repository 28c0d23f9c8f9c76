import { existsSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../workspace/json/encoding";
import { readBounded } from "../workspace/json/read";
import type { PictureTable } from "./manifest";

export type ArtTable = Record<string, { ruid: string; width: number; height: number }>;

const BORDER = /<svg[^>]*\sdata-border\s*=\s*["']([\d.]+)["']/;

/**
 * Pairs each row of an art table with the first `<folder>/<id>.svg` there is, whose `data-border` attribute gives
 * its nine-slice edge. A row without a file has no stand-in.
 */
export function readPictures(art: ArtTable, ...folders: string[]): PictureTable {
  const pictures: PictureTable = {};
  for (const [name, { ruid, width, height }] of Object.entries(art)) {
    const file = folders.map((folder) => join(folder, `${name}.svg`)).find(existsSync);
    if (!file) continue;
    const svg = decode(readBounded(file), file).text;
    pictures[ruid] ??= { name, svg, width, height, border: Number(BORDER.exec(svg)?.[1] ?? 0) };
  }
  return pictures;
}
