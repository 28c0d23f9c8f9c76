import ts from "typescript";
import { readCache, toolchainHash, writeCache } from "../cache";
import { digest } from "../workspace/files";
import { TooLarge, withinStack } from "./depth";
import { fromTypeScript, type Diagnostic } from "./diagnostics";
import { normalPath, type Layout } from "./layout";
import { link, type Build } from "./link";
import { outlineOf } from "./outline";
import { createProgram } from "./program";
import { Project } from "./project";
import { entityInLogicDiagnostics } from "./emit/logic-entity";
import { lowerFile } from "./transformer";
import type { Unit } from "./unit";

export interface CompileOptions {
  sourceDir: string;
  /** Starts the names of generated scripts. */
  prefix: string;
  /** The folder under RootDesk/MyDesk for the scripts. By default they go straight into it. */
  folder?: string;
  /** Whether the modules of a folder share one Logic. By default each has its own, with a `Load` method. */
  bundles?: boolean;
  /** The sources of a build with the same prefix that these import from, and that runs beside them. */
  linkedDir?: string;
  /** Texts to compile in place of what is on disk, by absolute path. A path may be new. */
  substitutes?: Record<string, string>;
  /** Whether to keep the compiled sources on disk for later processes. */
  usesDiskCache?: boolean;
}

const WARM_UP_FILES = 16;

/** Compiles a folder again and again, each time only the files that an edit can have affected. */
export class Compiler {
  private readonly layout: Layout;
  private readonly units = new Map<string, { key: string; unit: Unit }>();
  private program: ts.Program | undefined;
  /** The files that the last call had to compile. */
  recompiled: string[] = [];

  constructor(private readonly options: CompileOptions) {
    const { sourceDir, linkedDir, prefix, folder = "", bundles = false } = options;
    const dir = normalPath(sourceDir);
    const roots = linkedDir
      ? [
          { dir, id: dir.split("/").at(-1)! },
          { dir: normalPath(linkedDir), id: "" },
        ]
      : [{ dir, id: "" }];
    this.layout = { prefix, folder, bundles, roots };
  }

  compile(substitutes = this.options.substitutes ?? {}): Build {
    this.recompiled = [];
    try {
      const program = (this.program = createProgram(this.layout, substitutes, this.program));
      const ownFiles = (): ts.SourceFile[] =>
        program
          .getSourceFiles()
          .filter(({ fileName }) => fileName.startsWith(`${this.layout.roots[0].dir}/`));
      return withinStack(ownFiles, () => this.build(program));
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.program = undefined;
      return { scripts: [], diagnostics: [error.diagnostic] };
    }
  }

  private build(program: ts.Program): Build {
    const syntax = program.getSyntacticDiagnostics();
    if (syntax.length > 0) return { scripts: [], diagnostics: syntax.map(fromTypeScript) };

    const project = new Project(program, this.layout);
    const shared = sharedKey(project);
    const unitOf = (file: ts.SourceFile): Unit =>
      this.cachedUnit(project, file, unitKey(project, file, shared));
    const isRuntime = (file: ts.SourceFile): boolean => project.moduleOf(file)!.isRuntime;
    const units = project.files.filter((file) => !isRuntime(file)).map(unitOf);
    // The runtime is compiled only as far as it is used.
    const runtime = new Map(
      project.files.filter(isRuntime).map((file) => [project.moduleOf(file)!.id, file]),
    );
    for (const { dependencies } of units)
      for (const id of dependencies) {
        if (runtime.has(id)) units.push(unitOf(runtime.get(id)!));
        runtime.delete(id);
      }
    return link(units, this.layout);
  }

  /** A build served from the disk cache has run little of TypeScript, so the first edit would pay for its start. */
  warmUp(): void {
    if (!this.program || this.recompiled.length >= WARM_UP_FILES) return;
    const project = new Project(this.program, this.layout);
    const step = Math.ceil(project.files.length / WARM_UP_FILES);
    for (const file of project.files.filter((_, index) => index % step === 0)) compileFile(project, file);
  }

  /** All builds share one compiled runtime, and a linked source is stored where its own build put it. */
  private diskSlotOf(project: Project, file: ts.SourceFile): string | undefined {
    const { isRuntime, id } = project.moduleOf(file)!;
    return isRuntime || this.options.usesDiskCache ? `${id} ${file.fileName}` : undefined;
  }

  private cachedUnit(project: Project, file: ts.SourceFile, key: string): Unit {
    const known = this.units.get(file.fileName);
    const holds = ({ assumptions }: Unit): boolean =>
      Object.entries(assumptions).every(([member, exists]) => project.members.has(member) === exists);
    if (known?.key === key && holds(known.unit)) return known.unit;
    const slot = this.diskSlotOf(project, file);
    let unit = slot === undefined ? undefined : readCache<Unit>(slot, key);
    if (!unit || !holds(unit)) {
      unit = withinStack(
        () => [file],
        () => compileFile(project, file),
      );
      this.recompiled.push(file.fileName);
      if (slot !== undefined) writeCache(slot, key, unit);
    }
    this.units.set(file.fileName, { key, unit });
    return unit;
  }
}

/** What every file's output depends on. */
function sharedKey(project: Project): string {
  const typings = project.program
    .getSourceFiles()
    .filter((file) => file.isDeclarationFile && project.moduleOf(file));
  const globals = [...typings, ...project.files.filter((file) => outlineOf(file).isGlobal)];
  return digest(globals.map((file) => outlineOf(file).textHash).join());
}

function unitKey(project: Project, file: ts.SourceFile, shared: string): string {
  if (project.moduleOf(file)!.isRuntime) return toolchainHash();
  const imported = [...project.closure(file, "imports")].map(
    (each) => `${each.fileName} ${outlineOf(each).surfaceHash}`,
  );
  return digest([toolchainHash(), shared, outlineOf(file).textHash, ...imported].join("\n"));
}

function typeDiagnostics(project: Project, file: ts.SourceFile): Diagnostic[] {
  const own = entityInLogicDiagnostics(project.types, file);
  const isExplained = ({ line, column }: Diagnostic): boolean =>
    own.some((each) => each.line === line && each.column === column);
  return [
    ...own,
    ...project.program
      .getSemanticDiagnostics(file)
      .map(fromTypeScript)
      .filter((each) => !isExplained(each)),
  ];
}

function compileFile(project: Project, file: ts.SourceFile): Unit {
  const diagnostics = typeDiagnostics(project, file);
  if (diagnostics.length === 0) return lowerFile(project, file);
  return { file: file.fileName, scripts: [], dependencies: [], earlyUses: [], assumptions: {}, diagnostics };
}

/** Compiles a folder of TypeScript to mLua scripts, in memory. */
export function compile(options: CompileOptions): Build {
  return new Compiler(options).compile();
}
