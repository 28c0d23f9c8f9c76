import { resolve } from "node:path";
import { inPackage } from "../../lib/package-root";
import { readText } from "../../lib/workspace/json/read";

/** The RUIDs of imported pictures, by their ids in ART. */
export type ImportedArt = Record<string, string>;

const ART_SOURCE = inPackage("src/content/art.ts");

/** The patched sources, with the art table's rows pointing at the imports. */
export function withImportedArt(
  substitutes: Record<string, string> | undefined,
  imported: ImportedArt,
): Record<string, string> | undefined {
  const statements = Object.entries(imported).map(
    ([id, ruid]) => `rows[${JSON.stringify(id)}].ruid = ${JSON.stringify(ruid)};`,
  );
  if (statements.length === 0) return substitutes;
  const path = Object.keys(substitutes ?? {}).find((each) => resolve(each) === ART_SOURCE) ?? ART_SOURCE;
  const source = substitutes?.[path] ?? readText(path);
  return { ...substitutes, [path]: `${source}\n{ const rows: any = ART; ${statements.join(" ")} }\n` };
}
