import * as lua from "typescript-to-lua";
import { assign, list, local, name, nil, type Identifier } from "./ast";
import { blocksOf, declaredBy, elseIfOf, forEachOperand } from "./walk";

/** Lua allows 200 locals in a function; the rest are left for loops, nested blocks and call arguments. */
const LOCAL_BUDGET = 150;
const MOST_LOCALS = 200;
const MOST_UPVALUES = 255;
/** Lua's parser stops at 200 levels, and the emulator and Maker wrap a body in a few of their own. */
const MOST_LEVELS = 180;
const HIDDEN_LOOP_LOCALS = 3;

interface FunctionUsage {
  own: Set<Identifier>;
  upvalues: Set<Identifier>;
}

/**
 * Keeps one method within Lua's limits. Locals past the budget move into a table of their block, which
 * keeps their lifetime. Every use of a local shares one node, so renaming the node moves them all.
 */
class LimitKeeper {
  problem: string | undefined;
  private readonly functions: FunctionUsage[] = [];
  private tables = 0;

  visitFunction(parameters: Identifier[], body: lua.Block, level: number): void {
    const usage = { own: new Set(parameters), upvalues: new Set<Identifier>() };
    this.functions.push(usage);
    this.visitBlock(body, parameters.length + 1, level);
    this.functions.pop();
    if (usage.upvalues.size >= MOST_UPVALUES)
      this.problem = `A function here uses ${usage.upvalues.size} outer variables`;
  }

  private visitBlock(block: lua.Block, activeOutside: number, level: number): void {
    let active = activeOutside;
    let table: Identifier | undefined;
    block.statements = block.statements.flatMap((statement) => {
      if (!lua.isVariableDeclarationStatement(statement)) {
        this.visit(statement, active, level);
        return [statement];
      }
      statement.right?.forEach((value) => this.visit(value, active, level));
      if (active + statement.left.length <= LOCAL_BUDGET) {
        active += this.declare(statement.left);
        return [statement];
      }
      const opening = table ? [] : [local((table = name(`__locals${++this.tables}`)), list([]))];
      active += opening.length;
      for (const variable of statement.left) variable.text = `${table.text}.${variable.text}`;
      const moved = statement.right
        ? lua.createAssignmentStatement(statement.left, statement.right)
        : assign(statement.left[0], nil());
      return [...opening, Object.assign(moved, { line: statement.line })];
    });
    if (active > MOST_LOCALS) this.problem = `A function here needs ${active} locals at once`;
  }

  private declare(variables: Identifier[]): number {
    for (const variable of variables) this.functions.at(-1)!.own.add(variable);
    return variables.length;
  }

  private use(variable: Identifier): void {
    const owner = this.functions.findLastIndex(({ own }) => own.has(variable));
    if (owner >= 0) for (const inner of this.functions.slice(owner + 1)) inner.upvalues.add(variable);
  }

  private visit(node: lua.Node, active: number, level: number): void {
    if (level > MOST_LEVELS) this.problem = `The code here nests over ${MOST_LEVELS} levels deep`;
    else if (lua.isIdentifier(node)) this.use(node);
    else if (lua.isFunctionExpression(node)) this.visitFunction(node.params ?? [], node.body, level + 2);
    else if (lua.isBlock(node)) this.visitBlock(node, active, level + 1);
    else {
      const variables = declaredBy(node);
      const inside = active + (variables.length > 0 ? this.declare(variables) + HIDDEN_LOOP_LOCALS : 0);
      if (lua.isAssignmentStatement(node))
        node.left.filter(lua.isIdentifier).forEach((each) => this.use(each));
      forEachOperand(node, (operand) => this.visit(operand, inside, level + Number(nests(node, operand))));
      const elseIf = lua.isIfStatement(node) && elseIfOf(node);
      for (const child of elseIf ? [node.ifBlock, elseIf] : blocksOf(node)) this.visit(child, inside, level);
    }
  }
}

/** Whether Lua's parser recurses to read the child: it reads `a + b + c` and `a.b.c` in a loop. */
function nests(parent: lua.Node, child: lua.Node): boolean {
  if (lua.isBinaryExpression(parent))
    return parent.operator === lua.SyntaxKind.ConcatOperator || child === parent.right;
  if (lua.isCallExpression(parent) || lua.isMethodCallExpression(parent))
    return parent.params.includes(child as lua.Expression);
  return lua.isTableExpression(parent) || lua.isUnaryExpression(parent);
}

/** Rewrites the body to fit, and describes what still does not. */
export function fitLuaLimits(parameters: Identifier[], body: lua.Block): string | undefined {
  const keeper = new LimitKeeper();
  keeper.visitFunction(parameters, body, 0);
  return keeper.problem;
}
