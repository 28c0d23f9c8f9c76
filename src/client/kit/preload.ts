import { ART } from "../../content/art";
import { whenMeasured } from "./picture-size";

let hasBegun = false;

/** Fetches and measures every picture once, so that none appears late or unscaled. */
export function preloadPictures(): void {
  if (hasBegun) return;
  hasBegun = true;
  const ruids = [...new Set(Object.values(ART).map((art) => art.ruid))].sort();
  // Nexon's own games pass a table for this list.
  _ResourceService.PreloadAsync(ruids as unknown as List<string>, () => {
    for (const ruid of ruids) whenMeasured(ruid, () => undefined);
  });
}
