import ts from "typescript";
import { RPC_PARAMETERS } from "../../msw/names";
import * as tstl from "typescript-to-lua";
import { diagnose, placeOf, type Diagnostic, type DiagnosticCode } from "../diagnostics";
import * as lua from "../lua/ast";
import { NameScopes } from "../lua/names";
import { COMPUTED_NAME, type MemberRole } from "../outline";
import type { Project } from "../project";
import { lineOf } from "../syntax";
import type { JumpScope } from "./jumps";
import { writtenName } from "./keys";
import { Linker } from "./linker";
import { mayRunCode, ordered, type Step } from "./order";
import type { Types } from "./types";
import { Usage } from "./usage";

/** A TypeScript variable as a Lua local. */
export interface Variable {
  local: lua.Identifier;
  /** Used before its declaration was reached, so it is declared at the top of its block. */
  isHoisted?: boolean;
  isPending?: boolean;
  /** The local holds the value plus one, ready to index an array. */
  isShifted?: boolean;
  isWhole?: boolean;
  /** A second local that holds the value plus one. */
  asIndex?: lua.Identifier;
  /** Further locals: the position of the array's last element, and how many have left the front of a queue. */
  counts?: { last: lua.Identifier; taken?: lua.Identifier };
  /** While a loop adds to the text, its pieces so far. */
  pieces?: { list: lua.Identifier; count: lua.Identifier };
}

export interface Captured<T> {
  statements: lua.Statement[];
  result: T;
}

const IMPLICIT_NAMES = [...RPC_PARAMETERS, "__base", "__callBase"];

/** The state of lowering one file. An expression is returned; the statements it needs first are emitted. */
export class Lowering {
  readonly diagnostics: Diagnostic[] = [];
  readonly types: Types;
  readonly usage: Usage;
  readonly linker: Linker;
  readonly variables = new Map<ts.Node, Variable>();
  /** What `this` is inside each method. */
  readonly receivers = new Map<ts.Node, lua.Identifier>();
  readonly classTables = new Map<ts.Node, lua.Identifier>();
  /** Expressions that are already evaluated, such as the checked part of an optional chain. */
  readonly evaluated = new Map<ts.Node, lua.Expression>();
  /** The locals that hold a field of a Map or a Set through a loop, as `scores_places`. */
  readonly collectionFields = new Map<string, lua.Expression>();
  /** Locals that are assigned again, and whether a call could be what assigns them. */
  readonly changing = new Map<lua.Expression, "here" | "anywhere">();
  /** What `anyMember` has answered. The output holds for as long as these answers do. */
  readonly assumptions: Record<string, boolean> = {};
  names!: NameScopes;
  jumpScopes: JumpScope[] = [];
  /** The script method being lowered, if it returns nothing: Maker refuses `return f()` in one. */
  voidMethod?: ts.Node;
  private line = 0;

  constructor(
    readonly project: Project,
    readonly file: ts.SourceFile,
    readonly transformation: tstl.TransformationContext,
  ) {
    this.types = project.types;
    this.usage = new Usage(file, this.types);
    this.linker = new Linker(this);
    this.startMethod("script");
  }

  /** Begins the body of an mLua method, which shares no local with any other. */
  startMethod(owner: "script" | "module"): void {
    const { checker } = this.types;
    const isGlobal = (name: string): boolean =>
      IMPLICIT_NAMES.includes(name) ||
      this.types.isNative(
        checker.resolveName(name, undefined, ts.SymbolFlags.Value, false)?.valueDeclaration,
      );
    this.names = new NameScopes(isGlobal);
    this.variables.clear();
    this.linker.startMethod(owner);
  }

