import type { Block, Clause, Expression, Member, Name, Statement, Target } from "./ast";
import type { Token } from "./lexer";
import { parseExpression, parseExpressions, parseFunction, parseSuffixed } from "./parse-expression";
import { isText, type Tokens } from "./tokens";

const COMPOUND_OPERATORS = new Set("+= -= *= /= //= %= ^= ..= &= |= <<= >>=".split(" "));
const BLOCK_CLOSERS = new Set(["end", "else", "elseif", "until"]);
const MEMBER_WORDS = new Set(["method", "handler", "property"]);

/** The start of the next member also ends a block, so that a missing `end` is reported as one. */
function atBlockEnd(tokens: Tokens): boolean {
  const { type, text } = tokens.current;
  if (type === "name") return MEMBER_WORDS.has(text) && tokens.peek().type === "name";
  return type === "eof" || (type === "keyword" && BLOCK_CLOSERS.has(text)) || tokens.at("@");
}

export function parseBlock(tokens: Tokens): Block {
  const { end: start, line } = tokens.previous;
  const statements: Statement[] = [];
  while (!atBlockEnd(tokens)) {
    if (statements.at(-1)?.kind === "Return")
      tokens.fail("Nothing may follow 'return' in its block. Is an 'end' missing?");
    if (!tokens.accept(";")) statements.push(tokens.nested(() => parseStatement(tokens)));
  }
  return { kind: "Block", statements, start, end: tokens.current.start, line };
}

function parseBlockToEnd(tokens: Tokens, opener: Token): Block {
  const block = parseBlock(tokens);
  tokens.expectClosing("end", opener);
  return block;
}

function parseStatement(tokens: Tokens): Statement {
  const first = tokens.current;
  if (tokens.accept("local")) return parseLocal(tokens, first);
  if (tokens.accept("if")) return parseIf(tokens, first);
  if (tokens.accept("for")) return parseFor(tokens, first);
  if (tokens.accept("while")) return parseWhile(tokens, first);
  if (tokens.accept("repeat")) return parseRepeat(tokens, first);
  if (tokens.accept("function")) return parseFunctionDeclaration(tokens, first);
  if (tokens.accept("return")) return parseReturn(tokens, first);
  if (tokens.accept("do"))
    return { kind: "Do", body: parseBlockToEnd(tokens, first), ...tokens.spanFrom(first) };
  if (tokens.accept("break")) return { kind: "Break", ...tokens.spanFrom(first) };
  if (tokens.accept("continue")) return { kind: "Continue", ...tokens.spanFrom(first) };
  if (tokens.accept("goto"))
    return { kind: "Goto", label: tokens.word("a label"), ...tokens.spanFrom(first) };
  if (tokens.accept("::")) return parseLabel(tokens, first);
  return parseAssignmentOrCall(tokens);
}

function parseLocal(tokens: Tokens, first: Token): Statement {
  const typeHint = first.hints?.findLast((hint) => /^type\s/.test(hint))?.replace(/^type\s+/, "");
  const keyword = tokens.current;
  if (tokens.accept("function")) {
    const name = tokens.name();
    return {
      kind: "LocalFunction",
      name,
      value: parseFunction(tokens, keyword),
      typeHint,
      ...tokens.spanFrom(first),
    };
  }
  const names = tokens.list(() => tokens.name());
  const values = tokens.accept("=") ? parseExpressions(tokens) : [];
  return { kind: "Local", names, values, typeHint, ...tokens.spanFrom(first) };
}

function parseClause(tokens: Tokens, hasCondition: boolean): Clause {
  const { start, line } = tokens.previous;
  const condition = hasCondition ? parseExpression(tokens) : undefined;
  if (hasCondition) tokens.expect("then");
  const body = parseBlock(tokens);
  return { kind: "Clause", condition, body, start, end: body.end, line };
}

function parseIf(tokens: Tokens, first: Token): Statement {
  const clauses = [parseClause(tokens, true)];
  while (tokens.accept("elseif")) clauses.push(parseClause(tokens, true));
  if (tokens.accept("else")) clauses.push(parseClause(tokens, false));
  tokens.expectClosing("end", first);
  return { kind: "If", clauses, ...tokens.spanFrom(first) };
}

function parseFor(tokens: Tokens, first: Token): Statement {
  const names = tokens.list(() => tokens.name());
  const isNumeric = names.length === 1 && tokens.accept("=");
  if (!isNumeric) tokens.expect("in");
  const values = parseExpressions(tokens);
  if (isNumeric && (values.length < 2 || values.length > 3)) {
    tokens.fail("A counting loop takes a start, a limit and at most a step.", values[0]);
  }
  tokens.expect("do");
  const body = parseBlockToEnd(tokens, first);
  return { kind: isNumeric ? "NumericFor" : "GenericFor", names, values, body, ...tokens.spanFrom(first) };
}

function parseWhile(tokens: Tokens, first: Token): Statement {
  const condition = parseExpression(tokens);
  tokens.expect("do");
  return { kind: "While", condition, body: parseBlockToEnd(tokens, first), ...tokens.spanFrom(first) };
}

function parseRepeat(tokens: Tokens, first: Token): Statement {
  const body = parseBlock(tokens);
  tokens.expectClosing("until", first);
  return { kind: "Repeat", body, condition: parseExpression(tokens), ...tokens.spanFrom(first) };
}

function parseFunctionDeclaration(tokens: Tokens, first: Token): Statement {
  let target: Name | Member = tokens.name();
  let isMethod = false;
  while (!isMethod && (tokens.at(".") || tokens.at(":"))) {
    isMethod = isText(tokens.advance(), ":");
    target = { kind: "Member", object: target, field: tokens.word(), ...tokens.spanFrom(target) };
  }
  const value = parseFunction(tokens, first);
  return { kind: "FunctionDeclaration", target, isMethod, value, ...tokens.spanFrom(first) };
}

function parseReturn(tokens: Tokens, first: Token): Statement {
  const values = atBlockEnd(tokens) || tokens.at(";") ? [] : parseExpressions(tokens);
  tokens.accept(";");
  return { kind: "Return", values, ...tokens.spanFrom(first) };
}

function parseLabel(tokens: Tokens, first: Token): Statement {
  const label = tokens.word("a label");
  tokens.expect("::");
  return { kind: "Label", label, ...tokens.spanFrom(first) };
}

function asTarget(tokens: Tokens, expression: Expression): Target {
  if (expression.kind === "Name" || expression.kind === "Member" || expression.kind === "Index")
    return expression;
  return tokens.fail("Only a variable, a field or an index can be assigned to.", expression);
}

function parseAssignmentOrCall(tokens: Tokens): Statement {
  const expressions = tokens.list(() => parseSuffixed(tokens));
  const [first] = expressions;
  const isCompound = tokens.current.type === "symbol" && COMPOUND_OPERATORS.has(tokens.current.text);
  if (!isCompound && !tokens.at("=")) {
    const isCall = expressions.length === 1 && (first.kind === "Call" || first.kind === "MethodCall");
    return isCall ? first : tokens.failExpecting("'=' or a call");
  }
  const targets = expressions.map((expression) => asTarget(tokens, expression));
  if (isCompound && targets.length > 1)
    tokens.fail("A compound assignment takes one target. Write one for each.");
  const operator = tokens.advance().text.slice(0, -1);
  if (!isCompound)
    return { kind: "Assign", targets, values: parseExpressions(tokens), ...tokens.spanFrom(first) };
  const value = parseExpression(tokens);
  return { kind: "CompoundAssign", target: targets[0], operator, value, ...tokens.spanFrom(first) };
}
