// The kinds of row in ART.
import { LIBRARY } from "./index";
import type { Art, LibraryPicture, Shape } from "./types";

export function icon({ ruid }: LibraryPicture, width: number = 64, height: number = width): Art {
  return { ruid, width, height };
}

/** Tells apart icons that share a library picture and are seen side by side. */
export function tintedIcon(picture: LibraryPicture, tint: string): Art {
  return { ...icon(picture), makeshift: { ruid: picture.ruid, tint } };
}

/** White, made to be tinted and stretched. */
export function shape({ ruid }: LibraryPicture, width: number, height: number = width): Art {
  return { ruid, width, height, fit: "fill" };
}

/** `tint` tells apart creatures that share a library picture. */
export function creature({ ruid }: LibraryPicture, tint?: string): Art {
  const art: Art = { ruid, width: 128, height: 128, fit: "stand" };
  if (tint !== undefined) art.makeshift = { ruid, tint };
  return art;
}

/** Shapes in the world, and the library's picture in the UI. */
export function landmark({ ruid }: LibraryPicture, shapes: Shape[]): Art {
  return { ruid, width: 128, height: 128, fit: "stand", makeshift: { ruid, shapes, box: [128, 128] } };
}

function built(shapes: Shape[], width: number, height: number, fit: Art["fit"]): Art {
  const { ruid } = LIBRARY.square;
  return { ruid, width, height, fit, makeshift: { ruid, shapes, box: [width, height] } };
}

export function scene(shapes: Shape[]): Art {
  return built(shapes, 1920, 1080, "cover");
}

export function floor(shapes: Shape[]): Art {
  return built(shapes, 400, 400, "fill");
}

/** A grain over an attack's zone. The library has none that is true to the zone, so there it is left out. */
export function zone(width: number, height: number = width): Art {
  return built([], width, height, "fill");
}
