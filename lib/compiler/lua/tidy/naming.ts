import * as lua from "typescript-to-lua";
import { isBinary, type Expression, type Identifier, type Statement } from "../ast";
import { isPlainName } from "../names";
import { blocksOf, declaredBy, forEachNode, forEachOperand } from "../walk";
import { asAssignment, asDeclaration, isTemporary } from "./locals";

/** What the lowering calls a temporary that it knows nothing about. */
const NAMELESS = "value";

/** `point` for `entryPoint`, and `text` for `STOP_TEXT`. */
function lastWord(name: string): string {
  return name
    .split(/_|(?<=[a-z])(?=[A-Z])/)
    .at(-1)!
    .toLowerCase();
}

function nameIn(node: Expression): string {
  if (lua.isIdentifier(node)) return node.text;
  return lua.isTableIndexExpression(node) && lua.isStringLiteral(node.index) ? node.index.value : "";
}

/** `events` for `scene.events`, `quest` for `QUESTS[id]`, and `session` for `sessionOf(self)`. */
function describe(value: Expression | undefined): string | undefined {
  if (!value) return undefined;
  if (isBinary(value, "and")) return describe(value.right);
  if (isBinary(value, "or")) return describe(value.left);
  if (lua.isTableIndexExpression(value)) {
    if (lua.isStringLiteral(value.index))
      return nameIn(value).replace(/^_+|^[A-Z](?=[a-z])/, (start) => start.replaceAll("_", "").toLowerCase());
    return /^(\w+[^isu])s$/.exec(lastWord(nameIn(value.table)))?.[1];
  }
  if (!lua.isCallExpression(value)) return undefined;
  const callee = nameIn(value.expression);
  const subject = /^([a-z]\w*)(Of|At|For)$/.exec(callee)?.[1];
  return subject ?? (/^(?!is|has|can)[a-z]+[A-Z][a-z]{3,}$/.test(callee) ? lastWord(callee) : undefined);
}

/** A choice among the entries of a constant table is named after the table, since one entry would mislead. */
function describeChoice(variable: Identifier, next: Statement | undefined): string | undefined {
  const [first] = next && lua.isIfStatement(next) ? next.ifBlock.statements : [];
  const { local, value } = asAssignment(first) ?? {};
  if (local !== variable || !value) return undefined;
  const owner = nameIn(lua.isTableIndexExpression(value) ? value.table : value);
  return /^[A-Z_]+$/.test(owner) ? lastWord(owner).replace(/s$/, "") : "chosen";
}

/** The `_` of a loop, which nothing reads, so that an inner one may hide it. */
function isBlank(variable: Identifier): boolean {
  return isTemporary(variable) && variable.reads + variable.writes === 0 && /^_(_\d+)?$/.test(variable.text);
}

/** Names locals so that none hides another. The program's own variables come first, and temporaries take what is left. */
class Namer {
  private readonly visible = new Set<string>();
  private readonly wishes = new Map<lua.Block, Set<string>>();

  constructor(private readonly isReserved: (name: string) => boolean) {}

  block(block: lua.Block, variables: Identifier[], inScope?: () => void): void {
    const declared = [...variables];
    for (const variable of variables)
      if (isBlank(variable) && !this.visible.has("_")) variable.text = "_";
      else this.name(variable, block);
    for (const [at, statement] of block.statements.entries()) {
      if (lua.isVariableDeclarationStatement(statement)) {
        const { local, value } = asDeclaration(statement) ?? {};
        const suggest = (): string | undefined =>
          local && (value ? describe(value) : describeChoice(local, block.statements[at + 1]));
        for (const variable of statement.left) this.name(variable, block, suggest);
        declared.push(...statement.left);
      }
      this.visit(statement);
    }
    inScope?.();
    for (const { text } of declared) this.visible.delete(text);
  }

  private readonly visit = (node: lua.Node): void => {
    if (lua.isRepeatStatement(node)) return this.block(node.body, [], () => forEachOperand(node, this.visit));
    forEachOperand(node, this.visit);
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

  private name(variable: Identifier, block: lua.Block, suggest?: () => string | undefined): void {
    const isUnnamed = variable.origin === undefined;
    if (isUnnamed || this.visible.has(variable.text) || this.isReserved(variable.text)) {
      const isFree = (name: string): boolean =>
        isPlainName(name) &&
        !this.visible.has(name) &&
        !this.wishesIn(block).has(name) &&
        !this.isReserved(name);
      const given = variable.text.replace(/(?<=.)_\d+$/, "");
      const described = isUnnamed && given === NAMELESS ? suggest?.() : undefined;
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
