import type { Span } from "./ast";
import { lineBreaksIn, Lowering } from "./lower";
import { implicitParams, MluaSyntaxError, parseScript } from "./parse";
import type { Script } from "./script";

interface Piece {
  span: Span;
  lua: string;
}

function piecesOf(script: Script): Piece[] {
  const lowering = new Lowering(script.source);
  const defaults = script.properties.flatMap(({ name, default: initial }) => {
    if (!initial) return [];
    const lua = `__defaults.${name} = function() return ${lowering.print(initial.value)} end `;
    return [{ span: initial.value, lua }];
  });
  const bodies = [...script.methods, ...script.handlers].map((method) => {
    const params = [...implicitParams(method), ...method.params.map(({ name }) => name)].join(", ");
    const { body } = method.code;
    return { span: body, lua: `__bodies.${method.name} = function(${params}) ${lowering.print(body)} end ` };
  });
  return [...defaults, ...bodies].sort((a, b) => a.span.start - b.span.start);
}

/**
 * A plain Lua 5.3 chunk, line for line with the script. It takes `__callBase(self, methodName, ...)` as its
 * argument and returns `{ defaults = { Property = function() }, bodies = { Method = function(self, ...) } }`.
 * Handlers are among the bodies, and a `Server` body takes `senderUserId` after `self`.
 */
export function translateScript(script: Script): string {
  let lua = "local __callBase, __defaults, __bodies = ..., {}, {} ";
  let offset = 0;
  for (const piece of piecesOf(script)) {
    lua += lineBreaksIn(script.source.slice(offset, piece.span.start)) + piece.lua;
    offset = piece.span.end;
  }
  return `${lua}${lineBreaksIn(script.source.slice(offset))}return { defaults = __defaults, bodies = __bodies }`;
}

/** A method's statements as plain Lua. Any other text, such as a lone expression, is left for Lua to judge. */
export function translateStatements(code: string): string {
  try {
    const { source, methods } = parseScript(`@Logic script Lone method void Run() ${code}\nend end`);
    if (methods.length > 1) return code;
    const { body } = methods[0].code;
    return lineBreaksIn(source.slice(0, body.start)) + new Lowering(source).print(body);
  } catch (error) {
    if (error instanceof MluaSyntaxError) return code;
    throw error;
  }
}
