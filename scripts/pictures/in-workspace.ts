import { unlessRefused } from "../../lib/workspace/json/read";
import { readSprites } from "../../lib/workspace/sprites";
import { Inventory } from "../../lib/workspace/sync/inventory";
import { MANIFEST_PATH, readManifest } from "../../lib/workspace/sync/manifest";
import { lastExport } from "./exports";
import { matchImports, type Imports } from "./imports";
import { describeImports } from "./report";
import { readSources, type Source } from "./sources";

/** A damaged manifest is left for the sync to explain. */
export function importsIn(workspace: string, sources: Source[], overrides: string | undefined): Imports {
  const inventory = new Inventory(workspace);
  const known = unlessRefused(() => {
    const bytes = inventory.read(MANIFEST_PATH);
    return bytes && readManifest(bytes, MANIFEST_PATH).pictures;
  });
  return matchImports(sources, readSprites(inventory), known, lastExport(overrides));
}

/** The imports of a workspace through a sync, or through each sync of a watch. */
export class WorkspaceArt {
  private imports?: Imports;
  private told = "";

  constructor(
    private readonly workspace: string,
    private readonly overrides: string | undefined,
  ) {}

  /** Looks afresh. */
  readonly ruids = async (): Promise<Imports["ruids"]> => {
    this.imports = importsIn(this.workspace, await readSources(this.overrides), this.overrides);
    return this.imports.ruids;
  };

  get record(): Imports["record"] | undefined {
    return this.imports?.record;
  }

  /** The report, unless it is the same as the last. */
  news(): string | undefined {
    const report = this.imports && describeImports(this.imports).join("\n");
    if (report === undefined || report === this.told) return undefined;
    return (this.told = report);
  }
}
