/**
 * Maker writes a script back from its own record of the members, so spacing, line ends, the order of members
 * and attributes, and the spelling of defaults can all change without an edit.
 */
import { Lexer, numberValue } from "../../mlua/lexer";
import type { Attribute, Method, Script } from "../../mlua/parse";
import { asSetting } from "../settings";
import { canonical, fingerprint } from "./canonical";

/** The second leaves out the comments between members, which Maker may drop. */
export function scriptFingerprints(script: Script): string[] {
  const routines = [...script.methods, ...script.handlers];
  const bodies = routines.map(({ code }) => lex(script.source.slice(code.start, code.end)));
  const members = [
    ...script.properties.map((property) => {
      const { name, type, attributes, default: initial } = property;
      // A setting's value is the creator's to choose.
      const value = asSetting(property) ? [] : lex(initial?.text ?? "nil", numberValue).tokens;
      return canonical([name, type, attributesOf(attributes), value]);
    }),
    ...routines.map((routine, index) => canonical([signatureOf(routine), bodies[index].tokens])),
  ];
  const outline = [script.kind, script.name, script.parent ?? script.kind, members.sort()];
  const innerComments = bodies.flatMap((body) => body.comments);
  return [lex(script.source).comments, innerComments].map((comments) =>
    fingerprint([outline, comments.sort()]),
  );
}

export function signatureOf({ name, params, returns, attributes }: Method): string {
  return canonical([
    name,
    params.map((param) => [param.type, param.name]),
    returns,
    attributesOf(attributes),
  ]);
}

function attributesOf(attributes: Attribute[]): string[] {
  return attributes.map(({ name, args }) => canonical([name, args])).sort();
}

function lex(
  source: string,
  readNumber: (text: string) => unknown = String,
): { tokens: string[]; comments: string[] } {
  const lexer = new Lexer(source);
  const tokens: string[] = [];
  const comments: string[] = [];
  for (let end = 0; end < source.length;) {
    const token = lexer.next();
    const gap = source.slice(end, token.start);
    if (gap.includes("--")) comments.push(...gap.trim().split(/\s+/));
    if (token.type !== "eof")
      tokens.push(`${token.type} ${token.type === "number" ? readNumber(token.text) : token.text}`);
    end = token.end;
  }
  return { tokens, comments };
}
