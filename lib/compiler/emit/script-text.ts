import type * as tstl from "typescript-to-lua";
import { placeOf, type Place } from "../diagnostics";
import { block, type Identifier, type Statement } from "../lua/ast";
import { fitLuaLimits } from "../lua/limits";
import { printBody, type PrintedLine } from "../lua/print";
import type { Lowering } from "../lower/context";
import { lineOf } from "../syntax";
import type ts from "typescript";

/** One `.mlua` file. */
export interface EmittedScript {
  name: string;
  text: string;
  /** The TypeScript line of each line of the text, or 0. */
  lines: number[];
  /** Set on the Logic that holds a plain module. */
  module?: string;
  place: Place;
}

/** The lines of one property, method or handler. */
export type Member = PrintedLine[];

export function headLines(texts: string[], sourceLine: number): Member {
  return texts.map((text) => ({ text: `\t${text}`, sourceLine }));
}

export function methodLines(
  cx: Lowering,
  node: ts.Node,
  head: string[],
  parameters: Identifier[],
  statements: Statement[],
): Member {
  const body: tstl.Block = block(statements);
  const problem = fitLuaLimits(parameters, body);
  if (problem) cx.refuse(node, "too-large", problem);
  const line = lineOf(node);
  return [...headLines(head, line), ...(problem ? [] : printBody(body, line)), ...headLines(["end"], 0)];
}

export function assembleScript(
  node: ts.Node,
  kind: string,
  name: string,
  parent: string,
  members: Member[],
): EmittedScript {
  const plain = (text: string): PrintedLine => ({ text, sourceLine: 0 });
  const lines = [
    plain(`@${kind}`),
    { text: `script ${name} extends ${parent}`, sourceLine: lineOf(node) },
    ...members.flatMap((member) => [plain(""), ...member]),
    plain(""),
    plain("end"),
  ];
  const text = lines.map((line) => `${line.text}\n`).join("");
  return { name, text, lines: lines.map(({ sourceLine }) => sourceLine), place: placeOf(node) };
}
