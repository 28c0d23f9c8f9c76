/** What `gravehand art` last wrote, by which sync knows what a new import holds. */
import { readCache, writeCache } from "../../lib/cache";

/** By id. */
export type Drawings = Record<string, string | undefined>;

const KEY = "1";
const slotOf = (overrides: string | undefined): string => `exported art ${overrides}`;

export function lastExport(overrides: string | undefined): Drawings {
  return readCache<Drawings>(slotOf(overrides), KEY) ?? {};
}

export function rememberExport(overrides: string | undefined, drawings: Drawings): void {
  writeCache(slotOf(overrides), KEY, drawings);
}
