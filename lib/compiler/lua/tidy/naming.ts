import * as lua from "typescript-to-lua";
import { isBinary, type Expression, type Identifier } from "../ast";
import { isPlainName } from "../names";
import { blocksOf, declaredBy, forEachNode, forEachOperand } from "../walk";

/** What the lowering calls a temporary that it knows nothing about. */
const NAMELESS = "value";

/** `events` for `scene.events`, and `session` for `sessionOf(self)`. */
function describe(value: Expression | undefined): string | undefined {
  if (!value) return undefined;
  if (isBinary(value, "and")) return describe(value.right);
  if (isBinary(value, "or")) return describe(value.left);
  if (lua.isTableIndexExpression(value) && lua.isStringLiteral(value.index))
    return value.index.value.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  if (!lua.isCallExpression(value)) return undefined;
  const callee = lua.isIdentifier(value.expression) ? value.expression.text : describe(value.expression);
  return /^([a-z]\w*)(Of|At|For)$/.exec(callee ?? "")?.[1];
}

/** Names locals so that none hides another. The program's own variables come first, and temporaries take what is left. */
class Namer {
  private readonly visible = new Set<string>();
  private readonly wishes = new Map<lua.Block, Set<string>>();

  constructor(private readonly isReserved: (name: string) => boolean) {}

  block(block: lua.Block, variables: Identifier[], inScope?: () => void): void {
    const declared = [...variables];
    for (const variable of variables) this.name(variable, block);
    for (const statement of block.statements) {
      if (lua.isVariableDeclarationStatement(statement)) {
        const value = statement.left.length === 1 ? statement.right?.[0] : undefined;
        for (const variable of statement.left) this.name(variable, block, value);
        declared.push(...statement.left);
      }
      this.visit(statement);
    }
    inScope?.();
    for (const { text } of declared) this.visible.delete(text);
  }

  private readonly visit = (node: lua.Node): void => {
    const visitOperands = (): void => forEachOperand(node, this.visit);
    if (lua.isRepeatStatement(node)) return this.block(node.body, [], visitOperands);
    visitOperands();
    for (const block of blocksOf(node)) this.block(block, declaredBy(node));
  };

  /** The names of the program's variables in the block, at any depth. */
  private wishesIn(block: lua.Block): Set<string> {
    if (!this.wishes.has(block)) {
      const names = new Set<string>();
      forEachNode(block, (node) => declaredBy(node).forEach(({ origin, text }) => origin && names.add(text)));
      this.wishes.set(block, names);
    }
    return this.wishes.get(block)!;
  }

  private name(variable: Identifier, block: lua.Block, value?: Expression): void {
    const isTemporary = variable.origin === undefined;
    if (isTemporary || this.visible.has(variable.text) || this.isReserved(variable.text)) {
      const isFree = (name: string): boolean =>
        isPlainName(name) &&
        !this.visible.has(name) &&
        !this.wishesIn(block).has(name) &&
        !this.isReserved(name);
      const given = variable.text.replace(/(?<=.)_\d+$/, "");
      const described = isTemporary && given === NAMELESS ? describe(value) : undefined;
      const base = described && /^[a-z]\w*$/.test(described) ? described : given;
      variable.text = base;
      for (let count = 2; !isFree(variable.text); count++) variable.text = `${base}_${count}`;
    }
    this.visible.add(variable.text);
  }
}

export function nameLocals(
  body: lua.Block,
  parameters: Identifier[],
  isReserved: (name: string) => boolean,
): void {
  new Namer(isReserved).block(body, parameters);
}
