import { isDeepStrictEqual } from "node:util";
import { Compiler, type CompileOptions } from "../../lib/compiler/compile";
import type { OutputScript } from "../../lib/compiler/link";
import { scriptsOf, writeScripts } from "../../lib/compiler/output";
import { writeAtomically } from "../../lib/workspace/files";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { regenerate } from "../../lib/workspace/ui/regenerate";
import { loadLayouts, type Layouts } from "./content";
import { gameData, refuseMakerWorkspace, UI_FOLDER } from "./game-data";
import { readPatch } from "./overrides";

/** Builds the game into one folder, as often as asked. Nothing is written until all of it is known to be sound. */
export class GameBuilder {
  private readonly compiler: Compiler;
  /** Each group as it was last written to the package's ui folder. */
  private readonly regenerated = new Map<string, UiGroup>();
  private isWarm = false;

  constructor(
    options: CompileOptions,
    private readonly outDir: string,
    private readonly overrides: string | undefined,
  ) {
    this.compiler = new Compiler(options);
  }

  async build({ regeneratesUi = false } = {}): Promise<void> {
    const patch = await readPatch(this.overrides);
    const compile = (): OutputScript[] => scriptsOf(this.compiler.compile(patch?.substitutes));
    const layouts = await loadLayouts(patch).catch((error) => {
      // The compiler explains a mistake in a source better, with its place.
      if (!patch) compile();
      throw error;
    });
    const scripts = compile();
    if (regeneratesUi) this.regenerateUi(patch ? await loadLayouts() : layouts);
    refuseMakerWorkspace(this.outDir);
    for (const note of writeScripts(this.outDir, scripts, { data: gameData(layouts) })) console.error(note);
  }

  warmUp(): void {
    if (!this.isWarm) this.compiler.warmUp();
    this.isWarm = true;
  }

  /** Brings the package's own ui/*.ui up to date, as `gravehand ui` would. */
  private regenerateUi({ groups }: Layouts): void {
    for (const group of groups.filter((each) => !isDeepStrictEqual(each, this.regenerated.get(each.name)))) {
      const { path, bytes, changed } = regenerate(group, UI_FOLDER, false);
      if (changed) writeAtomically(path, bytes);
      this.regenerated.set(group.name, group);
    }
  }
}
