import { hashFiles, readCache, toolDigest, writeCache } from "../cache";
import { filesBelow } from "../list-files";
import type { UiNode } from "../workspace/ui/layout";
import type { ObjectShape, Shape } from "./shape";

/** An exported constant. Positions count characters of its file, after any BOM. */
export interface Table {
  file: string;
  exportName: string;
  value: { start: number; end: number };
  /** Where its statement ends. */
  end: number;
  shape: Shape;
}

export interface Schema {
  /** By export name, or by `<area>/<name>` where two share one. */
  tables: Record<string, Table>;
  nodes: Record<UiNode["kind"], ObjectShape>;
}

const CACHE_SLOT = "overrides schema";

/** What an overrides file may say about the tables in a folder, and about layouts. */
export async function schemaOf(folder: string): Promise<Schema> {
  const paths = filesBelow(folder, /\.ts$/);
  const key = `${toolDigest("overrides", "workspace/ui")} ${hashFiles(paths)}`;
  const cached = readCache<Schema>(CACHE_SLOT, key);
  if (cached) return cached;
  const schema = (await import("./read-schema")).readSchema(folder, paths);
  writeCache(CACHE_SLOT, key, schema);
  return schema;
}
