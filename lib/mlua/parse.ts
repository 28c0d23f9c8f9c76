import type { FunctionBody } from "./ast";
import { numberValue, type Token } from "./lexer";
import { MAX_SOURCE_LENGTH, TOO_LONG } from "./limits";
import { parseExpression } from "./parse-expression";
import { parseBlock } from "./parse-statement";
import { resolveBody, resolveDefault } from "./resolve";
import type { Attribute, Declaration, Default, Method, Parameter, Property, Script } from "./script";
import { findAttribute, SCRIPT_KINDS } from "./script";
import { MluaSyntaxError } from "./syntax-error";
import { Tokens } from "./tokens";

export { MluaSyntaxError };
export type { Attribute, Method, Parameter, Property, Script } from "./script";

/** What stands before the word that says which member this is. */
interface Preamble extends Pick<Declaration, "attributes" | "hints"> {
  isStatic: boolean;
  isReadonly: boolean;
}

/** Reads a `.mlua` script or a `.d.mlua` declaration. Throws MluaSyntaxError at the first fault. */
export function parseScript(text: string): Script {
  if (text.length > MAX_SOURCE_LENGTH) throw new MluaSyntaxError(TOO_LONG, 1, 1);
  const tokens: Tokens = new Tokens(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  const { attributes, hints } = parsePreamble(tokens);
  const keyword = tokens.expect("script");
  const kind = SCRIPT_KINDS.find((known) => attributes.some(({ name }) => name === known));
  if (!kind) tokens.fail("The script has no kind. Put @Component, @Logic or @Event above it.", keyword);
  const script: Script = {
    kind,
    name: tokens.word("the script's name").name,
    generics: parseTypeArguments(tokens),
    parent: tokens.accept("extends") ? tokens.word("the parent's name").name : undefined,
    line: keyword.line,
    attributes,
    hints,
    properties: [],
    methods: [],
    handlers: [],
    constructors: [],
    operators: [],
    emitters: [],
    members: [],
    source: tokens.source,
  };
  while (!tokens.at("end") && tokens.current.type !== "eof") parseMember(tokens, script);
  tokens.expectClosing("end", keyword);
  if (tokens.current.type !== "eof")
    tokens.fail("Nothing may follow the script's 'end'. Is there an 'end' too many above?");
  return script;
}

function parseMember(tokens: Tokens, script: Script): void {
  const preamble = parsePreamble(tokens);
  if (tokens.accept("property")) script.properties.push(parseProperty(tokens, preamble));
  else if (tokens.accept("method")) script.methods.push(parseMethod(tokens, preamble, true));
  else if (tokens.accept("handler")) script.handlers.push(parseMethod(tokens, preamble, false));
  else if (tokens.accept("constructor")) script.constructors.push(parseMethod(tokens, preamble, false));
  else if (tokens.accept("operator")) script.operators.push(parseMethod(tokens, preamble, true));
  else if (tokens.accept("emitter")) script.emitters.push(parseMethod(tokens, preamble, false));
  else if (tokens.accept("member")) {
    const declaration = parseDeclaration(tokens, preamble);
    tokens.expect("=");
    script.members.push({ ...declaration, value: parseSignedNumber(tokens, "a number") });
  } else tokens.failExpecting("'property', 'method' or 'handler' (all code goes inside a method)");
}

function parsePreamble(tokens: Tokens): Preamble {
  const attributes: Attribute[] = [];
  const hinted: Token[] = [tokens.current];
  while (tokens.accept("@")) {
    const { name, line } = tokens.word("an attribute");
    const args = tokens.at("(") ? tokens.parenthesized(() => parseAttributeArgument(tokens)) : [];
    attributes.push({ name, args, line });
    hinted.push(tokens.current);
  }
  const hints = hinted.flatMap((token) => token.hints ?? []);
  return { attributes, hints, isStatic: tokens.accept("static"), isReadonly: tokens.accept("readonly") };
}

function parseAttributeArgument(tokens: Tokens): Attribute["args"][number] {
  if (tokens.current.type === "string") return tokens.advance().text;
  if (tokens.accept("true")) return true;
  return tokens.accept("false") ? false : parseSignedNumber(tokens, "a string or a number");
}

function parseSignedNumber(tokens: Tokens, expected: string): number {
  const sign = tokens.accept("-") ? -1 : 1;
  if (tokens.current.type !== "number") tokens.failExpecting(expected);
  return sign * numberValue(tokens.advance().text);
}

function parseType(tokens: Tokens): string {
  return tokens.nested(() => {
    const { name } = tokens.word("a type");
    const args = parseTypeArguments(tokens);
    const spelled = args.length > 0 ? `${name}<${args.join(", ")}>` : name;
    if (!tokens.accept("-")) return spelled;
    tokens.expect(">");
    return `${spelled} -> ${parseType(tokens)}`;
  });
}

function parseTypeArguments(tokens: Tokens): string[] {
  if (!tokens.accept("<")) return [];
  const args = tokens.list(() => parseType(tokens));
  if (!tokens.acceptClosingAngle()) tokens.failExpecting("'>'");
  return args;
}

function parseDeclaration(tokens: Tokens, { attributes, hints }: Preamble, what?: string): Declaration {
  const { name, line } = tokens.word(what);
  return { name, line, attributes, hints };
}

function parseDefault(tokens: Tokens): Default | undefined {
  if (!tokens.accept("=")) return undefined;
  const value = parseExpression(tokens);
  resolveDefault(value, (reason, where) => tokens.fail(reason, where));
  return { text: tokens.source.slice(value.start, value.end), value };
}

function parseProperty(tokens: Tokens, preamble: Preamble): Property {
  const type = parseType(tokens);
  const declaration = parseDeclaration(tokens, preamble, "the property's type and then its name");
  const { isStatic, isReadonly } = preamble;
  return { ...declaration, type, default: parseDefault(tokens), isStatic, isReadonly };
}

function parseParameter(tokens: Tokens): Parameter {
  const type = parseType(tokens);
  const isVariadic = tokens.accept("...");
  const node = tokens.name("the parameter's type and then its name");
  return { name: node.name, type, default: parseDefault(tokens), isVariadic, node };
}

function parseMethod(tokens: Tokens, preamble: Preamble, hasResult: boolean): Method {
  const keyword = tokens.previous;
  const returns = hasResult ? tokens.list(() => parseType(tokens)).filter((type) => type !== "void") : [];
  const declaration = parseDeclaration(
    tokens,
    preamble,
    hasResult ? "a result type and then a name" : undefined,
  );
  const params = tokens.parenthesized(() => parseParameter(tokens));
  const body = parseBlock(tokens);
  tokens.expectClosing("end", keyword);
  const code: FunctionBody = {
    kind: "Function",
    params: params.map(({ node }) => node),
    isVariadic: false,
    body,
    ...tokens.spanFrom(keyword),
  };
  const execSpace = findAttribute(declaration, "ExecSpace")?.args[0]?.toString();
  const method = { ...declaration, params, returns, execSpace, isStatic: preamble.isStatic, code };
  resolveBody(code, implicitParams(method), (reason, where) => tokens.fail(reason, where));
  return method;
}

/** What a body receives before its declared parameters. */
export function implicitParams({ execSpace }: Method): string[] {
  return execSpace === "Server" ? ["self", "senderUserId"] : ["self"];
}
