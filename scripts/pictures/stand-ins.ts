/** What the preview draws for each RUID, since it can fetch none. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Look, Picture, PictureTable } from "../../lib/preview/manifest";
import { steadyId } from "../../lib/workspace/files";
import { readBounded } from "../../lib/workspace/json/read";
import type { LibraryPicture } from "../../src/content/art-library/types";
import { isPng, pngSize, readSvg } from "./render";
import { ART_FOLDER, PREFIX, type Source } from "./sources";

const BORDER = /<svg[^>]*\sdata-border\s*=\s*["']([\d.]+)["']/;
/** Where the library's picture is known to differ from ours. */
const LIBRARY_FOLDER = join(ART_FOLDER, "library");

function pictureOf(name: string, file: string, { width, height }: Source["art"]): Picture {
  if (!isPng(file)) {
    const svg = readSvg(file);
    return { name, svg, width, height, border: Number(BORDER.exec(svg)?.[1] ?? 0) };
  }
  const png = readBounded(file);
  const size = pngSize(png, file);
  const sides = `width="${size.width}" height="${size.height}"`;
  const image = `<image ${sides} href="data:image/png;base64,${png.toString("base64")}"/>`;
  return { name, svg: `<svg xmlns="http://www.w3.org/2000/svg" ${sides}>${image}</svg>`, ...size, border: 0 };
}

/** An import has no nine-slice border. The library's creatures are clips that hang by their feet. */
export function standIns(
  sources: Source[],
  library: LibraryPicture[],
  imported: Record<string, string>,
): PictureTable {
  const pictures: PictureTable = {};
  for (const { id, art, file, isOverridden } of sources) {
    if (!file) continue;
    if (imported[id]) pictures[imported[id]] = { ...pictureOf(`${PREFIX}${id}`, file, art), border: 0 };
    const likeness = join(LIBRARY_FOLDER, `${id}.svg`);
    const standIn = pictureOf(id, existsSync(likeness) && !isOverridden ? likeness : file, art);
    const clips = Object.values(library.find(({ ruid }) => ruid === art.ruid)?.clips ?? {});
    // Rows may share a RUID, and then the creator's picture of it is the better guess.
    for (const ruid of [art.ruid, ...clips].filter((each) => isOverridden || !pictures[each]))
      pictures[ruid] = { ...standIn, ...(clips.length > 0 && { isClip: true, pivotY: 0 }) };
  }
  return pictures;
}

/** RUIDs that name nothing, for a preview of the game as it looks once everything is imported. */
export function pretendImports(sources: Source[]): Record<string, string> {
  const drawn = sources.filter(({ file, isOverridden }) => file && !isOverridden);
  return Object.fromEntries(drawn.map(({ id }) => [id, steadyId(`${PREFIX}${id}`).replaceAll("-", "")]));
}

export function describeLook(sources: Source[], imported: Record<string, string>): Look {
  const used = Object.keys(imported).length;
  const all = sources.filter(({ id, file }) => file || imported[id]).length;
  if (used === all)
    return {
      hasStandIns: false,
      text: "Imported look: our own pictures, as Maker draws them once imported.",
    };
  const text =
    used === 0
      ? "Library look: Maker draws Nexon's pictures, and ours only stand in for them here."
      : `Mixed look: ${used} of ${all} pictures are imported. The rest only stand in for what Maker draws.`;
  return { hasStandIns: true, text };
}
