import * as lua from "typescript-to-lua";
import {
  OPERATORS,
  isBinary,
  isCall,
  isLiteral,
  type Expression,
  type Identifier,
  type Statement,
} from "./ast";
import { commentLine, mark, nameMark, toLines, withoutNames, type Comments, type PrintedLine } from "./lines";
import { printNumber, quote } from "./literals";
import { isPlainName } from "./names";
import { elseIfOf } from "./walk";

const Kind = lua.SyntaxKind;
const BINARY = new Map<lua.SyntaxKind, { text: string; precedence: number }>(
  Object.entries(OPERATORS).map(([text, [kind, precedence]]) => [kind, { text, precedence }]),
);
const UNARY = new Map([
  [Kind.NotOperator, "not "],
  [Kind.NegationOperator, "-"],
  [Kind.LengthOperator, "#"],
]);
const UNARY_PRECEDENCE = 11;
const LONGEST_INLINE_TABLE = 100;
/** Longer lists of arguments and chains of operators go on over several lines. */
const LONGEST_INLINE_RUN = 110;
/** A statement that defines a function stands between blank lines. */
const DEFINITION = /^((local )?function |\w+ = function\(|define(Method|Getter|Setter)\()/;

function precedenceOf(node: Expression): number {
  if (lua.isBinaryExpression(node)) return BINARY.get(node.operator)!.precedence;
  const isNegative = lua.isNumericLiteral(node) && (node.value < 0 || Object.is(node.value, -0));
  return lua.isUnaryExpression(node) || isNegative ? UNARY_PRECEDENCE : Infinity;
}

/** Outside a body, as in a property's default, an expression has to stay on its line. */
function overflows(text: string, indent: string): boolean {
  if (text.length <= LONGEST_INLINE_RUN || indent === "" || text.includes("\n")) return false;
  return withoutNames(text).length > LONGEST_INLINE_RUN;
}

function bareKey(key: Expression): string | undefined {
  return lua.isStringLiteral(key) && isPlainName(key.value) ? key.value : undefined;
}

/** The name after `function`, if the statement can be written so. */
function functionName(node: Statement): string | undefined {
  if (lua.isVariableDeclarationStatement(node))
    return (node.left[0] as Identifier).hint ? undefined : node.left[0].text;
  const [target] = (node as lua.AssignmentStatement).left;
  if (!lua.isTableIndexExpression(target) || !lua.isIdentifier(target.table)) return undefined;
  const key = bareKey(target.index);
  return key && /^(?!self$)\w+$/.test(target.table.text) ? `${target.table.text}.${key}` : undefined;
}

class Printer {
  /** Several statements may come from one line, and only the first gets its comment. */
  private readonly commented = new Set<number | undefined>();

  constructor(private readonly comments: Comments) {}

  expression(node: Expression, indent: string): string {
    if (lua.isIdentifier(node)) return node.text;
    if (lua.isStringLiteral(node)) return quote(node.value);
    if (lua.isNumericLiteral(node)) return printNumber(node.value) + nameMark(node);
    if (lua.isBinaryExpression(node)) return this.binary(node, indent) + nameMark(node);
    if (lua.isTableExpression(node)) return this.table(node, indent);
    if (lua.isTableIndexExpression(node)) {
      const key = bareKey(node.index);
      return this.prefix(node.table, indent) + (key ? `.${key}` : `[${this.expression(node.index, indent)}]`);
    }
    if (lua.isCallExpression(node))
      return `${this.prefix(node.expression, indent)}(${this.arguments(node.params, indent)})`;
    if (lua.isMethodCallExpression(node))
      return `${this.prefix(node.prefixExpression, indent)}:${node.name.text}(${this.arguments(node.params, indent)})`;
    if (lua.isUnaryExpression(node))
      return UNARY.get(node.operator) + this.operand(node.operand, UNARY_PRECEDENCE + 1, indent);
    if (lua.isFunctionExpression(node)) return `function${this.functionBody(node, indent)}`;
    if (lua.isBooleanLiteral(node)) return String(node.kind === Kind.TrueKeyword);
    if (lua.isNilLiteral(node)) return "nil";
    throw new Error(`mLua has no ${Kind[node.kind]}`);
  }

  block({ statements }: lua.Block, outerIndent: string): string {
    const indent = `${outerIndent}\t`;
    const printed = statements.map((statement) => {
      const { lines, isSpaced } = this.commentAt(statement, indent);
      const text = this.statement(statement, indent);
      const isDefinition = DEFINITION.test(text);
      return { head: lines + mark(statement), text, isSpaced: isSpaced || isDefinition, isDefinition };
    });
    return printed
      .map(({ head, text, isSpaced }, at) => {
        const gap = at > 0 && (isSpaced || printed[at - 1].isDefinition) ? "\n" : "";
        // Lua would read a line that opens with a parenthesis as a call of the line before.
        const separator = printed[at + 1]?.text.startsWith("(") ? ";" : "";
        return `${gap}${head}${indent}${text}${separator}\n`;
      })
      .join("");
  }

  private commentAt({ line }: lua.Node, indent: string): { lines: string; isSpaced: boolean } {
    const comment = this.commented.has(line) ? undefined : this.comments.get(line ?? 0);
    if (!comment) return { lines: "", isSpaced: false };
    this.commented.add(line);
    return {
      lines: comment.lines.map((text) => `${commentLine(text, indent)}\n`).join(""),
      isSpaced: comment.isSpaced,
    };
  }

  private operand(node: Expression, least: number, indent: string): string {
    const text = this.expression(node, indent);
    return precedenceOf(node) < least ? `(${text})` : text;
  }

  private prefix(node: Expression, indent: string): string {
    const text = this.expression(node, indent);
    return lua.isIdentifier(node) || lua.isTableIndexExpression(node) || isCall(node) ? text : `(${text})`;
  }

  private list(nodes: Expression[] | undefined, indent: string): string {
    return (nodes ?? []).map((node) => this.expression(node, indent)).join(", ");
  }

  private arguments(nodes: Expression[], indent: string): string {
    const texts = nodes.map((node) => this.expression(node, indent));
    const inline = texts.join(", ");
    if (texts.length < 2 || lua.isTableExpression(nodes[0]) || !overflows(inline, indent)) return inline;
    return `\n${texts.map((text) => `${indent}\t${text}`).join(",\n")}\n${indent}`;
  }

  private binary(node: lua.BinaryExpression, indent: string): string {
    const { text, precedence } = BINARY.get(node.operator)!;
    const isAssociative = isBinary(node, "..", "and", "or");
    const left = this.operand(node.left, text === "^" ? precedence + 1 : precedence, indent);
    const right = `${text} ${this.operand(node.right, isAssociative ? precedence : precedence + 1, indent)}`;
    const breaks = isAssociative && overflows(left.slice(left.lastIndexOf("\n") + 1) + right, indent);
    return breaks ? `${left}\n${indent}\t${right}` : `${left} ${right}`;
  }

  private table({ fields }: lua.TableExpression, indent: string): string {
    const inner = `${indent}\t`;
    const entries = fields.map(({ key, value }) => {
      const comment = this.commentAt(key ?? value, inner).lines;
      const label = key ? `${bareKey(key) ?? `[${this.expression(key, inner)}]`} = ` : "";
      return { comment, head: mark(key ?? value), text: label + this.expression(value, inner) };
    });
    const inline = entries.map(({ text }) => text).join(", ");
    const hasComment = entries.some(({ comment }) => comment);
    if (withoutNames(inline).length <= LONGEST_INLINE_TABLE && !inline.includes("\n") && !hasComment)
      return `{${inline}}`;
    // Plain values share their lines.
    const isPacked = !hasComment && fields.every(({ key, value }) => !key && isLiteral(value));
    const lines: string[] = [];
    for (const { comment, head, text } of entries)
      if (isPacked && lines.length > 0 && withoutNames(lines.at(-1) + text).length < LONGEST_INLINE_TABLE)
        lines.push(`${lines.pop()} ${text},`);
      else lines.push(`${comment}${head}${inner}${text},`);
    return `{\n${lines.join("\n")}\n${indent}}`;
  }

  private functionBody({ params, body }: lua.FunctionExpression, indent: string): string {
    return `(${this.list(params, indent)})\n${this.block(body, indent)}${indent}end`;
  }

  private branches(node: lua.IfStatement, indent: string): string {
    const head = `if ${this.expression(node.condition, indent)} then\n${this.block(node.ifBlock, indent)}`;
    const next = elseIfOf(node);
    if (next)
      return `${head}${this.commentAt(next, indent).lines}${mark(next)}${indent}else${this.branches(next, indent)}`;
    const rest = node.elseBlock ? `${indent}else\n${this.block(node.elseBlock as lua.Block, indent)}` : "";
    return `${head}${rest}${indent}end`;
  }

  private loop(node: lua.IterationStatement, indent: string): string {
    const body = this.block(node.body, indent) + indent;
    if (lua.isRepeatStatement(node)) return `repeat\n${body}until ${this.expression(node.condition, indent)}`;
    if (lua.isWhileStatement(node)) return `while ${this.expression(node.condition, indent)} do\n${body}end`;
    if (lua.isForInStatement(node))
      return `for ${this.list(node.names, indent)} in ${this.list(node.expressions, indent)} do\n${body}end`;
    const { controlVariable, controlVariableInitializer, limitExpression, stepExpression } =
      node as lua.ForStatement;
    const bounds = [controlVariableInitializer, limitExpression, ...(stepExpression ? [stepExpression] : [])];
    return `for ${controlVariable.text} = ${this.list(bounds, indent)} do\n${body}end`;
  }

  private binding(node: lua.VariableDeclarationStatement | lua.AssignmentStatement, indent: string): string {
    const isLocal = lua.isVariableDeclarationStatement(node);
    const value = node.left.length === 1 ? node.right?.[0] : undefined;
    const name = value && lua.isFunctionExpression(value) && functionName(node);
    if (name) return `${isLocal ? "local " : ""}function ${name}${this.functionBody(value, indent)}`;
    const hints = isLocal ? node.left.map((each: Identifier) => each.hint) : [];
    const hint = hints.some(Boolean)
      ? `---@type ${hints.map((each) => each ?? "any").join(", ")}\n${indent}`
      : "";
    const targets = `${hint}${isLocal ? "local " : ""}${this.list(node.left, indent)}`;
    return node.right ? `${targets} = ${this.list(node.right, indent)}` : targets;
  }

  private statement(node: Statement, indent: string): string {
    if (lua.isVariableDeclarationStatement(node) || lua.isAssignmentStatement(node))
      return this.binding(node, indent);
    if (lua.isExpressionStatement(node)) return this.expression(node.expression, indent);
    if (lua.isReturnStatement(node)) return `return ${this.list(node.expressions, indent)}`.trimEnd();
    if (lua.isIfStatement(node)) return this.branches(node, indent);
    if (lua.isIterationStatement(node)) return this.loop(node, indent);
    return lua.isBreakStatement(node) ? "break" : "continue";
  }
}

export function printExpression(node: Expression, comments: Comments = new Map()): string {
  return withoutNames(new Printer(comments).expression(node, ""));
}

/** Prints the body of a script's method, and tells which TypeScript line each line came from. */
export function printBody(body: lua.Block, firstSourceLine: number, comments: Comments): PrintedLine[] {
  return toLines(new Printer(comments).block(body, "\t"), firstSourceLine);
}
