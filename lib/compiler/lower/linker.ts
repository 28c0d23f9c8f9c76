import { posix } from "node:path";
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import * as lua from "../lua/ast";
import { pascalCase } from "../lua/names";
import { markOf } from "../module-calls";
import { isConstant } from "../syntax";
import type { Lowering } from "./context";

type Source = ts.SourceFile | string;

const NUMBER_FUNCTIONS = ["abs", "ceil", "floor", "max", "min", "sqrt"];

/** Turns references to other modules into calls that load them at the top of the current method. */
export class Linker {
  /** The modules that any method of the file loads, by id. */
  readonly dependencies = new Set<string>();
  /** Every reference to a module of the file's own import cycle. */
  readonly cyclicUses: { node: ts.Node; module: string }[] = [];
  /** What the file's scripts take from the rest of it, by its key in the exports. */
  readonly usedByScripts = new Set<string>();
  readonly usedImports = new Set<ts.Node>();
  /** Look-ups such as `fightModule.startFight`, which give the same value whenever they are made. */
  readonly constantMembers = new WeakSet<lua.Expression>();
  private owner: "script" | "module" = "script";
  private tables = new Map<ts.SourceFile, lua.Identifier>();
  /** The locals that hold members, by the module or Lua library that they come from. */
  private cached = new Map<Source, Map<string, lua.Identifier>>();

  constructor(private readonly cx: Lowering) {}

  startMethod(owner: "script" | "module"): void {
    this.owner = owner;
    this.tables = new Map();
    this.cached = new Map();
  }

  /** The exports of a module. */
  table(file: ts.SourceFile): lua.Identifier {
    let table = this.tables.get(file);
    if (!table) {
      const stem = pascalCase(posix.basename(file.fileName.replace(/(\/index)?\.ts$/, "")));
      const name = this.isLoading(file) ? "exports" : `${stem.charAt(0).toLowerCase()}${stem.slice(1)}Module`;
      table = lua.name(this.cx.names.claim(name, "outermost"));
      table.origin = this.owner === "script" ? "load" : "variable";
      this.tables.set(file, table);
    }
    return table;
  }

  /** Whether the method has asked for the exports of the module as a table. */
  usesTable(file: ts.SourceFile): boolean {
    return this.tables.has(file);
  }

  /** A top-level declaration as a member of its module's exports; in a local when it can never change. */
  exported(declaration: ts.Declaration, name: string, use: ts.Node): lua.Expression {
    const { project, file: current } = this.cx;
    const file = declaration.getSourceFile();
    if (!project.moduleOf(file)) return this.cx.refuse(use, "foreign-import", file.fileName);
    if (file === current) this.usedByScripts.add(name);
    else if (project.cycleOf(current).includes(file))
      this.cyclicUses.push({ node: use, module: project.moduleOf(file)!.id });
    else if (isConstant(declaration)) return this.constant(file, name, ts.isFunctionDeclaration(declaration));
    return lua.index(this.table(file), name);
  }

  runtime(path: string): lua.Expression {
    const [module, name] = path.split(".");
    const file = this.cx.project.runtimeFile(module);
    if (this.isLoading(file)) return lua.index(this.table(file), name);
    return this.constant(file, name, this.cx.project.runtimeArity(path) !== undefined);
  }

  /** A function of one of Lua's libraries, such as `math.floor`. */
  library(library: string, name: string): lua.Expression {
    return this.constant(library, name, false);
  }

  /** A call that runs the module if it has not run yet, and gives its exports. */
  load(file: ts.SourceFile): lua.Expression {
    const { id } = this.cx.project.moduleOf(file)!;
    this.dependencies.add(id);
    return lua.call(markOf(id));
  }

  /** What the method has to do before its body: load other modules, `first` in that order, and fill its locals. */
  prologue(first: ts.SourceFile[]): lua.Statement[] {
    const sources = [...new Set([...first, ...this.tables.keys(), ...this.cached.keys()])];
    const files = sources.filter((each) => typeof each !== "string").filter((file) => !this.isLoading(file));
    const libraries = sources.filter((each) => typeof each === "string");
    return [
      ...files.flatMap((file) => {
        const table = this.tables.get(file);
        if (table) return [lua.local(table, this.load(file)), ...this.members(file, table)];
        return this.cached.has(file)
          ? this.members(file, this.load(file))
          : tstl.createExpressionStatement(this.load(file));
      }),
      ...libraries.flatMap((library) => this.members(library, lua.name(library))),
    ];
  }

  private members(source: Source, table: lua.Expression): lua.Statement[] {
    return [...(this.cached.get(source) ?? [])].map(([name, local]) =>
      lua.local(local, lua.index(table, name)),
    );
  }

  private isLoading(file: ts.SourceFile): boolean {
    return this.owner === "module" && file === this.cx.file;
  }

  /** A module loads once, so its functions reach these as upvalues. A script's method would pay on each call. */
  private constant(source: Source, name: string, isFunction: boolean): lua.Expression {
    if (this.owner === "script") {
      const member = lua.index(typeof source === "string" ? lua.name(source) : this.table(source), name);
      this.constantMembers.add(member);
      return Object.assign(member, { isFunction });
    }
    if (!this.cached.has(source)) this.cached.set(source, new Map());
    const locals = this.cached.get(source)!;
    if (!locals.has(name)) {
      const local = lua.name(this.cx.names.claim(name, "outermost"));
      const givesNumber = source === "math" && NUMBER_FUNCTIONS.includes(name);
      locals.set(name, {
        ...local,
        origin: isFunction ? "function" : "variable",
        isImported: true,
        givesNumber,
      });
    }
    return locals.get(name)!;
  }
}
