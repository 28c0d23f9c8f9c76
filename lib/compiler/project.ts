import { posix } from "node:path";
import ts from "typescript";
import { isErased } from "./lower/statements";
import { Types } from "./lower/types";
import { RUNTIME_DIR, RUNTIME_ID, type Layout } from "./layout";
import { outlineOf } from "./outline";
import { pathInPackages, resolvePackage } from "./packages";
import { scriptKindOf } from "./emit/kinds";
import { isTopLevel } from "./syntax";

export interface ModuleName {
  /** Its path without the extension, such as `combat/fight`. */
  id: string;
  /** Its path as a reader would look for it, such as `src/combat/fight.ts`. */
  source: string;
  isRuntime: boolean;
}

/** The facts about a whole program that lowering one of its files depends on. */
export class Project {
  readonly files: ts.SourceFile[];
  /** `role` and `role name` for every member that the program defines: what a call or an assignment may meet. */
  readonly members: Set<string>;

  private lazyTypes: Types | undefined;
  private readonly edges = new Map<string, ts.SourceFile[]>();
  private readonly reach = new Map<ts.SourceFile, Set<ts.SourceFile>>();
  private readonly modules = new Map<ts.SourceFile, ModuleName | undefined>();
  private readonly cycles = new Map<ts.SourceFile, ts.SourceFile[]>();
  private readonly exportNames = new Map<ts.SourceFile, Map<ts.Node | undefined, string>>();

  constructor(
    readonly program: ts.Program,
    readonly layout: Layout,
  ) {
    this.files = program.getSourceFiles().filter((file) => !file.isDeclarationFile && this.moduleOf(file));
    const outlines = this.files.filter((file) => !this.moduleOf(file)!.isRuntime).map(outlineOf);
    const lists = outlines.flatMap(({ members }) => Object.entries(members));
    this.members = new Set(
      lists.flatMap(([role, names]) => names.flatMap((name) => [role, `${role} ${name}`])),
    );
  }

  /** Made on first use: a build that is served from the cache needs no checker. */
  get types(): Types {
    return (this.lazyTypes ??= new Types(this.program));
  }

  moduleOf(file: ts.SourceFile): ModuleName | undefined {
    if (!this.modules.has(file)) this.modules.set(file, this.findModule(file));
    return this.modules.get(file);
  }

  private findModule(file: ts.SourceFile): ModuleName | undefined {
    const { fileName } = file;
    const roots = [{ dir: RUNTIME_DIR, id: RUNTIME_ID }, ...this.layout.roots];
    const root = roots.find(({ dir }) => fileName.startsWith(`${dir}/`));
    if (!root) return this.packageModuleOf(file);
    const path = fileName.slice(root.dir.length + 1);
    const isRuntime = root.dir === RUNTIME_DIR;
    const source = `${isRuntime ? "lib/compiler/runtime" : posix.basename(root.dir)}/${path}`;
    return { id: posix.join(root.id, path.replace(/\.ts$/, "")), source, isRuntime };
  }

  private packageModuleOf(file: ts.SourceFile): ModuleName | undefined {
    if (file.isDeclarationFile || !this.program.isSourceFileFromExternalLibrary(file)) return undefined;
    const source = pathInPackages(file.fileName);
    return source === undefined ? undefined : { id: source.replace(/\.ts$/, ""), source, isRuntime: false };
  }

  runtimeFile(module: string): ts.SourceFile {
    return this.program.getSourceFile(`${RUNTIME_DIR}/${module}.ts`)!;
  }

  /** How many parameters `module.function` of the runtime has, if it exists. */
  runtimeArity(path: string): number | undefined {
    const [module, name] = path.split(".");
    const { checker } = this.types;
    const symbol = checker.tryGetMemberInModuleExports(
      name,
      checker.getSymbolAtLocation(this.runtimeFile(module))!,
    );
    const declaration = symbol && this.types.resolve(symbol).valueDeclaration;
    return declaration && ts.isFunctionDeclaration(declaration) ? declaration.parameters.length : undefined;
  }

