import { hashFiles, readCache, toolDigest, writeCache } from "../../lib/cache";
import { filesBelow } from "../../lib/list-files";
import { jsonSchemaOf } from "../../lib/overrides/json-schema";
import { nodesByPath } from "../../lib/overrides/patch-layout";
import { schemaOf } from "../../lib/overrides/schema";
import { inPackage } from "../../lib/package-root";
import { loadLayouts } from "../game/content";
import { CONTENT_FOLDER, loadTables } from "../game/overrides";
import { GENERATED_MARK } from "./generated";

const CACHE_SLOT = "overrides json schema";

/** The JSON Schema of an overrides file, for this version of the game. */
export async function overridesSchema(): Promise<string> {
  const sources = [CONTENT_FOLDER, inPackage("ui/layouts")].flatMap((folder) => filesBelow(folder, /\.ts$/));
  const key = `${toolDigest("overrides")} ${hashFiles(sources)}`;
  const cached = readCache<string>(CACHE_SLOT, key);
  if (cached) return cached;
  const schema = await schemaOf(CONTENT_FOLDER);
  const paths = [...nodesByPath((await loadLayouts()).groups).keys()];
  const text = JSON.stringify({
    $comment: GENERATED_MARK,
    ...jsonSchemaOf(schema, await loadTables(schema), paths),
  });
  writeCache(CACHE_SLOT, key, text);
  return text;
}
