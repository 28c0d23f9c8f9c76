import * as lua from "typescript-to-lua";
import { OPERATORS, isBinary, isCall, type Expression, type Statement } from "./ast";
import { isPlainName } from "./names";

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
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\" };
const LONGEST_INLINE_TABLE = 100;
/** Starts a line of printed text, followed by its TypeScript line. Strings never hold it unescaped. */
const LINE_MARK = "\0";

export interface PrintedLine {
  text: string;
  sourceLine: number;
}

export function quote(text: string): string {
  const escapeBytes = (letter: string): string =>
    [...Buffer.from(letter)].map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
  return `"${text.replace(/["\\\p{Cc}\u2028\u2029\ufeff]/gu, (letter) => ESCAPES[letter] ?? escapeBytes(letter))}"`;
}

function printNumber(value: number): string {
  if (Number.isNaN(value)) return "(0 / 0)";
  if (!Number.isFinite(value)) return value > 0 ? "math.huge" : "-math.huge";
  if (Object.is(value, -0)) return "-0.0";
  const text = String(value);
  return Number.isSafeInteger(value) || /[.e]/.test(text) ? text : `${text}.0`;
}

function precedenceOf(node: Expression): number {
  if (lua.isBinaryExpression(node)) return BINARY.get(node.operator)!.precedence;
  const isNegative = lua.isNumericLiteral(node) && (node.value < 0 || Object.is(node.value, -0));
  return lua.isUnaryExpression(node) || isNegative ? UNARY_PRECEDENCE : Infinity;
}

function operand(node: Expression, least: number, indent: string): string {
  const text = printExpression(node, indent);
  return precedenceOf(node) < least ? `(${text})` : text;
}

function prefix(node: Expression, indent: string): string {
  const text = printExpression(node, indent);
  return lua.isIdentifier(node) || lua.isTableIndexExpression(node) || isCall(node) ? text : `(${text})`;
}

function printList(nodes: Expression[] | undefined, indent: string): string {
  return (nodes ?? []).map((node) => printExpression(node, indent)).join(", ");
}

function printBinary(node: lua.BinaryExpression, indent: string): string {
  const { text, precedence } = BINARY.get(node.operator)!;
  const isAssociative = isBinary(node, "..", "and", "or");
  const left = operand(node.left, text === "^" ? precedence + 1 : precedence, indent);
  return `${left} ${text} ${operand(node.right, isAssociative ? precedence : precedence + 1, indent)}`;
}

function bareKey(key: Expression): string | undefined {
  return lua.isStringLiteral(key) && isPlainName(key.value) ? key.value : undefined;
}

function printTable({ fields }: lua.TableExpression, indent: string): string {
  const inner = `${indent}\t`;
  const texts = fields.map(({ key, value }) => {
    const label = key ? `${bareKey(key) ?? `[${printExpression(key, inner)}]`} = ` : "";
    return label + printExpression(value, inner);
  });
  const inline = texts.join(", ");
  if (inline.length <= LONGEST_INLINE_TABLE && !inline.includes("\n")) return `{${inline}}`;
  return `{\n${texts.map((text) => `${inner}${text},\n`).join("")}${indent}}`;
}

export function printExpression(node: Expression, indent = ""): string {
  if (lua.isIdentifier(node)) return node.text;
  if (lua.isStringLiteral(node)) return quote(node.value);
  if (lua.isNumericLiteral(node)) return printNumber(node.value);
  if (lua.isBinaryExpression(node)) return printBinary(node, indent);
  if (lua.isTableExpression(node)) return printTable(node, indent);
  if (lua.isTableIndexExpression(node)) {
    const key = bareKey(node.index);
    return prefix(node.table, indent) + (key ? `.${key}` : `[${printExpression(node.index, indent)}]`);
  }
  if (lua.isCallExpression(node))
    return `${prefix(node.expression, indent)}(${printList(node.params, indent)})`;
  if (lua.isMethodCallExpression(node))
    return `${prefix(node.prefixExpression, indent)}:${node.name.text}(${printList(node.params, indent)})`;
  if (lua.isUnaryExpression(node))
    return UNARY.get(node.operator) + operand(node.operand, UNARY_PRECEDENCE + 1, indent);
  if (lua.isFunctionExpression(node))
    return `function(${printList(node.params, indent)})\n${printBlock(node.body, indent)}${indent}end`;
  if (lua.isBooleanLiteral(node)) return String(node.kind === Kind.TrueKeyword);
  if (lua.isNilLiteral(node)) return "nil";
  throw new Error(`mLua has no ${Kind[node.kind]}`);
}

