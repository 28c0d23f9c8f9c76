import type { Block, Expression, FunctionBody, Loop, Name, Node, Span, Usage, Variable, Word } from "./ast";
import { childrenOf } from "./children";
import { MAX_TREE_DEPTH } from "./limits";

type Fail = (reason: string, where: Span) => never;

/** A `for` keeps its state in three hidden locals. */
const HIDDEN_LOOP_LOCALS = ["(for state)", "(for limit)", "(for step)"];

interface OpenBlock {
  /** For each label, the statement after which a `goto` may jump to it without skipping a local. */
  labels: Map<string, { reachableAfter: number; local?: string }>;
  position: number;
}

interface OpenFunction {
  isVariadic: boolean;
  locals: Variable[];
  upvalues: Set<Variable>;
  blocks: OpenBlock[];
  loops: number;
  /** Values of an unfinished call or list, which hold registers. */
  pending: number;
  usage: Usage;
}

function declaredName(statement: Node): string | undefined {
  if (statement.kind === "Local") return statement.names[0].name;
  return statement.kind === "LocalFunction" ? statement.name.name : undefined;
}

class Resolver {
  private readonly functions: OpenFunction[] = [];
  /** For each name, the variables in scope, innermost last, with the depth of their function. */
  private readonly visible = new Map<string, { variable: Variable; depth: number }[]>();
  private readonly environment: Variable = { name: "_ENV", isReassigned: false };
  private treeDepth = 0;

  constructor(private readonly fail: Fail) {}

  private get current(): OpenFunction {
    return this.functions[this.functions.length - 1];
  }

  inFunction(isVariadic: boolean, implicit: string[], visitInside: () => void): Usage {
    const usage = { locals: 0, upvalues: 0, registers: 0 };
    const upvalues = new Set<Variable>();
    this.functions.push({ isVariadic, locals: [], upvalues, blocks: [], loops: 0, pending: 0, usage });
    this.inScope(() => {
      for (const name of implicit) this.declare(name);
      visitInside();
    });
    this.functions.pop();
    return { ...usage, upvalues: upvalues.size };
  }

  visitFunction(node: FunctionBody, implicit: string[]): void {
    node.usage = this.inFunction(node.isVariadic, implicit, () => {
      this.declareAll(node.params);
      this.visit(node.body);
    });
  }

  visit(node: Node): void {
    if (++this.treeDepth > MAX_TREE_DEPTH) {
      this.fail(`This expression chains more than ${MAX_TREE_DEPTH} steps. Split it with locals.`, node);
    }
    this.visitByKind(node);
    this.treeDepth -= 1;
  }

  private visitByKind(node: Node): void {
    switch (node.kind) {
      case "Name":
        return this.bind(node);
      case "Block":
        return this.visitBlock(node);
      case "Function":
        return this.visitFunction(node, []);
      case "Local":
        this.visitList(node.values);
        return this.declareAll(node.names);
      case "LocalFunction":
        this.declareAll([node.name]);
        return this.visit(node.value);
      case "FunctionDeclaration":
        this.visitTarget(node.target);
        return this.visitFunction(node.value, node.isMethod ? ["self"] : []);
      case "Assign":
        for (const target of node.targets) this.visitTarget(target);
        return this.visitList(node.values);
      case "CompoundAssign":
        this.visitTarget(node.target);
        return this.visit(node.value);
      case "Call":
      case "MethodCall":
      case "Return":
        return this.visitList(childrenOf(node));
      case "While":
      case "Repeat":
      case "NumericFor":
      case "GenericFor":
        return this.visitLoop(node);
      case "Break":
      case "Continue":
        if (this.current.loops === 0) this.fail(`'${node.kind.toLowerCase()}' is not inside a loop.`, node);
        return;
      case "Goto":
        return this.checkGoto(node.label);
      case "Vararg":
        if (!this.current.isVariadic) this.fail("'...' is used outside a function that takes '...'.", node);
        return;
      default:
        for (const child of childrenOf(node)) this.visit(child);
    }
  }

