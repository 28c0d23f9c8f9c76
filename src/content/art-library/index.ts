import { LIBRARY_CREATURES } from "./creatures";
import { LIBRARY_PARTS } from "./parts";
import type { LibraryPicture } from "./types";

/** Clips go with a RUID, whichever row of ART holds it. */
export const LIBRARY = {
  ...LIBRARY_PARTS,
  ...LIBRARY_CREATURES,
} satisfies Record<string, LibraryPicture>;