function printIf(node: lua.IfStatement, indent: string): string {
  const head = `if ${printExpression(node.condition, indent)} then\n${printBlock(node.ifBlock, indent)}`;
  const rest = node.elseBlock;
  if (!rest) return `${head}${indent}end`;
  if (lua.isIfStatement(rest)) return `${head}${mark(rest)}${indent}else${printIf(rest, indent)}`;
  return `${head}${indent}else\n${printBlock(rest, indent)}${indent}end`;
}

function printLoop(node: lua.IterationStatement, indent: string): string {
  const body = printBlock(node.body, indent) + indent;
  if (lua.isRepeatStatement(node)) return `repeat\n${body}until ${printExpression(node.condition, indent)}`;
  if (lua.isWhileStatement(node)) return `while ${printExpression(node.condition, indent)} do\n${body}end`;
  if (lua.isForInStatement(node))
    return `for ${printList(node.names, indent)} in ${printList(node.expressions, indent)} do\n${body}end`;
  const { controlVariable, controlVariableInitializer, limitExpression, stepExpression } =
    node as lua.ForStatement;
  const bounds = [controlVariableInitializer, limitExpression, ...(stepExpression ? [stepExpression] : [])];
  return `for ${controlVariable.text} = ${printList(bounds, indent)} do\n${body}end`;
}

function printStatement(node: Statement, indent: string): string {
  if (lua.isVariableDeclarationStatement(node)) {
    // Maker's checker stops a script over a type that it infers for a local; `any` gives it nothing to infer.
    const value = node.right ? printList(node.right, indent) : "nil";
    return `---@type any\n${indent}local ${printList(node.left, indent)} = ${value}`;
  }
  if (lua.isAssignmentStatement(node))
    return `${printList(node.left, indent)} = ${printList(node.right, indent)}`;
  if (lua.isExpressionStatement(node)) return printExpression(node.expression, indent);
  if (lua.isReturnStatement(node)) return `return ${printList(node.expressions, indent)}`.trimEnd();
  if (lua.isIfStatement(node)) return printIf(node, indent);
  if (lua.isIterationStatement(node)) return printLoop(node, indent);
  return lua.isBreakStatement(node) ? "break" : "continue";
}

function mark(node: Statement): string {
  return node.line === undefined ? "" : `${LINE_MARK}${node.line}${LINE_MARK}`;
}

function printBlock({ statements }: lua.Block, outerIndent: string): string {
  const indent = `${outerIndent}\t`;
  const texts = statements.map((statement) => printStatement(statement, indent));
  // Lua would read a line that opens with a parenthesis as a call of the line before.
  const separator = (position: number): string => (texts[position + 1]?.startsWith("(") ? ";" : "");
  return texts.map((text, at) => `${mark(statements[at])}${indent}${text}${separator(at)}\n`).join("");
}

/** Prints the body of a script's method, and tells which TypeScript line each line came from. */
export function printBody(body: lua.Block, firstSourceLine: number): PrintedLine[] {
  let sourceLine = firstSourceLine;
  const lines = printBlock(body, "\t").split("\n").slice(0, -1);
  return lines.map((line) => {
    if (!line.startsWith(LINE_MARK)) return { text: line, sourceLine };
    const [, number, text] = line.split(LINE_MARK);
    sourceLine = Number(number);
    return { text, sourceLine };
  });
}