  private visitTarget(target: Expression): void {
    this.visit(target);
    if (target.kind === "Name" && target.variable) target.variable.isReassigned = true;
  }

  private visitList(nodes: Node[]): void {
    const open = this.current;
    for (const node of nodes) {
      this.visit(node);
      open.pending += 1;
      open.usage.registers = Math.max(open.usage.registers, open.locals.length + open.pending);
    }
    open.pending -= nodes.length;
  }

  private visitLoop(loop: Loop): void {
    this.inScope(() => {
      if (loop.kind === "While") this.visit(loop.condition);
      if ("names" in loop) {
        this.visitList(loop.values);
        for (const name of HIDDEN_LOOP_LOCALS) this.declare(name);
        this.declareAll(loop.names);
      }
      this.current.loops += 1;
      this.visitBlock(loop.body, loop.kind === "Repeat" ? loop.condition : undefined);
      this.current.loops -= 1;
    });
  }

  /** The condition of a `repeat` sees the locals of its body. */
  private visitBlock(block: Block, until?: Expression): void {
    const open = { labels: this.labelsOf(block, until !== undefined), position: 0 };
    this.current.blocks.push(open);
    this.inScope(() => {
      for (const statement of block.statements) {
        this.visit(statement);
        open.position += 1;
      }
      if (until) this.visit(until);
    });
    this.current.blocks.pop();
  }

  private labelsOf({ statements }: Block, hasUntil: boolean): OpenBlock["labels"] {
    const labels: OpenBlock["labels"] = new Map();
    // Locals are out of scope again at the labels that end a block.
    const lastCode = hasUntil ? Infinity : statements.findLastIndex(({ kind }) => kind !== "Label");
    let barrier: { reachableAfter: number; local?: string } = { reachableAfter: -1 };
    statements.forEach((statement, index) => {
      const local = declaredName(statement);
      if (local !== undefined) barrier = { reachableAfter: index, local };
      if (statement.kind !== "Label") return;
      const { name } = statement.label;
      if (labels.has(name)) this.fail(`This block already has a label '${name}'.`, statement);
      labels.set(name, index > lastCode ? { reachableAfter: -1 } : barrier);
    });
    return labels;
  }

  private checkGoto(label: Word): void {
    const block = this.current.blocks.findLast(({ labels }) => labels.has(label.name));
    const target = block?.labels.get(label.name);
    if (!block || !target) this.fail(`No label '${label.name}' is visible from here.`, label);
    if (block.position < target.reachableAfter) {
      this.fail(`This goto jumps into the scope of the local '${target.local}'.`, label);
    }
  }

  private inScope(visitInside: () => void): void {
    const { locals } = this.current;
    const outerCount = locals.length;
    visitInside();
    for (const { name } of locals.splice(outerCount)) this.visible.get(name)?.pop();
  }

  private declareAll(names: Name[]): void {
    for (const name of names) name.variable = this.declare(name.name);
  }

  private declare(name: string): Variable {
    const { locals, usage } = this.current;
    const variable = { name, isReassigned: false };
    usage.locals = Math.max(usage.locals, locals.push(variable));
    if (!this.visible.has(name)) this.visible.set(name, []);
    this.visible.get(name)?.push({ variable, depth: this.functions.length });
    return variable;
  }

  private bind(name: Name): void {
    const found = this.visible.get(name.name)?.at(-1);
    name.variable = found?.variable;
    for (const open of this.functions.slice(found?.depth ?? 0)) {
      open.upvalues.add(found?.variable ?? this.environment);
    }
  }
}

/**
 * Links each name to its variable and measures each function. It refuses what Lua would refuse to load:
 * a stray `break`, `continue`, `goto` or `...`.
 */
export function resolveBody(body: FunctionBody, implicitParams: string[], fail: Fail): void {
  new Resolver(fail).visitFunction(body, implicitParams);
}

export function resolveDefault(value: Expression, fail: Fail): void {
  const resolver = new Resolver(fail);
  resolver.inFunction(false, [], () => resolver.visit(value));
}