  /** Whether anything in the program may have a member of this role and key, or of this role and any key. */
  anyMember(role: MemberRole, key?: string): boolean {
    // The runtime calls only its own classes, by their own types.
    if (this.project.moduleOf(this.file)!.isRuntime) return false;
    const has = (member: string): boolean => (this.assumptions[member] = this.project.members.has(member));
    if (!has(role)) return false;
    return key === undefined || has(`${role} ${writtenName(key)}`) || has(`${role} ${COMPUTED_NAME}`);
  }

  refuse(node: ts.Node, code: DiagnosticCode, ...details: string[]): lua.Expression {
    const place = placeOf(node);
    if (!this.diagnostics.some((known) => known.line === place.line && known.code === code))
      this.diagnostics.push(diagnose(place, code, ...details));
    return lua.nil();
  }

  expression(node: ts.Expression): lua.Expression {
    return this.evaluated.get(node) ?? this.transformation.transformExpression(node);
  }

  statement(node: ts.Statement): void {
    this.at(node, () => this.transformation.transformNode(node));
  }

  /** Attributes what the action emits to the line of the node. */
  at<T>(node: ts.Node, action: () => T): T {
    const outer = this.line;
    this.line = lineOf(node);
    const result = action();
    this.line = outer;
    return result;
  }

  emit(...statements: lua.Statement[]): void {
    for (const statement of statements) statement.line ??= this.line;
    this.transformation.addPrecedingStatements(statements);
  }

  /** Collects what the action emits, to be placed in the current Lua block. */
  capture<T>(action: () => T): Captured<T> {
    this.transformation.pushPrecedingStatements();
    const result = action();
    return { statements: this.transformation.popPrecedingStatements(), result };
  }

  /** Collects what the action emits as a Lua block of its own. */
  block(action: () => void): lua.Statement[] {
    return this.names.within(() => this.capture(action).statements);
  }

  newLocal(name: string): lua.Identifier {
    return lua.name(this.names.claim(name));
  }

  temporary(value?: lua.Expression, name = "value"): lua.Identifier {
    const local = this.newLocal(name);
    this.emit(lua.local(local, value));
    return local;
  }

  /** An expression that can be repeated, and that nothing evaluated later can change. */
  pin(value: lua.Expression): lua.Expression {
    return this.changing.has(value) ? this.temporary(value) : this.reusable(value);
  }

  /** An expression that can be repeated at once. */
  reusable(value: lua.Expression): lua.Expression {
    const isFixed =
      lua.isLiteral(value) || tstl.isIdentifier(value) || this.linker.constantMembers.has(value);
    return isFixed ? value : this.temporary(value);
  }

  /** The same for operands that are in order already. */
  reusableAll(values: lua.Expression[]): lua.Expression[] {
    return this.ordered(values.map((each) => () => this.reusable(each)));
  }

  /** Evaluates an expression for its effects alone. */
  discard(value: lua.Expression): void {
    if (lua.isCall(value)) this.emit(tstl.createExpressionStatement(value));
    else if (!lua.isLiteral(value) && !tstl.isIdentifier(value)) this.temporary(value, "_");
  }

  /** Lowers operands so that they take their values from left to right, as in JavaScript. */
  ordered(operands: readonly Step[]): lua.Expression[] {
    return ordered(this, operands);
  }

  mayRunCode(value: lua.Expression): boolean {
    return mayRunCode(this, value);
  }

  /** Calls a function of lib/compiler/runtime, named as `module.function`, with its exact arity. */
  helper(path: string, ...args: lua.Expression[]): lua.Expression {
    return lua.call(this.linker.runtime(path), ...padded(args, this.project.runtimeArity(path) ?? 0));
  }

  /** A block that only calls a helper, for the rare branch of a shortcut. */
  helperBlock(path: string, ...args: lua.Expression[]): lua.Statement[] {
    return this.block(() => this.discard(this.helper(path, ...args)));
  }
}

/** Maker's checker refuses a call with too few arguments. */
export function padded(args: lua.Expression[], count: number): lua.Expression[] {
  return [...args, ...Array.from({ length: count - args.length }, lua.nil)];
}
