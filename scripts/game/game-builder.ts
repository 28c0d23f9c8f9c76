import { isDeepStrictEqual } from "node:util";
import { Compiler, type CompileOptions } from "../../lib/compiler/compile";
import type { OutputScript } from "../../lib/compiler/link";
import { quote } from "../../lib/compiler/lua/literals";
import { scriptsOf, writeScripts } from "../../lib/compiler/output";
import { writeAtomically } from "../../lib/workspace/files";
import { withDefaults, type Settings, type SettingValue } from "../../lib/workspace/settings";
import type { UiGroup } from "../../lib/workspace/ui/layout";
import { regenerate } from "../../lib/workspace/ui/regenerate";
import { loadLayouts, loadModule, type Layouts } from "./content";
import { gameData, refuseMakerWorkspace, UI_FOLDER } from "./game-data";
import { withImportedArt, type ImportedArt } from "./imported-art";
import { ENTRY_SCRIPT } from "./opening-notice";
import { readPatch, type Patch } from "./overrides";

/** The SETTINGS table gives the defaults of the entry Logic, which a choice in Maker's inspector then overrules. */
async function withSettings(scripts: OutputScript[], patch: Patch | undefined): Promise<OutputScript[]> {
  const { SETTINGS } = await loadModule("src/content/settings.ts", patch);
  const spell = (value: SettingValue): string => (typeof value === "string" ? quote(value) : `${value}`);
  return scripts.map((script) =>
    script.path === ENTRY_SCRIPT
      ? { ...script, text: withDefaults(script.text, SETTINGS as Settings, spell) }
      : script,
  );
}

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

  async build({
    regeneratesUi = false,
    imported = {} as ImportedArt,
    outDir = this.outDir,
  } = {}): Promise<void> {
    const patch = await readPatch(this.overrides);
    const substitutes = withImportedArt(patch?.substitutes, imported);
    const compile = (): OutputScript[] => scriptsOf(this.compiler.compile(substitutes));
    const layouts = await loadLayouts(patch, substitutes).catch((error) => {
      // The compiler explains a mistake in a source better, with its place.
      if (!patch) compile();
      throw error;
    });
    const scripts = await withSettings(compile(), patch);
    if (regeneratesUi) this.regenerateUi(substitutes ? await loadLayouts() : layouts);
    refuseMakerWorkspace(outDir);
    for (const note of writeScripts(outDir, scripts, { data: gameData(layouts) })) console.error(note);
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