  importedFile({
    moduleSpecifier,
    parent,
  }: ts.ImportDeclaration | ts.ExportDeclaration): ts.SourceFile | undefined {
    return (
      moduleSpecifier &&
      this.resolveImport(parent.getSourceFile(), (moduleSpecifier as ts.StringLiteral).text)
    );
  }

  resolveImport(importer: ts.SourceFile, specifier: string): ts.SourceFile | undefined {
    if (!specifier.startsWith(".")) return resolvePackage(this.program, importer, specifier);
    const path = posix.join(posix.dirname(importer.fileName), specifier).replace(/\.[jt]s$|\/$/, "");
    return this.program.getSourceFile(`${path}.ts`) ?? this.program.getSourceFile(`${path}/index.ts`);
  }

  /** The files that import this one, and that it imports, by any route. Empty outside a cycle. */
  cycleOf(file: ts.SourceFile): ts.SourceFile[] {
    if (!this.cycles.has(file))
      this.cycles.set(
        file,
        [...this.reachOf(file)].filter((other) => this.reachOf(other).has(file)),
      );
    return this.cycles.get(file)!;
  }

  existsAtRunTime(node: ts.Node): boolean {
    if (ts.isSourceFile(node) || ts.isFunctionDeclaration(node)) return true;
    return !isErased(node) && !(ts.isClassDeclaration(node) && scriptKindOf(this.types, node));
  }

  /** Whether the file has any code of its own, apart from its scripts. */
  hasModuleScript(file: ts.SourceFile): boolean {
    const hasCode = (statement: ts.Statement): boolean => {
      if (ts.isImportDeclaration(statement)) return !statement.importClause;
      if (ts.isExportDeclaration(statement))
        return (
          !statement.isTypeOnly &&
          Boolean(statement.moduleSpecifier ?? (statement.exportClause as ts.NamedExports).elements.length)
        );
      return !isErased(statement) && this.existsAtRunTime(statement);
    };
    return !file.isDeclarationFile && this.moduleOf(file) !== undefined && file.statements.some(hasCode);
  }

  /** The key of a top-level declaration in its module's exports. */
  exportName(declaration: ts.Declaration): string | undefined {
    if (!isTopLevel(declaration)) return undefined;
    const file = declaration.getSourceFile();
    const exported = this.exportsOf(file).get(declaration);
    if (exported !== undefined) return exported;
    const hasScript = file.statements.some(
      (each) => ts.isClassDeclaration(each) && !isErased(each) && !this.existsAtRunTime(each),
    );
    const name = ts.getNameOfDeclaration(declaration)?.getText();
    return hasScript && name ? `_${name}` : undefined;
  }

  private exportsOf(file: ts.SourceFile): Map<ts.Node | undefined, string> {
    if (!this.exportNames.has(file)) {
      const { checker } = this.types;
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(file)!);
      this.exportNames.set(
        file,
        new Map(symbols.map((symbol) => [this.types.resolve(symbol).valueDeclaration, symbol.name])),
      );
    }
    return this.exportNames.get(file)!;
  }

  private reachOf(file: ts.SourceFile): Set<ts.SourceFile> {
    if (!this.reach.has(file)) this.reach.set(file, this.closure(file, "valueImports"));
    return this.reach.get(file)!;
  }

  /** Every file that this one imports, directly or not. */
  closure(file: ts.SourceFile, edges: "imports" | "valueImports"): Set<ts.SourceFile> {
    const importsOf = (each: ts.SourceFile): ts.SourceFile[] => {
      const key = `${edges} ${each.fileName}`;
      if (!this.edges.has(key))
        this.edges.set(
          key,
          outlineOf(each)[edges].flatMap((specifier) => this.resolveImport(each, specifier) ?? []),
        );
      return this.edges.get(key)!;
    };
    const found = new Set(importsOf(file));
    for (const each of found) for (const next of importsOf(each)) found.add(next);
    return found;
  }
}
