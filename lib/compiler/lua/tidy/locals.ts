import * as lua from "typescript-to-lua";
import { name, type Expression, type Identifier, type Statement } from "../ast";
import { declaredBy, forEachNode, mapOperands } from "../walk";

/** A local variable. Its declaration and all of its uses are this one node. */
export interface Local extends Identifier {
  reads: number;
  /** Its first value, given where it is declared, does not count. */
  writes: number;
  /** How many functions surround its declaration. */
  depth: number;
  isCaptured: boolean;
}

export function isLocal(node: lua.Node | undefined): node is Local {
  return node !== undefined && "reads" in node;
}

export function isTemporary(node: lua.Node | undefined): node is Local {
  return isLocal(node) && node.origin === undefined && node.hint === undefined;
}

export function newLocal(from: Identifier | string, depth = 0): Local {
  const identifier = typeof from === "string" ? name(from) : from;
  return { ...identifier, reads: 0, writes: 0, depth, isCaptured: false };
}

/** `local a = value`, `local a` or `a = value`, with one variable. */
export interface Binding {
  local: Local;
  value?: Expression;
}

export function asDeclaration(statement: Statement | undefined): Binding | undefined {
  if (!statement || !lua.isVariableDeclarationStatement(statement) || statement.left.length > 1)
    return undefined;
  return { local: statement.left[0] as Local, value: statement.right?.[0] };
}

export function asAssignment(statement: Statement | undefined): Required<Binding> | undefined {
  if (!statement || !lua.isAssignmentStatement(statement) || statement.left.length > 1) return undefined;
  const [local] = statement.left;
  return isLocal(local) ? { local, value: statement.right[0] } : undefined;
}

/** The locals that the node reads or assigns, each as often as it does. */
export function mentionsIn(node: lua.Node): Local[] {
  const found: Local[] = [];
  forEachNode(node, (each) => isLocal(each) && found.push(each));
  return found;
}

/** Puts something else wherever the node mentions the local. Only another local can stand where it is declared or assigned. */
export function replaceLocal(node: lua.Node, local: Local, replacement: () => Expression): void {
  const replace = (each: Expression): Expression => (each === local ? replacement() : each);
  forEachNode(node, (each) => {
    mapOperands(each, replace);
    if (lua.isAssignmentStatement(each) || lua.isVariableDeclarationStatement(each))
      each.left = each.left.map(replace) as Identifier[];
  });
}

/** Lowerings share nodes and go by names. This copies their tree into one that can be changed in place. */
class Resolver {
  private readonly visible = new Map<string, Local | undefined>();
  private readonly hidden: [name: string, outer: Local | undefined][] = [];
  private depth = 0;

  /** `inScope` copies what else sees the block's locals. */
  block(block: lua.Block, variables: Identifier[], inScope?: () => void): [lua.Block, Local[]] {
    const start = this.hidden.length;
    const locals = variables.map((variable) => this.declare(variable));
    const copy = lua.createBlock(block.statements.map((statement) => this.copy(statement)));
    inScope?.();
    for (const [text, outer] of this.hidden.splice(start).reverse()) this.visible.set(text, outer);
    return [copy, locals];
  }

  private declare(variable: Identifier): Local {
    const local = newLocal(variable, this.depth);
    this.hidden.push([local.text, this.visible.get(local.text)]);
    this.visible.set(local.text, local);
    return local;
  }

  private use(variable: Identifier, access: "reads" | "writes"): Identifier {
    const local = this.visible.get(variable.text);
    if (!local) return variable;
    local[access]++;
    local.isCaptured ||= local.depth < this.depth;
    return local;
  }

  private readonly operand = (node: Expression): Expression => {
    if (lua.isIdentifier(node)) return this.use(node, "reads");
    return "value" in node ? node : this.copy(node);
  };

  private copy<T extends lua.Node>(original: T): T {
    const node = { ...original } as lua.Node;
    if (lua.isTableExpression(node)) node.fields = node.fields.map((field) => ({ ...field }));
    else if (lua.isCallExpression(node) || lua.isMethodCallExpression(node)) node.params = [...node.params];
    else if (lua.isReturnStatement(node) || lua.isForInStatement(node))
      node.expressions = [...node.expressions];
    else if (lua.isVariableDeclarationStatement(node)) node.right &&= [...node.right];
    else if (lua.isAssignmentStatement(node)) {
      node.left = node.left.map((each) => (lua.isIdentifier(each) ? this.use(each, "writes") : { ...each }));
      node.right = [...node.right];
    }
    const copyOperands = (): void => mapOperands(node, this.operand);
    if (lua.isRepeatStatement(node)) [node.body] = this.block(node.body, [], copyOperands);
    else {
      copyOperands();
      this.copyScopes(node);
    }
    return node as T;
  }

  private copyScopes(node: lua.Node): void {
    const variables = declaredBy(node);
    if (lua.isVariableDeclarationStatement(node)) node.left = variables.map((each) => this.declare(each));
    else if (lua.isIfStatement(node)) {
      const rest = node.elseBlock;
      [node.ifBlock] = this.block(node.ifBlock, []);
      if (rest) [node.elseBlock] = this.block(lua.isBlock(rest) ? rest : lua.createBlock([rest]), []);
    } else if (lua.isFunctionExpression(node)) {
      this.depth++;
      [node.body, node.params] = this.block(node.body, variables);
      this.depth--;
    } else if (lua.isForStatement(node))
      [node.body, [node.controlVariable]] = this.block(node.body, variables);
    else if (lua.isForInStatement(node)) [node.body, node.names] = this.block(node.body, variables);
    else if (lua.isWhileStatement(node)) [node.body] = this.block(node.body, []);
  }
}

/** A copy of the body in which no node but a local or a literal stands twice, and the locals of its parameters. */
export function resolveLocals(body: lua.Block, parameters: Identifier[]): [lua.Block, Local[]] {
  return new Resolver().block(body, parameters);
}
