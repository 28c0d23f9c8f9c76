import type { Imports } from "./imports";
import { PREFIX } from "./sources";

export const HOW_TO_IMPORT =
  "In Maker, right-click MyDesk, choose Import From, then Import Image, and pick the files. Save, then sync.";

function named(ids: string[]): string {
  return ids.map((id) => `${PREFIX}${id}`).join(", ");
}

/** What sync says of the pictures. */
export function describeImports({ ruids, missing, changed, overridden, oddities }: Imports): string[] {
  const used = Object.keys(ruids).length;
  const count = `Art: ${used} of ${used + missing.length + overridden.length} pictures of ours are in use.`;
  const lines = [
    used === 0 &&
      missing.length > 0 &&
      `Maker will draw stand-ins from Nexon's library. For the game's own look, run "gravehand art <dir>" and import what it writes.`,
    used > 0 && missing.length > 0 && `Missing, so drawn from Nexon's library: ${named(missing)}.`,
    changed.length > 0 &&
      `Changed since the import, so Maker draws the old ones: ${named(changed)}. Run "gravehand art <dir>" and import them again.`,
    overridden.length > 0 &&
      `Drawn by the RUID in your overrides, imported or not: ${overridden.join(", ")}.`,
    ...oddities,
  ];
  return [count, ...lines.filter((line) => line !== false).map((line) => `  ${line}`)];
}
