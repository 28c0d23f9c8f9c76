import { basename } from "node:path";
import ts from "typescript";
import * as lua from "../lua/ast";
import { markOf } from "../module-calls";
import { isConstant } from "../syntax";
import type { Lowering } from "./context";

/** Turns references to other modules into calls that load them at the top of the current method. */
export class Linker {
  /** The modules that any method of the file loads, by id. */
  readonly dependencies = new Set<string>();
  /** Every reference to a module of the file's own import cycle. */
  readonly cyclicUses: { node: ts.Node; module: string }[] = [];
  readonly usedImports = new Set<ts.Node>();
  /** Look-ups such as `fight_module.startFight`, which give the same value whenever they are made. */
  readonly constantMembers = new WeakSet<lua.Expression>();
  private owner: "script" | "module" = "script";
  private tables = new Map<ts.SourceFile, lua.Identifier>();
  private cached = new Map<string, { local: lua.Identifier; value: lua.Expression }>();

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
      const name = this.isLoading(file) ? "exports" : `${basename(file.fileName, ".ts")}_module`;
      this.tables.set(file, (table = lua.name(this.cx.names.claim(name, "outermost"))));
    }
    return table;
  }

  /** A top-level declaration as a member of its module's exports; in a local when it can never change. */
  exported(declaration: ts.Declaration, name: string, use: ts.Node): lua.Expression {
    const { project, file: current } = this.cx;
    const file = declaration.getSourceFile();
    if (!project.moduleOf(file)) return this.cx.refuse(use, "foreign-import", file.fileName);
    const member = lua.index(this.table(file), name);
    if (file === current) return member;
    if (project.cycleOf(current).includes(file)) {
      this.cyclicUses.push({ node: use, module: project.moduleOf(file)!.id });
      return member;
    }
    return isConstant(declaration) ? this.cache(`${file.fileName}:${name}`, name, member) : member;
  }

  runtime(path: string): lua.Expression {
    const [module, name] = path.split(".");
    const file = this.cx.project.runtimeFile(module);
    const member = lua.index(this.table(file), name);
    return this.isLoading(file) ? member : this.cache(`${file.fileName}:${name}`, name, member);
  }

  /** A function of one of Lua's libraries, such as `math.floor`. */
  library(library: string, name: string): lua.Expression {
    return this.cache(`${library}.${name}`, name, lua.index(lua.name(library), name));
  }

  /** What the method has to do before its body: load modules, `first` in that order, and fill its locals. */
  prologue(first: ts.SourceFile[]): lua.Statement[] {
    const files = [...new Set([...first, ...this.tables.keys()])];
    const loads = files.map((file) => {
      if (this.isLoading(file)) return lua.local(this.table(file), lua.list([]));
      const { id } = this.cx.project.moduleOf(file)!;
      this.dependencies.add(id);
      return lua.local(this.table(file), lua.call(markOf(id)));
    });
    return [...loads, ...[...this.cached.values()].map(({ local, value }) => lua.local(local, value))];
  }

  private isLoading(file: ts.SourceFile): boolean {
    return this.owner === "module" && file === this.cx.file;
  }

  /** A module loads once, so its functions reach these as upvalues. A script's method would pay on each call. */
  private cache(key: string, name: string, value: lua.Expression): lua.Expression {
    if (this.owner === "script") {
      this.constantMembers.add(value);
      return value;
    }
    if (!this.cached.has(key))
      this.cached.set(key, { local: lua.name(this.cx.names.claim(name, "outermost")), value });
    return this.cached.get(key)!.local;
  }
}
