import type { Expression, Field, FunctionBody, Name } from "./ast";
import { numberValue, type Token } from "./lexer";
import { parseBlock } from "./parse-statement";
import { isText, type Tokens } from "./tokens";

/** Loosest first, as in the Lua 5.3 manual. The empty level is that of the unary operators. */
const LEVELS = ["or", "and", "< > <= >= ~= ==", "|", "~", "&", "<< >>", "..", "+ -", "* / // %", "", "^"];
const UNARY_PRECEDENCE = LEVELS.indexOf("");
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, index) => (level.match(/\S+/g) ?? []).map((operator) => [operator, index] as const)),
);
const RIGHT_ASSOCIATIVE = new Set(["..", "^"]);
const UNARY_OPERATORS = ["not", "-", "#", "~"];

export function parseExpression(tokens: Tokens, minPrecedence = 0): Expression {
  return tokens.nested(() => {
    let left = parseOperand(tokens);
    while (precedenceOf(tokens.current) >= minPrecedence) {
      const precedence = precedenceOf(tokens.current);
      const operator = tokens.advance().text;
      const right = parseExpression(tokens, RIGHT_ASSOCIATIVE.has(operator) ? precedence : precedence + 1);
      left = { kind: "Binary", operator, left, right, ...tokens.spanFrom(left) };
    }
    return left;
  });
}

export function parseExpressions(tokens: Tokens): Expression[] {
  return tokens.list(() => parseExpression(tokens));
}

function precedenceOf(token: Token): number {
  return token.type === "string" ? -1 : (PRECEDENCE.get(token.text) ?? -1);
}

function parseOperand(tokens: Tokens): Expression {
  const first = tokens.current;
  if (first.type === "name" || tokens.at("(")) return parseSuffixed(tokens);
  if (tokens.at("{")) return parseTable(tokens);
  if (tokens.accept("function")) return parseFunction(tokens, first);
  if (!UNARY_OPERATORS.some((operator) => tokens.accept(operator))) return parseLiteral(tokens);
  const operand = parseExpression(tokens, UNARY_PRECEDENCE);
  return { kind: "Unary", operator: first.text, operand, ...tokens.spanFrom(first) };
}

function parseLiteral(tokens: Tokens): Expression {
  const { type, text, start, end, line } = tokens.current;
  const span = { start, end, line };
  if (tokens.accept("nil")) return { kind: "Nil", ...span };
  if (tokens.accept("...")) return { kind: "Vararg", ...span };
  if (tokens.accept("true") || tokens.accept("false"))
    return { kind: "Boolean", value: text === "true", ...span };
  if (type !== "string" && type !== "number") tokens.failExpecting("a value");
  tokens.advance();
  if (type === "string") return { kind: "String", value: text, ...span };
  return { kind: "Number", value: numberValue(text), isInteger: /^(\d+|0x[\da-f]+)$/i.test(text), ...span };
}

/** A name or a parenthesis, then any fields, indexes and calls. */
export function parseSuffixed(tokens: Tokens): Expression {
  let expression = parsePrimary(tokens);
  for (let longer = parseSuffix(tokens, expression); longer; longer = parseSuffix(tokens, expression)) {
    expression = longer;
  }
  return expression;
}

function parsePrimary(tokens: Tokens): Expression {
  const opener = tokens.current;
  if (!tokens.accept("(")) return tokens.name("a statement");
  const inner = parseExpression(tokens);
  tokens.expectClosing(")", opener);
  return { kind: "Paren", inner, ...tokens.spanFrom(opener) };
}

function parseSuffix(tokens: Tokens, object: Expression): Expression | undefined {
  const first = tokens.current;
  if (tokens.accept(".")) return { kind: "Member", object, field: tokens.word(), ...tokens.spanFrom(object) };
  if (tokens.accept("[")) {
    const key = parseExpression(tokens);
    tokens.expectClosing("]", first);
    return { kind: "Index", object, key, ...tokens.spanFrom(object) };
  }
  if (tokens.accept(":")) {
    const method = tokens.word();
    const args = parseArguments(tokens) ?? tokens.failExpecting(`the arguments of ${method.name}`);
    return { kind: "MethodCall", object, method, args, ...tokens.spanFrom(object) };
  }
  const args = parseArguments(tokens);
  return args && { kind: "Call", callee: object, args, ...tokens.spanFrom(object) };
}

function parseArguments(tokens: Tokens): Expression[] | undefined {
  if (tokens.current.type === "string") return [parseLiteral(tokens)];
  if (tokens.at("{")) return [parseTable(tokens)];
  return tokens.at("(") ? tokens.parenthesized(() => parseExpression(tokens)) : undefined;
}

function parseTable(tokens: Tokens): Expression {
  const opener = tokens.expect("{");
  const fields: Field[] = [];
  while (!tokens.at("}")) {
    fields.push(parseField(tokens));
    if (!tokens.accept(",") && !tokens.accept(";")) break;
  }
  tokens.expectClosing("}", opener);
  return { kind: "Table", fields, ...tokens.spanFrom(opener) };
}

function parseField(tokens: Tokens): Field {
  const first = tokens.current;
  let key: Field["key"];
  if (tokens.accept("[")) {
    key = parseExpression(tokens);
    tokens.expectClosing("]", first);
  } else if (first.type === "name" && isText(tokens.peek(), "=")) {
    key = tokens.word();
  }
  if (key) tokens.expect("=");
  return { kind: "Field", key, value: parseExpression(tokens), ...tokens.spanFrom(first) };
}

/** From the parameter list to `end`. The span leaves out a name, so it starts at `function` only without one. */
export function parseFunction(tokens: Tokens, keyword: Token): FunctionBody {
  const first = tokens.previous === keyword ? keyword : tokens.current;
  const params: Name[] = [];
  let isVariadic = false;
  tokens.parenthesized(() => {
    if (isVariadic) tokens.fail("'...' must be the last parameter.");
    isVariadic = tokens.accept("...");
    if (!isVariadic) params.push(tokens.name("a parameter"));
  });
  const body = parseBlock(tokens);
  tokens.expectClosing("end", keyword);
  return { kind: "Function", params, isVariadic, body, ...tokens.spanFrom(first) };
}
