import { join } from "node:path";
import { tsImport } from "tsx/esm/api";
import { filesBelow, hashFiles } from "../../lib/compiler/cache";
import { PACKAGE_ROOT } from "../../lib/package-root";

/** Node keeps a module for good once it is imported, so a watcher needs a new copy to see edited tables. */
function importAfresh<T>(specifier: string): Promise<T> {
  return tsImport(specifier, { parentURL: import.meta.url, tsconfig: false });
}

/** Checks the content tables and writes the game's data files, whenever their sources have changed. */
export class ContentWatch {
  private readonly hashes = new Map<string, string>();

  constructor(private readonly outDir: string) {}

  /** Returns what is wrong with the content; then nothing is written. */
  async refresh(): Promise<string[]> {
    const [content, ui] = ["src/content", "ui"].map((dir) =>
      hashFiles(filesBelow(join(PACKAGE_ROOT, dir), /\.(ts|ui)$/)),
    );
    if (this.hashes.get("content") !== content) {
      const { validateContent } =
        await importAfresh<typeof import("./validate-content")>("./validate-content.ts");
      const problems = await validateContent();
      if (problems.length > 0) return problems;
    }
    if (this.hashes.get("ui") !== ui)
      (await importAfresh<typeof import("./game-data")>("./game-data.ts")).writeGameData(this.outDir);
    this.hashes.set("content", content).set("ui", ui);
    return [];
  }
}
